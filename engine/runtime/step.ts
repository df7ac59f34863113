import { limits } from '../base/limits.js';
import { Fault, faultOf } from '../base/problem.js';
import { grouped, listed, quoted } from '../base/wording.js';
import {
  type DrawNode,
  type GameNode,
  isFollowUp,
  type MenuNode,
  type Node,
  type Rule,
  type Scene,
} from '../story/model.js';
import { boundsOf } from './inputs.js';
import { availableChoices } from './menus.js';
import { finishGame, makeMove, openMinigame } from './minigames.js';
import { store } from './store.js';
import { tell } from './telling.js';
import { pushFrame, type World } from './world.js';

/**
 * The one definition of the rules: play, the search, odds and the exported page all move by this.
 * Runs the current node, or returns false if play waits there or has ended.
 */
export function step(world: World): boolean {
  world.work++;
  const next = run(world.node, world);
  if (next) world.node = next;
  // Play leaves a beat that has a name for the rest of its scene, without entering that again.
  else world.scene = world.node.scene ?? world.scene;
  return next !== undefined;
}

function run(node: Node, world: World): Node | undefined {
  switch (node.kind) {
    case 'enter':
    case 'count':
      if (node.kind === 'enter') world.moves++;
      world.scene = node.scene ?? world.scene;
      world.setNumber(node.slot, (world.numbers[node.slot] ?? 0) + 1);
      return node.next;
    case 'say':
      tell(node.passage, world);
      return node.next;
    case 'assign':
      store(node.slot, node.value.run(world), node.at, world);
      world.work += node.value.tree.size;
      return node.next;
    case 'branch':
      world.work += node.condition.tree.size;
      return node.condition.holds(world) ? node.yes : node.no;
    case 'draw':
      return drawCard(node, world);
    case 'menu':
      world.available = availableChoices(node, world);
      return world.available.length === 0 ? otherwiseOf(node, world) : undefined;
    case 'call':
      world.calls = pushFrame(node, world.calls);
      if (world.calls.depth > limits.callDepth) throw tooDeep(node);
      return node.entry;
    case 'return':
      if (!world.calls) throw noCaller(node);
      world.moveTo(world.calls.call.next, world.calls.outer);
      return world.node;
    case 'forget-calls':
      world.calls = undefined;
      return node.next;
    case 'may-doom':
      return node.next;
    case 'game':
      return stepGame(node, world);
    case 'input':
      boundsOf(node, world);
      return undefined;
    case 'end':
      return undefined;
    case 'no-route':
      throw new Fault(node.code ?? 'dead-end', node.message, node.at);
  }
}

/** Weights past this count as this, so that any number of them has a total. */
const HEAVIEST_CARD = 1e300;

function drawCard({ cards, otherwise }: DrawNode, world: World): Node {
  const eligible: [name: string, weight: number][] = [];
  for (const { name, weight } of cards) {
    const share = weight.number(world);
    if (share > 0) eligible.push([name, Math.min(share, HEAVIEST_CARD)]);
  }
  world.work += cards.length;
  world.hasDrawn = true;
  const picked = eligible.length > 0 ? world.chance.pick(eligible) : undefined;
  return cards.find(({ name }) => name === picked)?.next ?? otherwise;
}

function tooDeep({ at }: Node): Fault {
  const advice = 'A called scene should end with "return: true"; leaving it by "goto" keeps the call pending.';
  return new Fault('runtime-error', `Calls nest more than ${limits.callDepth} deep here.\n${advice}`, at);
}

function noCaller({ at }: Node): Fault {
  const advice = 'Reach this scene with "call" rather than "goto", or give it another exit.';
  return new Fault('runtime-error', `This "return" has no caller to go back to.\n${advice}`, at);
}

function otherwiseOf(menu: MenuNode, world: World): Node {
  if (!menu.otherwise) {
    const advice = 'Add an "otherwise", or a choice that is always available.';
    const what = isFollowUp(menu) ? 'None of these follow-up choices' : 'No choice';
    const where = menu.scene ? ` in ${quoted(menu.scene.name)}` : '';
    throw new Fault('dead-end', `${what} is available${where}, so play cannot go on.\n${advice}`, menu.at);
  }
  world.moves++;
  return menu.otherwise;
}

function stepGame(node: GameNode, world: World): Node | undefined {
  const minigame = openMinigame(node, world);
  const turn = minigame.game.turn(minigame.state);
  if (turn.kind === 'auto') {
    world.moves++;
    makeMove(minigame, null, world);
    return node;
  }
  if (world.output) world.show({ kind: 'view', minigame, isOver: turn.kind === 'over' });
  return turn.kind === 'over' ? finishGame(node, minigame.game, turn, world) : undefined;
}

export function isRunaway(world: World): boolean {
  return world.moves > limits.movesWithoutQuestion || world.work > limits.workWithoutQuestion;
}

/** Plays on until a question or an ending. `onNode` sees each node before it runs. */
export function advance(world: World, onNode?: (world: World) => void): void {
  world.moves = 0;
  world.work = 0;
  world.shown = 0;
  for (onNode?.(world); step(world); onNode?.(world)) if (isRunaway(world)) throw loopFault(world);
  if (world.shown <= limits.textPerMove) return;
  const message = `More than the limit of ${grouped(limits.textPerMove)} characters is shown without a question.`;
  throw new Fault('runtime-error', message, world.node.at);
}

const STEPS_TO_SEE_A_LOOP = 20_000;

/** Goes round a loop for a while, to name the scenes in it whichever way it was entered. */
export function loopFault(world: World): Fault {
  world.output = undefined;
  const lastSeen = new Map<Scene, number>();
  const workLimit = world.work + limits.workWithoutQuestion / 10;
  let staysInGame = true;
  let steps = 0;
  try {
    for (; steps < STEPS_TO_SEE_A_LOOP && world.work < workLimit && step(world); steps++) {
      lastSeen.set(world.scene, steps);
      staysInGame &&= world.minigame !== undefined;
    }
  } catch (thrown) {
    faultOf(thrown);
  }
  const limit = `${grouped(limits.movesWithoutQuestion)} moves without a question`;
  if (staysInGame && world.minigame) return world.minigame.game.broke(`never ends: it passed the limit of ${limit}.`);
  const scenes = [...lastSeen].flatMap(([scene, seen]) => (seen >= steps / 2 ? [scene] : []));
  const [first = world.scene] = scenes.sort((a, b) => a.entry.id - b.entry.id);
  const names = listed(scenes.map((scene) => quoted(scene.name)));
  const advice = `Give the loop a way out that can be taken. Play stops at the limit of ${limit}.`;
  return new Fault(
    'infinite-loop',
    `Play goes round ${names} for ever, with no question or ending.\n${advice}`,
    first.at,
  );
}

/** Asked wherever play waits or has ended. Fails where a rule cannot be worked out. */
export function brokenRules(world: World): Rule[] {
  return world.story.always.filter((rule) => !rule.condition.holds(world));
}

export function ruleFault({ source, at }: Rule): Fault {
  return new Fault(
    'broken-rule',
    `The rule ${quoted(source)} does not hold.\nMend the step that breaks it, or loosen the rule.`,
    at,
  );
}

/** The scene that a fault lies in: its own for a loop, else wherever play was. */
export function sceneOfFault(fault: Fault, world: World): string {
  const loop =
    fault.code === 'infinite-loop' && [...world.story.scenes.values()].find((scene) => scene.at === fault.at);
  return (loop || world.scene).name;
}
