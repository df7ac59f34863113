import { expect, test } from 'vitest';
import { checkSceneType, parseStory } from '../../entries/library.js';
import { sceneTypes } from '../../games/index.js';
import { codesOf, play, problemsOf, WIN } from '../support/stories.js';

test('included files share one set of names', async () => {
  const files = {
    'b.yaml': 'vars: {n: 1}\nscenes:\n  b: {text: "${n}", ending: win}\n',
    'c.yaml': 'scenes:\n  a: {ending: win}\n',
  };
  expect((await play({ include: ['b.yaml'], scenes: { a: { goto: 'b' } } }, [], { files })).texts[0]).toBe('1');
  expect(await problemsOf({ include: ['c.yaml'], scenes: { a: WIN } }, { files })).toMatchObject([
    { code: 'duplicate', file: 'c.yaml' },
  ]);
  expect(codesOf(await problemsOf({ include: ['d.yaml'], scenes: { a: { goto: 'b' } } }))).toEqual(['unknown-name']);
});

test("a plug-in's misspelt keyword is a warning, in the library and in the conformance suite", async () => {
  const schema = { type: 'object', properties: { n: { type: 'number', minimun: 1 } } };
  const type = {
    ...sceneTypes[0],
    name: 'mine',
    schema: { ...schema, properties: { ...sceneTypes[0].schema.properties, ...schema.properties } },
  };
  const story = await parseStory('title: T\nscenes: {a: {ending: win}}', { plugins: [{ sceneTypes: [type] }] });
  expect(story.check().problems).toMatchObject([{ code: 'ignored', message: expect.stringContaining('"minimum"') }]);
  expect(await checkSceneType(type)).toEqual([expect.stringContaining('minimun')]);
});
