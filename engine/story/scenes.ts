import type * as Written from '../../schemas/generated/story.js';
import { listed, quoted } from '../base/wording.js';
import type { Field } from '../yaml/document.js';
import { isNewName } from './declarations.js';
import { effectsIn } from './effects.js';
import { numberExpressionIn, templateIn } from './expressions.js';
import { compileGameScene } from './game-scene.js';
import type { GraphBuilder } from './graph.js';
import type { Node, Passage, Scene } from './model.js';
import { joined, lineIn, passageIn } from './passages.js';
import { once, StepCompiler, type Surroundings } from './steps.js';
import type { Symbols } from './symbols.js';

type SceneField = Field<Written.Scene>;

/** Declares a scene, so that others can lead to it. Gives the function that compiles it. */
export function declareScene(field: SceneField, graph: GraphBuilder): (() => void) | undefined {
  const { symbols } = graph;
  if (!isNewName('scene', field, symbols.scenes.get(field.key), symbols)) {
    symbols.unread.push(field.doc.file.text.slice(field.at.start, field.at.end));
    return undefined;
  }
  const counter = symbols.addSlot('visits', field.key, 0);
  const at = field.keyAt;
  const scene: Scene = { name: field.key, at, visits: counter.index, ending: field.value.ending, entry: graph.nowhere };
  symbols.scenes.set(scene.name, scene);
  symbols.scene = scene;
  const entry = graph.add({ kind: 'enter', at, slot: counter.index, next: graph.nowhere });
  symbols.scene = undefined;
  scene.entry = entry;
  return () => {
    const { doc, value: written } = field;
    symbols.scene = scene;
    checkCombination(field, graph);
    const title = lineIn('title', doc.optional(written, 'title'), symbols);
    const text = joined([title, passageIn(doc.optional(written, 'text'), counter, symbols)]);
    const around = { exit: () => graph.nowhere, sceneMenu: undefined, counter, labels: scene.name, path: 'scene' };
    const shown = graph.say(text, at, compileQuestion(field, text, around, graph));
    entry.next = effectsIn(doc.optional(written, 'do'), counter, shown, graph);
    symbols.scene = undefined;
  };
}

function checkCombination(field: SceneField, graph: GraphBuilder): void {
  const { doc, value: scene } = field;
  const present = <Key extends keyof Written.Scene>(...keys: Key[]): Key[] =>
    keys.filter((key) => scene[key] !== undefined && scene[key] !== false);
  const report = (key: keyof Written.Scene, message: string): void =>
    graph.symbols.report('schema', doc.required(scene, key).keyAt, message);
  const questions = present('choices', 'input', 'type', 'ending');
  if (questions[1]) {
    const keys = listed(questions.map((key) => `"${key}"`));
    report(
      questions[1],
      `This scene has ${keys}, but can ask one question or end, not more.\nSplit it into two scenes.`,
    );
  }
  for (const key of scene.ending ? present('goto', 'call', 'return') : []) {
    report(key, `Nothing comes after an ending, so this "${key}" is never taken.\nRemove one of the two.`);
  }
  for (const key of scene.choices ? [] : present('otherwise', 'invalid'))
    new StepCompiler(graph).needsChoices(field, scene, key);
  for (const key of scene.type !== undefined || doc.damaged.has(scene) ? [] : present('with', 'into', 'outcomes')) {
    report(
      key,
      `"${key}" works only beside "type".\n${key === 'into' && scene.input ? 'Indent it under "input".' : 'Name the minigame.'}`,
    );
  }
}

function compileQuestion(field: SceneField, recap: Passage, outer: Surroundings, graph: GraphBuilder): Node {
  const { doc, value: scene } = field;
  const steps = new StepCompiler(graph);
  const invalid = doc.optional(scene, 'invalid');
  const sceneMenu =
    scene.choices && steps.emptyMenu(field.keyAt, 'choices', recap, invalid && steps.sceneNamed(invalid));
  const own = steps.exitOf(field, scene, { ...outer, sceneMenu });
  const advice = scene.input ? 'Add a "goto" for after the answer.' : 'Give it "choices", a "goto" or an "ending".';
  const exit = once(
    () => own ?? sceneMenu ?? steps.noExit(field, scene, `The scene ${quoted(field.key)} leads nowhere.\n${advice}`),
  );
  const around = { ...outer, sceneMenu, exit };
  if (sceneMenu) {
    steps.fillMenu(sceneMenu, field, scene, { ...around, path: 'choices' });
    return sceneMenu;
  }
  if (scene.type !== undefined) return compileGameScene(field, recap, own, around, graph);
  if (scene.ending) {
    return graph.register(
      graph.add({ kind: 'end', at: field.keyAt, place: graph.place('ending'), recap, ending: scene.ending }),
    );
  }
  const input = doc.optional(scene, 'input');
  return input ? compileInput(input, recap, exit(), graph) : exit();
}

function checkBounds(
  { doc, value: input }: Field<Written.Input>,
  name: string,
  isNumber: boolean,
  symbols: Symbols,
): void {
  for (const key of isNumber ? [] : (['min', 'max', 'whole'] as const)) {
    const advice = 'Remove it, or give the variable a number as its start.';
    const bound = doc.optional(input, key);
    if (bound)
      symbols.report('schema', bound.keyAt, `"${key}" is for numbers, but ${quoted(name)} is not one.\n${advice}`);
  }
}

function compileInput(field: Field<Written.Input>, recap: Passage, next: Node, graph: GraphBuilder): Node {
  const { doc, value: input } = field;
  const { symbols } = graph;
  const into = doc.required(input, 'into');
  const promptField = doc.optional(input, 'prompt');
  const fields = {
    prompt: promptField && templateIn(promptField, symbols),
    min: numberExpressionIn(doc.optional(input, 'min'), symbols),
    max: numberExpressionIn(doc.optional(input, 'max'), symbols),
    whole: input.whole ?? true,
    examples: doc.items(input.examples).map((example) => example.text),
  };
  const slot = into.at.broken ? undefined : symbols.assignable(into.name, into);
  if (!slot) return graph.nowhere;
  checkBounds(field, slot.name, slot.type === 'number', symbols);
  return graph.register(
    graph.add({ kind: 'input', at: field.keyAt, place: graph.place('input'), recap, slot, ...fields, next }),
  );
}
