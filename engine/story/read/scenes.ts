import type * as Written from '../../../schemas/generated/story.js';
import { listed, oneLine, printable, quoted } from '../../base/wording.js';
import type { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import { formulasOf, type Template } from '../../expr/template.js';
import type { Field } from '../../yaml/document.js';
import { addSlot } from '../slots.js';
import type { Input, Scene } from '../tree.js';
import { cardIn } from './decks.js';
import { isNewName } from './declarations.js';
import { effectsIn } from './effects.js';
import { conditionIn, formulaIn, templateIn } from './expressions.js';
import { minigameIn } from './minigame.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';
import { joined, lineIn, textIn } from './text.js';

type SceneField = Field<Written.Scene>;

/** Declares a scene, so that others can lead to it. Gives the slot of its visits, unless the name is taken. */
export function declareScene(field: SceneField, symbols: Symbols): Slot | undefined {
  if (!isNewName('scene', field, symbols.scenes.get(field.key), symbols)) {
    symbols.unread.push(field.doc.file.text.slice(field.at.start, field.at.end));
    return undefined;
  }
  const visits = addSlot(symbols.slots, 'visits', field.key, 0);
  symbols.scenes.set(field.key, { name: field.key, at: field.keyAt, visits });
  return visits;
}

function fixedTextOf({ parts }: Template): string | undefined {
  return formulasOf(parts).length === 0 ? printable(oneLine(parts.map(({ content }) => content).join(''))) : undefined;
}

export function sceneIn(field: SceneField, visits: Slot, steps: StepReader): Scene {
  const { doc, value: written } = field;
  const { symbols } = steps;
  symbols.scene = field.key;
  checkCombination(field, steps);
  const [dark, card] = [doc.optional(written, 'dark'), doc.optional(written, 'card')];
  const effects = effectsIn(doc.optional(written, 'do'), symbols);
  const title = lineIn('title', doc.optional(written, 'title'), symbols);
  const scene: Scene = {
    room: written.room ? { dark: dark && conditionIn(dark, symbols) } : undefined,
    card: card && cardIn(card, symbols),
    needs: symbols.needs.get(field.key)?.map(({ mention }) => mention) ?? [],
    startsPage: written.page === true,
    name: field.key,
    at: field.keyAt,
    body: field.at,
    isDamaged: field.at.broken || doc.damaged.has(written),
    mayDoom: written.may_doom === true,
    visits,
    effects,
    title: title.kind === 'title' ? fixedTextOf(title.template) : undefined,
    text: joined([title, textIn(doc.optional(written, 'text'), symbols)]),
    question: questionIn(field, steps),
    exit: steps.exit(field, written),
  };
  symbols.scene = undefined;
  return scene;
}

function checkCombination(field: SceneField, steps: StepReader): void {
  const { doc, value: scene } = field;
  const present = <Key extends keyof Written.Scene>(...keys: Key[]): Key[] =>
    keys.filter((key) => scene[key] !== undefined && scene[key] !== false);
  const report = (key: keyof Written.Scene, message: string): void =>
    steps.symbols.report('schema', doc.required(scene, key).keyAt, message);
  const questions = present('choices', 'input', 'type', 'ending');
  if (questions[1]) {
    const keys = listed(questions.map((key) => `"${key}"`));
    report(
      questions[1],
      `This scene has ${keys}, but can ask one question or end, not more.\nSplit it into two scenes.`,
    );
  }
  for (const key of scene.ending ? present('goto', 'draw', 'return') : []) {
    report(key, `Nothing comes after an ending, so this "${key}" is never taken.\nRemove one of the two.`);
  }
  for (const key of scene.room ? present('input', 'type', 'ending') : [])
    report(key, `A room offers choices, so it cannot have "${key}".\nMove that to a scene of its own, and "goto" it.`);
  if (scene.dark !== undefined && !scene.room && !doc.damaged.has(scene)) {
    report('dark', '"dark" works only in a room.\nAdd "room: true".');
    steps.symbols.unread.push(String(scene.dark));
  }
  for (const key of scene.choices || scene.room ? [] : present('otherwise', 'invalid'))
    steps.needsChoices(field, scene, key);
  for (const key of scene.type !== undefined || doc.damaged.has(scene) ? [] : present('into', 'outcomes')) {
    report(
      key,
      `"${key}" works only beside "type".\n${key === 'into' && scene.input ? 'Indent it under "input".' : 'Name the minigame.'}`,
    );
  }
}

function questionIn(field: SceneField, steps: StepReader): Scene['question'] {
  const { doc, value: scene } = field;
  const [invalid, input] = [doc.optional(scene, 'invalid'), doc.optional(scene, 'input')];
  if (scene.choices || scene.room) return steps.menu(field, scene, field.keyAt, invalid && steps.sceneNamed(invalid));
  if (scene.type !== undefined) return minigameIn(field, steps);
  if (scene.ending) return { kind: 'end', ending: scene.ending };
  return input && inputIn(input, steps.symbols);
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

function inputIn(field: Field<Written.Input>, symbols: Symbols): Input {
  const { doc, value: input } = field;
  const [name, prompt] = [doc.required(input, 'into'), doc.optional(input, 'prompt')];
  const into = name.at.broken ? undefined : symbols.assignable(name.name, { at: name.at });
  if (into) checkBounds(field, into.slot.name, into.slot.type === 'number', symbols);
  const bound = (key: 'min' | 'max'): Formula | undefined => {
    const written = doc.optional(input, key);
    return written && formulaIn(written, 'number', `"${key}"`, symbols);
  };
  return {
    kind: 'input',
    at: field.keyAt,
    into,
    prompt: prompt && templateIn(prompt, symbols),
    min: bound('min'),
    max: bound('max'),
    whole: input.whole ?? true,
    examples: doc.items(input.examples).map((example) => example.text),
  };
}
