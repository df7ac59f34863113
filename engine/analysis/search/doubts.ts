import { remembered } from '../../base/maps.js';
import { grouped, listed, quoted } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import type { Doubt } from '../proof/ledger.js';
import { describeSlot } from '../proof/slot-names.js';
import { MOST_ANSWERS_TRIED } from '../reduce/samples.js';
import type { Omission, Search } from './search.js';

const CELLS_SAMPLED = 2_000_000;
const STATES_SAMPLED = 50_000;
const MOST_NAMED = 8;
const WIDE = 10;
const MANY_FLAGS = 12;

/** The slots that vary among a sample of the states, the most varied first. */
function multipliers({ codec, mover, size, story }: Search): [Slot, number][] {
  const { world } = mover;
  const seen = new Map<Slot, Set<Cell>>();
  const samples = Math.min(size, STATES_SAMPLED);
  let cells = 0;
  for (let sample = 0; sample < samples && cells < CELLS_SAMPLED; sample++) {
    // The golden ratio spreads the samples evenly without falling in step with the story's own cycles.
    const state = samples === size ? sample : Math.floor(((sample * 0.6180339887498949) % 1) * size);
    const { flags, numbers, texts } = codec.decode(state, world);
    for (const slot of [...flags, ...numbers, ...texts].flatMap((index) => story.slots[index] ?? [])) {
      remembered(seen, slot, () => new Set<Cell>()).add(world.cell(slot));
      cells++;
    }
  }
  return [...seen]
    .flatMap(([slot, values]): [Slot, number][] => (values.size > 1 ? [[slot, values.size]] : []))
    .sort((a, b) => b[1] - a[1]);
}

/** Says what the states multiplied with, where the search was all that could have settled a claim. */
export function overBudget(search: Search): Doubt {
  const { story, budget, size } = search;
  const isWithinReach = size > budget.states || budget.isSpent;
  const varied = multipliers(search);
  const names = varied.map(([slot, values]) =>
    values > 2 ? `${describeSlot(slot)} (${grouped(values)} values or more)` : describeSlot(slot),
  );
  const slots = varied.map(([slot]) => slot);
  const wide = varied.filter(([, values]) => values > WIDE);
  const described = (some: readonly Slot[]): string => listed(some.map(describeSlot), 'and', MOST_NAMED);
  const limit =
    size > budget.states ? `its budget of ${grouped(budget.states)} states` : 'its budget of memory and time';
  const lines = [
    isWithinReach ? `The search stopped at ${limit}.` : 'There are far too many states to search.',
    varied.length > 0
      ? `They multiply with ${listed(names, 'and', MOST_NAMED)}.`
      : 'Pending calls multiply them: end each called scene with "return".',

    wide.length > 0 && `The search tries each value of ${described(wide.map(([slot]) => slot))} by itself.`,
    slots.filter(({ type }) => type === 'boolean').length > MANY_FLAGS &&
      'Stop reading flags once their part of the story is over.',
    isWithinReach && 'A larger --max-states may be enough.',
  ];
  const at = story.variables.find(({ name }) => name === slots[0]?.name)?.at ?? story.start.at;
  return { at, text: lines.filter(Boolean).join('\n') };
}

function omissionMessage(node: Node, omission: Omission): string {
  if (omission === 'chance')
    return 'This chance has too many results to try them all.\nDraw from a smaller range, or fewer times in one step.';
  if (node.kind === 'game') {
    const advice = 'Use smaller options, copy fewer results with "into", or give the scene type an ends() method.';
    return `This game of ${node.registered.type.name} was not explored to its end.\n${advice}`;
  }
  const slot = node.kind === 'input' ? node.slot : undefined;
  const remedy =
    slot?.type === 'number'
      ? `Give it a whole "min" and "max" that allow at most ${grouped(MOST_ANSWERS_TRIED)} answers`
      : 'Give the variable "values"';
  const what = `Only samples were tried for ${quoted(slot?.name ?? '')}, an answer that steers the story.`;
  return `${what}\n${remedy}, or only test it with == against fixed values. "examples" adds samples.`;
}

/** The steps whose ways on the search could not all follow. */
export function omissionsOf(search: Search): Doubt[] {
  const isBroken = (node: Node): boolean =>
    node.kind === 'game' &&
    [...search.games.all].some(({ game, fault }) => fault && game.type === node.registered.type);
  return [...search.omissions].map(([node, omission]) => ({
    at: node.at,
    scene: node.scene?.name,
    text: isBroken(node)
      ? 'What follows this minigame is unknown until it keeps its contract.'
      : omissionMessage(node, omission),
  }));
}
