import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { StoryNames } from '../../engine/outline/names.js';
import { Outline } from '../../engine/outline/outline.js';
import { loadFrom, sourceInMemory } from '../../engine/story/load.js';
import { forEachReference } from '../../engine/story/references.js';
import { bundledRegistry } from '../../entries/bundled.js';
import { randomCase } from '../support/random-story.js';
import { yamlOf } from '../support/stories.js';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).flatMap((name) => (/(?<!\.test)\.yaml$/.test(name) ? [[name, read(`${folder}/${name}`)]] : [])),
  );

/** The format's keys are known both to the loader and to the outline. This holds the second to the first. */
async function expectTheLoadersNames(text, parts = {}) {
  const registry = bundledRegistry();
  const { tree, story } = await loadFrom(sourceInMemory('main', text, parts), registry);
  expect(story).toBeDefined();
  const loaded = new Set();
  forEachReference(tree, ({ names, name, site: { at } }) =>
    loaded.add(`${names} ${name} ${at.file.name}:${at.file.lineAt(at.start)}`),
  );
  const outlines = [
    new Outline('main', text, 'story'),
    ...Object.entries(parts).map(([name, part]) => new Outline(name, part, 'part')),
  ];
  const names = new StoryNames(outlines, registry);
  const outlined = outlines.flatMap((outline) =>
    names
      .tokensOf(outline)
      .filter((token) => token.names && (token.names.kind !== 'function' || names.has(token.names)))
      .map(({ names: { kind, name }, start }) => `${kind} ${name} ${outline.file.name}:${outline.file.lineAt(start)}`),
  );
  expect(outlined.filter((one) => !loaded.has(one))).toEqual([]);
  expect([...loaded].filter((one) => !outlined.includes(one))).toEqual([]);
}

test.each(Object.entries({ ...filesIn('stories/classics'), ...filesIn('test/stories/idiomatic') }))(
  'the outline of %s has the names that loading finds, and no others',
  (_, text) => expectTheLoadersNames(text),
);

test('so has that of a story in several files', async () => {
  const { 'story.yaml': main, ...parts } = filesIn('stories/pirate');
  await expectTheLoadersNames(main, parts);
});

test('so have those of random stories', async () => {
  for (let seed = 0; seed < 40; seed++) await expectTheLoadersNames(yamlOf(randomCase(seed, { winnable: true }).story));
});

test('aliases that never end, or multiply, are followed once', () => {
  const levels = Array.from({ length: 40 }, (_, n) => `      - &a${n + 1} [*a${n}, *a${n}]\n`).join('');
  const text = `scenes:\n  a:\n    choices: &c [{choices: *c}]\n    text:\n      - &a0 Hi\n${levels}`;
  expect(new Outline('main', text, 'story').written.length).toBeLessThan(20);
});
