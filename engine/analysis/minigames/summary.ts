import { remembered } from '../../base/maps.js';
import { type Fault, faultOf } from '../../base/problem.js';
import type { Value } from '../../base/values.js';
import type { Over, SceneType } from '../../plugin/api.js';
import type { GuardedGame } from '../../plugin/guarded-game.js';
import { computedOptions, gameWith } from '../../runtime/minigames.js';
import type { World } from '../../runtime/world.js';
import type { GameNode } from '../../story/model.js';
import type { Budget } from '../budget.js';
import { type Effort, WORK_AN_EFFORT } from '../portfolio/effort.js';
import type { Liveness } from '../reduce/liveness.js';
import { endKey, FIRST_QUESTION, GamePaths } from './paths.js';
import { GameGraph } from './positions.js';
import { rehearse } from './rehearsal.js';

/** All that a story needs of a minigame: how it can end, with only the results that will be read. */
export interface GameSummary {
  readonly game: GuardedGame;
  readonly wanted: readonly string[];
  readonly ends: readonly Over[];
  readonly asks: boolean;
  /** With some luck, it takes no more steps than this without asking. */
  readonly longest: number;
  readonly isPartial: boolean;
  readonly fault: Fault | undefined;
  readonly paths: GamePaths;
  /** Kept only for odds. */
  readonly positions: GameGraph | undefined;
}

interface SummaryOptions {
  readonly trustsDeclaredEnds: boolean;
  readonly keepsPositions: boolean;
  readonly effort?: Effort | undefined;
}

const STEPS_TO_A_FIRST_QUESTION = 5000;
const WORK_A_STEP = 50;
const REHEARSALS = 30;
const STEPS_A_REHEARSAL = 40;
const BYTES_A_SUMMARY = 3000;
const BYTES_AN_END = 250;

/** Explores each minigame once for each set of options. */
export class GameSummaries {
  private readonly byScene = new Map<string, GameSummary>();
  private readonly byOptions = new Map<string, GameSummary>();
  private readonly rehearsed = new Map<SceneType, Fault | undefined>();

  constructor(
    private readonly liveness: Liveness,
    readonly budget: Budget,
    private readonly options: SummaryOptions,
  ) {}

  static forProof(liveness: Liveness, budget: Budget, effort?: Effort): GameSummaries {
    return new GameSummaries(liveness, budget, { trustsDeclaredEnds: true, keepsPositions: false, effort });
  }

  get all(): Iterable<GameSummary> {
    return this.byOptions.values();
  }

  at(node: GameNode, world: World): GameSummary {
    return this.under(node, computedOptions(node, world));
  }

  /** Fails where the options are refused. */
  under(node: GameNode, computed: readonly Value[]): GameSummary {
    return remembered(this.byScene, `${node.id} ${JSON.stringify(computed)}`, () => {
      const game = gameWith(node, computed);
      // A variable with `values` can refuse a result, whether or not anything reads it afterwards.
      const wanted = node.into
        .filter(({ slot }) => slot.values !== undefined || this.liveness.matters(node, slot.index))
        .map(({ result }) => result);
      this.budget.bytes += BYTES_AN_END;
      return remembered(this.byOptions, JSON.stringify([game.type.name, game.options, wanted]), () =>
        this.summarise(game, wanted),
      );
    });
  }

  /** Exploring a game that is not pure would give a false proof, so each type is first tried for that. */
  private impurityOf(game: GuardedGame): Fault | undefined {
    if (this.rehearsed.has(game.type)) return this.rehearsed.get(game.type);
    let fault: Fault | undefined;
    try {
      for (let seed = 0; seed < REHEARSALS; seed++) rehearse(game, seed, STEPS_A_REHEARSAL);
    } catch (thrown) {
      fault = faultOf(thrown);
    }
    this.rehearsed.set(game.type, fault);
    return fault;
  }

  private summarise(game: GuardedGame, wanted: readonly string[]): GameSummary {
    const { budget, options } = this;
    const { work } = budget;
    const paths = new GamePaths(game, wanted);
    const fault = this.impurityOf(game);
    if (fault)
      return { game, wanted, ends: [], asks: false, longest: 0, isPartial: true, fault, paths, positions: undefined };
    const declared = options.trustsDeclaredEnds ? game.ends(wanted) : undefined;
    const positions = declared ? undefined : new GameGraph(game, budget);
    const ends = new Map<string, Over>();
    for (const end of declared ?? positions?.ends.values() ?? []) {
      const results = Object.entries(end.results).filter(([name]) => wanted.includes(name));
      ends.set(endKey(end, wanted), { ...end, results: Object.fromEntries(results) });
    }
    budget.bytes += BYTES_A_SUMMARY + BYTES_AN_END * ends.size;
    const asks = positions?.asks ?? paths.find(FIRST_QUESTION, STEPS_TO_A_FIRST_QUESTION) !== undefined;
    budget.work += 1000 + (declared?.length ?? 0) ** 2 + WORK_A_STEP * paths.steps;
    options.effort?.charge((budget.work - work) / WORK_AN_EFFORT);
    if (options.keepsPositions)
      budget.bytes += 20 * (positions?.graph.targets.length ?? 0) + BYTES_AN_END * (positions?.ends.size ?? 0);
    return {
      game,
      wanted,
      ends: [...ends.values()],
      asks,
      longest: asks ? 0 : (positions?.graph.closed ?? paths.steps),
      isPartial: positions?.isPartial ?? false,
      fault: positions?.fault,
      paths,
      positions: options.keepsPositions ? positions : undefined,
    };
  }
}
