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

test('--detail gives the share of games at each scene and choice, and the numbers on entering', () => {
  const scenes = {
    fork: {
      choices: [
        { text: 'Left', do: 'gold = roll(1, 3)', goto: 'cave' },
        { text: 'Right', goto: 'end' },
      ],
    },
    cave: { do: 'gold += 10', text: '${gold}', goto: 'end' },
    end: { ending: 'win' },
  };
  const { run } = workspace({ 'story.yaml': { vars: { gold: 0 }, scenes } });
  const odds = JSON.parse(run('odds . --detail --format json').out);
  const half = expect.closeTo(0.5, 1);
  expect(odds).toMatchObject({ exact: true, scenes: { end: { share: 1, vars: { gold: { min: 0, max: 13 } } } } });
  expect(odds.scenes.cave).toEqual({ share: half, vars: { gold: { min: 1, median: 2, max: 3 } }, choices: [] });
  expect(odds.scenes.fork.choices).toEqual([
    { text: 'Left', share: half },
    { text: 'Right', share: half },
  ]);
  expect(run('odds . --detail').out).toMatch(/% cave\n +gold 1 \/ 2 \/ 3\n/);
});
