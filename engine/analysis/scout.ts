import type { Problem } from '../base/problem.js';
import { Dice } from '../runtime/dice.js';
import { brokenRules, ruleFault, sceneOfFault } from '../runtime/step.js';
import { RandomPlayer } from './moves/random-play.js';
import { type Finding, problemKey, witnessed } from './proof/finding.js';
import { replay } from './proof/witness.js';
import type { Search } from './search/search.js';

// In proportion to the search that fell short.
const WORK_A_STATE = 20;
const LEAST_WORK = 300_000;
const MOST_WORK = 20_000_000;
const MOST_PLAYS = 2000;
const LONGEST_PLAY = 100_000;
const SHORTEST_PLAY = 2000;

/** Seeded random play, for faults deeper than an incomplete search went. Its paths are real, but not the shortest. */
export function probe({ story, liveness, size }: Search, known: ReadonlySet<string>): Finding[] {
  const player = new RandomPlayer(story, {}, liveness, Dice.fromSeed(-1));
  const found = new Map<string, { problem: Problem; lines: string[]; seed: number }>();
  const workInAll = Math.min(MOST_WORK, LEAST_WORK + WORK_A_STATE * size);
  let work = 0;
  for (let seed = 0; seed < MOST_PLAYS && work < workInAll; seed++) {
    const lines: string[] = [];
    const note = (problem: Problem): void => {
      const key = problemKey(problem);
      const isShorter = lines.length < (found.get(key)?.lines.length ?? Number.POSITIVE_INFINITY);
      if (isShorter && !known.has(key)) found.set(key, { problem, lines: [...lines], seed });
    };
    const broken = new Set<unknown>();
    const result = player.play(seed, seed % 10 === 9 ? LONGEST_PLAY : SHORTEST_PLAY, {
      answered: (line) => lines.push(line),
      waiting(world) {
        for (const rule of brokenRules(world)) {
          if (!broken.has(rule)) note(ruleFault(rule).toProblem(world.scene.name));
          broken.add(rule);
        }
      },
    });
    if (result.fault) note(result.fault.toProblem(sceneOfFault(result.fault, player.world)));
    work += result.work;
  }
  return [...found.values()].map(({ problem, lines, seed }) => {
    const replayed = replay(
      story,
      ['', ...lines].map((line) => ({ line, chance: [] })),
      seed,
    );
    const message = `${problem.message}\nFound by random play with --seed ${seed}, so there may be a shorter way.`;
    return witnessed({ ...problem, message }, replayed?.script);
  });
}
