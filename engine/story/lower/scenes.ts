import { quoted } from '../../base/wording.js';
import type { CountNode, Node, Passage, Scene } from '../model.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';
import type { StepLowering, Surroundings } from './steps.js';

/** A scene's entry exists before any scene's body, since they lead to one another. */
export function entryOf({ name, at, visits, question }: Tree.Scene, graph: GraphBuilder): CountNode {
  const ending = question?.kind === 'end' ? question.ending : undefined;
  const scene: Scene = { name, at, visits: visits.index, ending, entry: graph.nowhere };
  graph.scenes.set(name, scene);
  graph.scene = scene;
  const entry = graph.add({ kind: 'enter', at, slot: visits.index, next: graph.nowhere });
  graph.scene = undefined;
  scene.entry = entry;
  return entry;
}

export function lowerScene(scene: Tree.Scene, entry: CountNode, steps: StepLowering): void {
  const { graph } = steps;
  graph.scene = entry.scene;
  const recap = graph.passage(scene.text, scene.visits);
  const shown = graph.say(recap, scene.at, lowerQuestion(scene, recap, steps));
  entry.next = graph.excusedIf(scene.mayDoom, scene.at, graph.effects(scene.effects, scene.visits, shown));
  graph.scene = undefined;
}

function lowerQuestion(scene: Tree.Scene, recap: Passage, steps: StepLowering): Node {
  const { graph } = steps;
  const { question, name, at } = scene;
  const outer = { exit: () => graph.nowhere, sceneMenu: undefined, counter: scene.visits, labels: name, path: 'scene' };
  const sceneMenu =
    question?.kind === 'choices' ? steps.emptyMenu(question, recap, { ...outer, path: 'choices' }) : undefined;
  const own = scene.exit && steps.exit(scene.exit, { ...outer, sceneMenu });
  const advice = question ? 'Add a "goto" for after the answer.' : 'Give it "choices", a "goto" or an "ending".';
  const exit = (): Node =>
    own ?? sceneMenu ?? graph.noExit(at, scene.isDamaged, `The scene ${quoted(name)} leads nowhere.\n${advice}`);
  const around = { ...outer, sceneMenu, exit };
  switch (question?.kind) {
    case undefined:
      return exit();
    case 'choices':
      return sceneMenu ? steps.fillMenu(sceneMenu, question, { ...around, path: 'choices' }) : graph.nowhere;
    case 'game':
      return lowerMinigame(scene, question, recap, own, around, steps);
    case 'end':
      return graph.register(
        graph.add({ kind: 'end', at, place: graph.place('ending'), recap, ending: question.ending }),
      );
    case 'input': {
      const { into, ...input } = question;
      const next = exit();
      return into
        ? graph.register(graph.add({ ...input, place: graph.place('input'), recap, slot: into.slot, next }))
        : next;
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
      steps.step(step, { ...around, exit: () => exit ?? graph.noExit(step.keyAt, isDamaged, message) }, name),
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
  const place = graph.place('game');
  return graph.register(
    graph.add({ kind: 'game', at, place, recap, registered, fixedOptions, computedOptions, into, outcomes }),
  );
}
