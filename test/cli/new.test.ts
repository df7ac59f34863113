import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import { workspace } from '../support/command.js';

test('new makes a story that passes, whose schema accepts it, and overwrites nothing', () => {
  const { run, read, write } = workspace();
  expect(['new mine', 'check mine --strict', 'test mine'].map((command) => run(command).status)).toEqual([0, 0, 0]);
  const validate = new Ajv({ strict: false }).compile(JSON.parse(read('mine/story.schema.json')));
  const withDice = (options) => ({ title: 'T', scenes: { a: { type: 'dice', with: options } } });
  expect(
    [parse(read('mine/story.yaml')), withDice({ rounds: 'n + 1' }), withDice({ round: 1 })].map((data) =>
      validate(data),
    ),
  ).toEqual([true, true, false]);
  write('mine/story.yaml', 'my work');
  expect([run('new mine').status, read('mine/story.yaml')]).toEqual([2, 'my work']);
});

test("new recommends the extension, and leaves a folder's own recommendations alone", () => {
  const { run, read } = workspace({ 'old/.vscode/extensions.json': 'mine' });
  expect([run('new fresh').status, run('new old').status]).toEqual([0, 0]);
  expect(JSON.parse(read('fresh/.vscode/extensions.json')).recommendations).toEqual([
    `${manifest.publisher}.${manifest.name}`,
  ]);
  expect(read('old/.vscode/extensions.json')).toBe('mine');
});
