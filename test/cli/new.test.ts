import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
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
