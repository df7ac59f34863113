import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('the bundled stories have no errors, and the adventures are proved', () => {
  const { stories } = JSON.parse(workspace().run(['check', resolve('stories'), '--format', 'json']).out);
  const sampled = stories.filter(({ exhaustive }) => !exhaustive).map(({ file }) => /[\w-]+(?=\.yaml)/.exec(file)[0]);
  expect(sampled).toEqual(['dice-rounds', 'pigs', 'scrabble']);
  expect(stories.flatMap(({ problems }) => problems).filter(({ code }) => code !== 'incomplete')).toEqual([]);
});

// The classics of 0.1.0 kept no saves.
test.each([
  ['0.1.0', 'pirate cloak'],
  ['0.2.0', 'pirate cloak bees interpreter classics'],
  ['0.3.0', 'pirate bees low-water classics'],
])('no save of a story that was bundled with %s is stranded', (release, names) => {
  for (const name of names.split(' ')) {
    const since = resolve('test/fixtures/bundled', release, name);
    const { out } = workspace().run(['check', resolve('stories', name), '--since', since, '--format', 'json']);
    expect(new Set(JSON.parse(out).stories.map(({ claims }) => claims.saves)), name).toEqual(new Set(['proved']));
  }
});
