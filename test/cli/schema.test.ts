import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

/** A key of an included file points to the story's own. */
const isDescribed = ({ description, $ref }) => description || $ref?.startsWith('#/properties/');

test.each(['story', 'walkthrough', 'save'])('every key of the %s schema is described', (kind) => {
  const undescribed = (schema) =>
    Object.entries(schema ?? {}).flatMap(([key, inner]) => {
      if (key === 'allOf' || typeof inner !== 'object') return [];
      return [
        ...(key === 'properties' ? Object.keys(inner).filter((name) => !isDescribed(inner[name])) : []),
        ...undescribed(inner),
      ];
    });
  expect(undescribed(JSON.parse(workspace().run(`schema --for ${kind}`).out))).toEqual([]);
});
