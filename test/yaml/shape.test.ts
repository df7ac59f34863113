import { expect, test } from 'vitest';
import { roleOf } from '../../engine/yaml/roles.js';
import { shapeOfFile, shapesIn, usualShapeOf } from '../../engine/yaml/shape.js';

const shapeAt = (kind, path) =>
  path.split('.').reduce((shape, key) => (key === '-' ? shape.entry() : shape.under(key)), shapeOfFile(kind));

test.each(['story', 'part', 'walkthrough'])('the schema of a %s says what every key that takes text is', (kind) => {
  const unsaid = [...shapesIn(kind)].filter(
    ({ schema, meaning }) =>
      [schema.type].flat().includes('string') && !schema.enum && meaning.is === 'other' && schema.$comment !== 'other',
  );
  expect(unsaid.map(({ key, schema }) => key ?? schema)).toEqual([]);
});

test.each([
  ['story', 'scenes.a.choices.-.choices.-.goto.-', { is: 'name', kind: 'scene' }, 'structure'],
  ['story', 'scenes.a.do.-.else.-', { is: 'effects' }, 'code'],
  ['story', 'scenes.a.do.-.say.else', { is: 'template' }, 'text'],
  ['story', 'scenes.a.text.cycle', { is: 'template' }, 'entries'],
  ['story', 'scenes.a.text.image.alt', { is: 'template' }, 'label'],
  ['story', 'cover.alt', { is: 'prose' }, 'label'],
  ['story', 'words.win', { is: 'prose' }, 'label'],
  ['part', 'items.lamp.at', { is: 'name', kind: 'scene', having: 'room' }, 'structure'],
  ['part', 'flags.-', { is: 'declaration', kind: 'variable' }, 'structure'],
  ['walkthrough', 'steps.-', { is: 'maybe name', kind: 'choice' }, 'label'],
  ['walkthrough', 'steps.-.chance.-', { is: 'maybe name', kind: 'scene', having: 'card' }, 'structure'],
])('in a %s, %s is %j', (kind, path, meaning, role) => {
  const shape = shapeAt(kind, path);
  expect([shape.meaning, roleOf(shape)]).toMatchObject([meaning, role]);
});

test('a key that is out of place is read as where it belongs', () => {
  expect(usualShapeOf('text')).toBe(shapeAt('story', 'scenes.a.text'));
  expect(usualShapeOf('nothing')).toBeUndefined();
});
