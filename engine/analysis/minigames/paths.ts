import type { Json } from '../../base/json.js';
import { faultOf } from '../../base/problem.js';
import type { Over } from '../../plugin/api.js';
import type { GuardedGame } from '../../plugin/guarded-game.js';
import { Enumerator } from '../moves/enumerator.js';

/** A step of a minigame, and through `before`, the way to it. */
export interface GamePath {
  readonly before: GamePath | undefined;
  readonly move: string | null;
  readonly draws: readonly Json[];
  readonly state: string;
  readonly answers: number;
}

export const FIRST_QUESTION = 'ask';

export function endKey({ outcome, results }: Over, wanted: readonly string[]): string {
  return JSON.stringify([outcome, ...wanted.map((name) => results[name])]);
}

/** Finds the fewest answers to a game's ends, going only as far as it is asked to. */
export class GamePaths {
  private readonly found = new Map<string, GamePath>();
  private readonly seen = new Set<string>();
  private readonly chance = new Enumerator();
  /** Positions that take as many answers as `depth`: those where the game moves, and those where the player does. */
  private automatic: GamePath[] = [];
  private asking: GamePath[] = [];
  private answering: GamePath[] = [];
  private depth = 0;
  steps = 0;

  constructor(
    private readonly game: GuardedGame,
    private readonly wanted: readonly string[],
  ) {
    this.chance.draws = [];
  }

  /** Exact once the goal is found; until then, a lower bound. */
  answersTo(goal: string): number {
    return this.found.get(goal)?.answers ?? this.depth;
  }

  find(goal: string, mostSteps: number): GamePath | undefined {
    try {
      if (this.seen.size === 0)
        this.reach({ before: undefined, move: null, draws: [], state: JSON.stringify(this.game.start()), answers: 0 });
      while (!this.found.has(goal) && this.steps < mostSteps && this.expandOne());
    } catch (thrown) {
      // A game that breaks its contract is reported by whatever explores or plays it.
      faultOf(thrown);
    }
    return this.found.get(goal);
  }

  private reach(path: GamePath): void {
    this.seen.add(path.state);
    const turn = this.game.turn(JSON.parse(path.state));
    if (turn.kind === 'auto') {
      this.automatic.push(path);
      return;
    }
    const goal = turn.kind === 'ask' ? FIRST_QUESTION : endKey(turn, this.wanted);
    if (!this.found.has(goal)) this.found.set(goal, path);
    if (turn.kind === 'ask') this.asking.push(path);
  }

  private expandOne(): boolean {
    if (this.automatic.length === 0 && this.answering.length === 0) {
      [this.answering, this.asking] = [this.asking.reverse(), []];
      this.depth++;
    }
    const before = this.automatic.pop() ?? this.answering.pop();
    if (!before) return false;
    const from: Json = JSON.parse(before.state);
    const turn = this.game.turn(from);
    for (const move of turn.kind === 'ask' ? turn.moves : [null]) {
      this.chance.reset();
      do {
        this.steps++;
        const state = JSON.stringify(this.game.step(from, move, this.chance).state);
        if (!this.seen.has(state))
          this.reach({ before, move, draws: this.chance.draws ?? [], state, answers: this.depth });
      } while (this.chance.next());
    }
    return true;
  }
}
