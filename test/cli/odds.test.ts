import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { unlucky } from '../support/stories.js';

test('odds prints the JSON of the contract, and bars', () => {
  const { run } = workspace({ 'story.yaml': unlucky });
  expect(JSON.parse(run('odds . --format json').out)).toEqual({
    exact: true,
    endings: { end: { random: expect.closeTo(71 / 72, 12), best: 1 } },
  });
  expect(JSON.parse(run('odds . --format json --runs 50').out)).toMatchObject({ exact: false, runs: 50, moves: 50 });
  expect(run('odds .').out).toMatch(/end +98.6111% █+/);
});
