import { expect, test } from 'vitest';
import { Climber } from '../../engine/analysis/guided/climber.js';
import { GuidedPlayer } from '../../engine/analysis/guided/player.js';
import { RandomGames } from '../../engine/analysis/guided/random-games.js';
import { Effort } from '../../engine/analysis/portfolio/effort.js';
import { analyseLiveness } from '../../engine/analysis/reduce/liveness.js';
import { Sampler } from '../../engine/analysis/reduce/samples.js';
import { compile, LOSE, WIN } from '../support/stories.js';

const [DAYS, THREADS] = [12, ['ann', 'bob']];

/** Each day asks about one of two friends, and only the first answer keeps their trust. */
function twoThreads() {
  const days = Array.from({ length: DAYS }, (_, day) => {
    const flag = (on) => `${THREADS[day % 2]}${on}`;
    const keep = day < 2 ? `${flag(day)} = true` : [{ if: flag(day - 2), do: `${flag(day)} = true` }];
    const others = ['Sulk', 'Boast', 'Lie', 'Leave'].map((text) => ({ text }));
    return { flag: flag(day), scene: { choices: [{ text: 'Listen', do: keep }, ...others], goto: `day${day + 1}` } };
  });
  const both = days.slice(-2).map(({ flag }) => flag);
  return {
    vars: Object.fromEntries(days.map(({ flag }) => [flag, false])),
    scenes: {
      ...Object.fromEntries(days.map(({ scene }, day) => [`day${day}`, scene])),
      [`day${DAYS}`]: { goto: [{ if: both.join(' and '), goto: 'friends' }, 'alone'] },
      friends: WIN,
      alone: LOSE,
    },
  };
}

test('the climber joins two games that each followed one plot thread', async () => {
  const story = await compile(twoThreads());
  const player = new GuidedPlayer(story, new Effort(1e9), () => {});
  for (const thread of THREADS.keys()) {
    const answers = Array.from({ length: DAYS }, (_, day) => (day % 2 === thread ? '1' : '2'));
    player.follow(['', ...answers].map((line) => ({ line, chance: [] })));
  }
  const { entry } = story.scenes.get('friends');
  expect(player.hasSeen(entry)).toBe(false);

  const random = new RandomGames(player, new Sampler(story, analyseLiveness(story)));
  new Climber(player, random, { nodes: () => [entry], objectives: () => [], isRuledOut: () => false }).run(24);
  expect(player.hasSeen(entry)).toBe(true);
});
