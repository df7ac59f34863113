import { expect, test } from 'vitest';
import { Registry } from '../../engine/plugin/registry.js';
import { functions, sceneTypes } from '../../games/index.js';

const {
  view: _view,
  ends: _ends,
  outcomesFor: _outcomesFor,
  carries: _carries,
  ...game
} = { ...sceneTypes[0], name: 'mine' };
const warnings = (changes) => new Registry().add({ sceneTypes: [{ ...game, ...changes }] });
const withOption = (option) => ({ schema: { type: 'object', properties: { n: option } } });

test('a misspelt keyword is named with its place, and the plug-in still loads', async () => {
  const registry = new Registry();
  expect(await registry.add({ sceneTypes: [{ ...game, ...withOption({ type: 'integer', minimun: 1 }) }] })).toEqual([
    'The schema of "mine" has the unknown keyword "minimun" in properties.n, which is ignored.\nDid you mean "minimum"?',
  ]);
  expect(registry.sceneTypes.has('mine')).toBe(true);
});

test.each([
  [withOption({ max: 3 }), '"maximum"'],
  [withOption({ anyOf: [{ items: { defualt: 1 } }] }), 'properties.n.anyOf.0.items'],
  [withOption({ prefixItems: [] }), 'draft 7'],
  [{ schema: { additionalproperties: false } }, '"additionalProperties"'],
  [{ veiw() {} }, '"view"'],
  [{ outcomeFor() {} }, '"outcomesFor"'],
  [{ end() {} }, '"ends"'],
])('%j is reported', async (changes, advice) => {
  expect(await warnings(changes)).toEqual([expect.stringContaining(advice)]);
});

test("so are a function's members and the export's", async () => {
  const { total: _total, ...plain } = functions[0];
  expect(await new Registry().add({ functions: [{ ...plain, totl: true }], scenetypes: [] })).toEqual([
    expect.stringContaining('Did you mean "sceneTypes"?'),
    expect.stringContaining('Did you mean "total"?'),
  ]);
});

test("an author's own members, annotations and data are not", async () => {
  const option = { 'x-type': 1, note: '', unit: 'coins', title: 'N', examples: [], default: { minimun: 1 } };
  const schema = { properties: { n: option, minimun: { enum: [{ tpye: 1 }] } } };
  expect(await warnings({ schema, version: 2, helper() {}, names: [], steps: 3 })).toEqual([]);
  expect(await new Registry().add({ sceneTypes, functions })).toEqual([]);
});
