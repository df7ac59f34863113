import { understand } from '../../runtime/answers.js';
import { Dice } from '../../runtime/dice.js';
import { ForcedChance } from '../../runtime/forced-chance.js';
import { applyMove } from '../../runtime/moves.js';
import { step } from '../../runtime/step.js';
import { type Cell, type Frame, World } from '../../runtime/world.js';
import type { Choice, CompiledStory, Node } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';

/** One node of a move, with what it takes to go back to before it. */
export interface Event {
  readonly node: Node;
  readonly calls: Frame | undefined;
  readonly next: Node;
  /** What the slots that it changed held before. */
  readonly former: ReadonlyMap<number, Cell>;
}

/** All that ran since the last choice or input, minigames included; or since the start, if there was none. */
export interface LastMove {
  /** As the move left it. */
  readonly world: World;
  readonly events: readonly Event[];
  /** Undefined for the opening. */
  readonly answer: { readonly label: string; readonly question: Node; readonly choice: Choice | undefined } | undefined;
}

/** Plays a script that is known to stop at a question, one node at a time. */
export function lastMoveOf(story: CompiledStory, { seed, chance, steps }: Script): LastMove {
  const dice = Dice.fromSeed(seed);
  const world = new World(story, dice, seed);
  let events: Event[] = [];
  let answer: LastMove['answer'];
  const run = (work: () => boolean): boolean => {
    const { node, calls } = world;
    const hasMoved = work();
    if (hasMoved) events.push({ node, calls, next: world.node, former: world.commit() });
    return hasMoved;
  };
  const playOn = (): void => {
    while (run(() => step(world)));
  };
  world.chance = new ForcedChance(chance, dice);
  playOn();
  for (const given of steps) {
    const understood = understand(given.answer.line, world);
    if (!('move' in understood)) throw new Error('A script that was played once did not play again.');
    const { move } = understood;
    if (move.kind !== 'play') {
      events = [];
      answer = { label: given.answer.label, question: world.node, choice: move.kind === 'choice' ? move : undefined };
    }
    world.chance = new ForcedChance(given.chance, dice);
    run(() => {
      applyMove(move, world);
      return true;
    });
    playOn();
  }
  return { world, events, answer };
}
