import { Dice } from '../../runtime/dice.js';
import type { Opening } from '../../runtime/opening.js';
import { type CompiledStory, endingNames } from '../../story/model.js';
import { RandomPlayer } from '../moves/random-play.js';
import type { Liveness } from '../reduce/liveness.js';
import { Tally } from './detail.js';
import type { Odds, OddsProgress } from './figures.js';
import { LoopWatch } from './loop-watch.js';

export interface SimulationOptions {
  readonly opening?: Opening;
  readonly runs?: number | undefined;
  readonly seed?: number | undefined;
  readonly detail?: boolean | undefined;
  readonly onProgress?: ((progress: OddsProgress) => void) | undefined;
}

const DEFAULT_RUNS = 20_000;
const WORK_BY_DEFAULT = 400_000_000;
const SHORTEST_ENDLESS_PLAY = 10_000;
const Z95 = 1.959963984540054;

/** The far side of Wilson's interval, which stays honest for endings seen never or always. */
function marginOf(share: number, runs: number): number {
  const pull = (Z95 * Z95) / runs;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z95 * Math.sqrt((share * (1 - share)) / runs + pull / (4 * runs))) / (1 + pull);
  return Math.abs(centre - share) + half;
}

/** The odds in seeded random play. */
export function simulate(
  story: CompiledStory,
  liveness: Liveness,
  { opening = {}, runs: wanted, seed = 0, detail, onProgress }: SimulationOptions,
): Odds {
  const tally = detail ? new Tally(story) : undefined;
  const whim = Dice.fromSeed(seed);
  const player = new RandomPlayer(story, opening, liveness, whim);
  const mostAnswers = Math.max(SHORTEST_ENDLESS_PLAY, 20 * story.scenes.size);
  const counts = new Map(endingNames(story).map((name) => [name, 0]));
  let [runs, moves, work, abandoned] = [0, 0, 0, 0];
  let onNode = tally?.see;
  let watch: LoopWatch | undefined;
  for (; runs < (wanted ?? DEFAULT_RUNS) && (wanted !== undefined || work < WORK_BY_DEFAULT); runs++) {
    onProgress?.({ played: runs, of: wanted ?? DEFAULT_RUNS });
    tally?.startGame();
    const result = player.play(whim.between(0, 2 ** 32 - 1), mostAnswers, { onNode });
    moves += result.answers;
    work += result.work + 20 * result.answers;
    if (result.ending !== undefined) counts.set(result.ending, (counts.get(result.ending) ?? 0) + 1);
    else if (!result.fault) abandoned++;
    else if (result.fault.code === 'infinite-loop' && !watch) {
      // Only a story that has such a loop pays for watching.
      watch = new LoopWatch(story, opening, liveness);
      onNode = (world) => {
        tally?.see(world);
        watch?.see(world);
      };
    }
  }
  const endings = new Map(
    [...counts].map(([name, count]) => [name, { random: count / runs, margin: marginOf(count / runs, runs) }]),
  );
  return { exact: false, endings, runs, moves, abandoned, ...(tally && { detail: { runs, scenes: tally.scenes } }) };
}
