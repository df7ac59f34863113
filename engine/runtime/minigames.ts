import type { Json } from '../base/json.js';
import { Fault, faultOf } from '../base/problem.js';
import { isValue, typeOfValue, type Value } from '../base/values.js';
import { quoted } from '../base/wording.js';
import type { Slot } from '../expr/scope.js';
import type { Ask, Over } from '../plugin/api.js';
import { optionCarriedBy } from '../plugin/carries.js';
import { GuardedGame } from '../plugin/guarded-game.js';
import type { CompiledStory, GameNode, Node } from '../story/model.js';
import { explainSchemaError, pathOf } from '../validation/messages.js';
import type { Minigame } from './events.js';
import { store } from './store.js';
import { type Cell, cellOf, type World } from './world.js';

const EVENTS_KEPT = 40;

export function computedOptions(node: GameNode, world: World): Value[] {
  return node.computedOptions.map((option) => option.value.run(world));
}

/** The scene's game, with its options filled in and checked. */
export function gameWith(node: GameNode, computed: readonly Value[], story?: CompiledStory): GuardedGame {
  const { type, validate } = node.registered;
  const options: Record<string, Json> = JSON.parse(node.fixedOptions);
  node.computedOptions.forEach(({ name }, index) => {
    options[name] = computed[index] ?? null;
  });
  const [error] = validate(options) ? [] : (validate.errors ?? []);
  if (!error) return new GuardedGame(type, options, node.at, story);
  const [name] = pathOf(error);
  const at = node.computedOptions.find((option) => option.name === name)?.at ?? node.at;
  const subject = name === undefined ? `The "with" of ${type.name}` : `The option ${quoted(name)} of ${type.name}`;
  throw new Fault('runtime-error', explainSchemaError(error, subject), at);
}

export function openMinigame(node: GameNode, world: World): Minigame {
  if (!world.minigame) {
    const game = gameWith(node, computedOptions(node, world), world.story);
    world.minigame = { game, state: game.start(), events: [] };
  }
  return world.minigame;
}

export function makeMove({ game, state, events }: Minigame, move: string | null, world: World): void {
  const stepped = game.step(state, move, world.chance);
  world.minigame = { game, state: stepped.state, events: [...events, ...stepped.events].slice(-EVENTS_KEPT) };
  if (world.output) narrate(game, stepped.events, world);
}

export function narrate(game: GuardedGame, events: readonly Json[], world: World): void {
  for (const event of events) {
    const text = game.narrate(event);
    if (text !== '') world.show({ kind: 'game', text });
  }
}

/** A saved game may have begun before the story passed in a purse. What it gives back is then not that purse. */
function beganWithout(node: GameNode, { type, options }: GuardedGame, result: string): boolean {
  const option = optionCarriedBy(type, result);
  if (option === undefined || options[option] !== undefined) return false;
  return node.computedOptions.some(({ name }) => name === option) || option in JSON.parse(node.fixedOptions);
}

/** Copies the results, and gives the node that the outcome leads to. */
export function finishGame(node: GameNode, game: GuardedGame, { outcome, results }: Over, world: World): Node {
  const next = node.outcomes.get(outcome);
  if (!next) throw game.broke(`ended with ${quoted(outcome)}, which its outcomesFor() ruled out.`);
  for (const { slot, result } of node.into) {
    // The search leaves out results that nothing will read.
    const value = results[result];
    if (value !== undefined && !beganWithout(node, game, result)) store(slot, value, node.at, world);
  }
  world.minigame = undefined;
  return next;
}

function resultsSoFar({ game, state }: Minigame): Ask['results'] {
  try {
    const turn = game.turn(state);
    return turn.kind === 'ask' ? turn.results : undefined;
  } catch (thrown) {
    // Play has stopped at this fault, and shows it.
    faultOf(thrown);
    return undefined;
  }
}

/** Reads the world with a game's purse in its variable already, so that the player is shown one figure for it. */
export function withResultsSoFar<T>(world: World, read: () => T): T {
  const { node, minigame } = world;
  if (node.kind !== 'game' || !minigame) return read();
  const results = resultsSoFar(minigame);
  const former = new Map<Slot, Cell>();
  for (const { slot, result } of node.into) {
    const value = results?.[result];
    if (!isValue(value) || typeOfValue(value) !== slot.type) continue;
    if (!optionCarriedBy(minigame.game.type, result) || beganWithout(node, minigame.game, result)) continue;
    former.set(slot, world.cell(slot));
    world.put(slot.index, cellOf(value));
  }
  try {
    return read();
  } finally {
    for (const [slot, cell] of former) world.put(slot.index, cell);
  }
}
