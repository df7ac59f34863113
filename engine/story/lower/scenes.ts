import { quoted } from '../../base/wording.js';
import type { CountNode, Node, Passage, Place, Scene } from '../model.js';
import type { Part } from '../parts.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';
import type { RoomLowering } from './rooms.js';
import type { StepLowering, Surroundings } from './steps.js';

const placeIn = (part: Part, at: Place['at']): Place => ({ part, at });

/** A scene's entry exists before any scene's body, since they lead to one another. */
export function entryOf({ name, at, visits, title, question, card, room }: Tree.Scene, graph: GraphBuilder): CountNode {
  const ending = question?.kind === 'end' ? question.ending : undefined;
  const scene: Scene = {
    name,
    at,
    visits: visits.index,
    part: graph.parts.add(graph.parts.root, { kind: 'scene', name }, visits),
    title,
    ending,
    deck: card?.deck.name,
    card,
    dark: room?.dark,
    entry: graph.nowhere,
  };
  graph.scenes.set(name, scene);
  graph.scene = scene;
  const entry = graph.add({ kind: 'enter', at, slot: visits.index, next: graph.nowhere });
  graph.scene = undefined;
  scene.entry = entry;
  return entry;
}

export function lowerScene(
  scene: Tree.Scene,
  entry: CountNode,
  steps: StepLowering,
  room: RoomLowering | undefined,
): void {
  const { graph } = steps;
  const { at, visits } = scene;
  graph.scene = entry.scene;
  const recap = graph.passage(room?.text() ?? scene.text, visits);
  const shown = graph.say(recap, at, lowerQuestion(scene, recap, steps, room));
  const body = graph.effects(scene.effects, visits, graph.through(room && graph.eachRoom, at, shown));
  const entered = graph.excusedIf(scene.mayDoom, at, room?.entering(body) ?? body);
  entry.next = scene.startsPage ? graph.say(graph.passage({ kind: 'page' }, visits), at, entered) : entered;
  graph.scene = undefined;
}

function lowerQuestion(scene: Tree.Scene, recap: Passage, steps: StepLowering, room: RoomLowering | undefined): Node {
  const { graph } = steps;
  const { question, name, at } = scene;
  const part = graph.parts.ownerOf(scene.visits);
  const outer = steps.outermost(part, scene.visits, recap);
  if (question?.kind === 'end') {
    const end = graph.add({ kind: 'end', at, place: placeIn(part, 'ending'), recap, ending: question.ending });
    return scene.exit?.kind === 'call' ? steps.exit(scene.exit, { ...outer, sceneMenu: end }) : end;
  }
  const sceneMenu = question?.kind === 'choices' ? steps.emptyMenu(question, recap, outer, 'choices') : undefined;
  const own = scene.exit && steps.exit(scene.exit, { ...outer, sceneMenu });
  const advice = question ? 'Add a "goto" for after the answer.' : 'Give it "choices", a "goto" or an "ending".';
  const exit = (): Node =>
    own ?? sceneMenu ?? graph.noExit(at, scene.isDamaged, `The scene ${quoted(name)} leads nowhere.\n${advice}`);
  const around = { ...outer, sceneMenu, exit, writtenExit: own };
  switch (question?.kind) {
    case undefined:
      return exit();
    case 'choices':
      if (!sceneMenu) return graph.nowhere;
      steps.fillMenu(sceneMenu, question, around);
      room?.extend(sceneMenu, around);
      // With no choices of its own, a room has no other use for its exit.
      if (room && question.choices.length === 0) sceneMenu.otherwise ??= own;
      return sceneMenu;
    case 'game':
      return lowerMinigame(scene, question, recap, own, around, steps);
    case 'input': {
      const { into, ...input } = question;
      const next = exit();
      return into ? graph.add({ ...input, place: placeIn(part, 'input'), recap, slot: into.slot, next }) : next;
    }
  }
}

function lowerMinigame(
  { isDamaged }: Tree.Scene,
  game: Tree.Minigame,
  recap: Passage,
  exit: Node | undefined,
  around: Surroundings,
  steps: StepLowering,
): Node {
  const { graph } = steps;
  const { at, registered, fixedOptions, computedOptions, into, unhandled } = game;
  const outcomes = new Map<string, Node>();
  for (const [name, step] of game.outcomes) {
    const message = `The outcome ${quoted(name)} leads nowhere.\nGive it, or the scene, a "goto".`;
    outcomes.set(
      name,
      steps.step(
        step,
        { ...around, exit: () => exit ?? graph.noExit(step.keyAt, isDamaged, message) },
        { kind: 'outcome', name },
      ),
    );
  }
  if (!registered) return graph.nowhere;
  const { type } = registered;
  for (const name of type.outcomes) if (exit && !outcomes.has(name)) outcomes.set(name, exit);
  if (!exit && unhandled.length > 0) {
    const advice = 'Add it under "outcomes", or give the scene a "goto".';
    const message = `${type.name} can end with ${unhandled.map(quoted).join(' or ')}, which leads nowhere.\n${advice}`;
    graph.noExit(game.outcomesAt, isDamaged, message);
  }
  const place = placeIn(around.part, 'game');
  return graph.add({ kind: 'game', at, place, recap, registered, fixedOptions, computedOptions, into, outcomes });
}
