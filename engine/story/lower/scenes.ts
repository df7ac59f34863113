import { quoted } from '../../base/wording.js';
import type { Node } from '../model.js';
import type * as Tree from '../tree.js';
import { addNamedBeats } from './beats.js';
import { lowerOpening, lowerQuestion } from './bodies.js';
import { addScene, type Entry } from './entries.js';
import type { GraphBuilder } from './graph.js';
import type { RoomLowering } from './rooms.js';
import type { StepLowering } from './steps.js';

export function entryOf(scene: Tree.Scene, graph: GraphBuilder): Entry {
  const { name, visits, card, room, beats } = scene;
  const part = graph.parts.add(graph.parts.root, { kind: 'scene', name }, visits);
  const entry = addScene(scene, { name, part, card, dark: room?.dark }, visits, graph);
  addNamedBeats(beats, entry.scene, graph);
  return entry;
}

export function lowerScene(scene: Tree.Scene, entry: Entry, steps: StepLowering, room: RoomLowering | undefined): void {
  const { graph } = steps;
  const { name, at, visits, question, isDamaged } = scene;
  const arriving = (next: Node): Node => room?.entering(next) ?? next;
  graph.arriving = arriving;
  graph.inScene(entry.scene, () => {
    const recap = graph.passage(room?.text() ?? scene.text, visits);
    const own = steps.outermost(entry.scene.part, visits, recap);
    const isPlain = !question && scene.beats.length === 0;
    const advice = isPlain
      ? 'Give it "choices", a "goto" or an "ending".'
      : `Add a "goto" for after ${scene.beats.length > 0 ? 'its beats' : 'the answer'}.`;
    const nowhere = (): Node => graph.noExit(at, isDamaged, `The scene ${quoted(name)} leads nowhere.\n${advice}`);
    const { start, sequel, around } = lowerQuestion(scene, own, steps, (menu) => ({
      ...own,
      afterCall: menu,
      exit: () => menu ?? nowhere(),
    }));
    if (room && start.kind === 'menu' && question?.kind === 'choices') {
      room.extend(start, around);
      // With no choices of its own, a room has no other use for its exit.
      if (question.choices.length === 0) start.otherwise ??= sequel;
    }
    const shown = graph.through(room && graph.eachRoom, at, graph.say(recap, at, start));
    entry.node.next = lowerOpening(scene, own, shown, graph, arriving);
  });
}
