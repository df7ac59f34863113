// Reads what a scene and a beat have in common.
import type * as Written from '../../../schemas/generated/story.js';
import { listed, oneLine, printable, quoted } from '../../base/wording.js';
import type { Formula } from '../../expr/formula.js';
import { formulasOf, type Template } from '../../expr/template.js';
import type { Field } from '../../yaml/document.js';
import type { Body, Input, Text } from '../tree.js';
import { effectsIn } from './effects.js';
import { formulaIn, templateIn } from './expressions.js';
import { minigameIn } from './minigame.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';
import { joined, lineIn, pageIn } from './text.js';

type BodyField = Field<Written.Scene>;

function fixedTextOf({ parts }: Template): string | undefined {
  return formulasOf(parts).length === 0 ? printable(oneLine(parts.map(({ content }) => content).join(''))) : undefined;
}

export function bodyIn(field: BodyField, sort: 'scene' | 'beat', text: () => Text, steps: StepReader): Body {
  const { doc, value: written } = field;
  const { symbols } = steps;
  checkCombination(field, sort, steps);
  const effects = effectsIn(doc.optional(written, 'do'), symbols);
  const title = lineIn('title', doc.optional(written, 'title'), symbols);
  return {
    at: field.keyAt,
    page: pageIn(doc.optional(written, 'page'), symbols),
    mayDoom: written.may_doom === true,
    effects,
    title: title.kind === 'title' ? fixedTextOf(title.template) : undefined,
    text: joined([title, text()]),
    isDamaged: field.at.broken || doc.damaged.has(written),
    question: questionIn(field, steps),
    ending: written.ending,
    ...steps.sequel(field, written),
  };
}

function checkCombination(field: BodyField, sort: 'scene' | 'beat', steps: StepReader): void {
  const { doc, value: scene } = field;
  const present = <Key extends keyof Written.Scene>(...keys: Key[]): Key[] =>
    keys.filter((key) => scene[key] !== undefined && scene[key] !== false);
  const report = (key: keyof Written.Scene, message: string): void =>
    steps.symbols.report('schema', doc.required(scene, key).keyAt, message);
  // An ending is what beats lead to. Straight after a scene's question, it is more likely a slip.
  const questions = present(
    'choices',
    'input',
    'type',
    ...(sort === 'scene' && !scene.then ? ['ending' as const] : []),
  );
  if (questions[1]) {
    const keys = listed(questions.map((key) => `"${key}"`));
    const advice = sort === 'scene' ? 'Move the later one to a beat under "then".' : 'Split it into two beats.';
    report(questions[1], `This ${sort} has ${keys}, but can ask one question or end, not more.\n${advice}`);
  }
  for (const key of scene.ending ? present('goto', 'draw', 'return') : []) {
    report(key, `Nothing comes after an ending, so this "${key}" is never taken.\nRemove one of the two.`);
  }
  for (const key of scene.room ? present('input', 'type', 'ending') : [])
    report(key, `A room offers choices, so it cannot have "${key}".\nMove that to a scene of its own, and "goto" it.`);
  for (const key of scene.choices || scene.room ? [] : present('otherwise', 'invalid', 'ask', 'repeat'))
    steps.needsChoices(field, scene, key);
  for (const key of scene.type !== undefined || doc.damaged.has(scene) ? [] : present('into', 'outcomes')) {
    report(
      key,
      `"${key}" works only beside "type".\n${key === 'into' && scene.input ? 'Indent it under "input".' : 'Name the minigame.'}`,
    );
  }
}

function questionIn(field: BodyField, steps: StepReader): Body['question'] {
  const { doc, value: scene } = field;
  const { symbols } = steps;
  const [invalid, input] = [doc.optional(scene, 'invalid'), doc.optional(scene, 'input')];
  if (scene.choices || scene.room) return steps.menu(field, scene, field.keyAt, invalid && steps.sceneNamed(invalid));
  if (scene.type === undefined) return input && inputIn(input, symbols);
  const game = minigameIn(field, steps);
  symbols.minigames.set(game, symbols.scene);
  return game;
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
