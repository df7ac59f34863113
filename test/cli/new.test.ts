import { readdirSync, statSync } from 'node:fs';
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

test('new recommends no extension by an id that anyone could publish under, and names a schema in each file', () => {
  const { run, read, path } = workspace();
  run('new fresh');
  const names = readdirSync(path('fresh'), { recursive: true }).filter((name) => /\.(?:json|ya?ml)$/.test(name));
  const id = `${manifest.publisher}.${manifest.name}`;
  expect(names.filter((name) => read(`fresh/${name}`).includes(id))).toEqual([]);
  const schemaOf = (name) => /^# yaml-language-server: \$schema=(.*)/.exec(read(`fresh/${name}`))[1];
  expect(names).toEqual(expect.arrayContaining(['story.yaml', 'win.test.yaml'].map(schemaOf)));
});

test("new leaves under 1 MB, and keeps an author's own .gitignore", () => {
  const { run, read, path } = workspace({ 'old/.gitignore': 'mine\n' });
  expect(['new old', 'new fresh'].map((command) => run(command).status)).toEqual([0, 0]);
  expect([read('old/.gitignore'), read('fresh/.gitignore')]).toEqual(['mine\n', expect.stringContaining('story.html')]);
  const sizes = readdirSync(path('fresh'), { recursive: true }).map((name) => statSync(path(`fresh/${name}`)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});
