import type { Chance } from '../../base/chance.js';
import { entryAt } from '../../base/maps.js';
import { asTyped } from '../../base/numbers.js';
import type { Bounds } from '../../runtime/inputs.js';
import type { Move, Moves } from '../../runtime/moves.js';
import type { InputNode } from '../../story/model.js';
import type { Sampler } from '../reduce/samples.js';

/** A move to make, with the line that makes it and any results that chance should give. */
export interface Decision {
  readonly move: Move;
  readonly line: string;
  readonly forced?: readonly string[];
}

/** Whether every number that can be typed is picked from, rather than samples. */
export const isAnyInRange = ({ slot }: InputNode, { min, max, whole }: Bounds): boolean =>
  slot.type === 'number' && whole && Number.isSafeInteger(max - min);

/** Picks moves, each as likely as any other. `invalid` is never one. */
export class RandomPolicy {
  constructor(
    private readonly chance: Chance,
    private readonly sampler: Sampler,
  ) {}

  anyOf(count: number): number {
    return count === 1 ? 0 : this.chance.between(0, count - 1);
  }

  pick(moves: Moves): Decision | undefined {
    switch (moves.kind) {
      case 'choices': {
        const index = this.anyOf(moves.available.length);
        return { move: entryAt(moves.available, index), line: String(index + 1) };
      }
      case 'input':
        return this.valueFor(moves);
      case 'minigame': {
        const line = entryAt(moves.ask.moves, this.anyOf(moves.ask.moves.length));
        return { move: { kind: 'play', minigame: moves.minigame, move: line }, line };
      }
      case 'none':
        return undefined;
    }
  }

  private valueFor({ input, bounds }: Extract<Moves, { kind: 'input' }>): Decision {
    if (isAnyInRange(input, bounds)) {
      const value = bounds.min + this.anyOf(bounds.max - bounds.min + 1);
      return { move: { kind: 'value', input, value }, line: asTyped(value) };
    }
    const { moves } = this.sampler.answersTo(input, bounds);
    const move = entryAt(moves, this.anyOf(moves.length));
    return { move, line: move.line };
  }
}
