import { remembered } from '../../base/maps.js';
import { asTyped, parseNumber } from '../../base/numbers.js';
import type { Value } from '../../base/values.js';
import { type Bounds, optionsOf, tidied, valueTyped } from '../../runtime/inputs.js';
import type { Move } from '../../runtime/moves.js';
import type { CompiledStory, InputNode } from '../../story/model.js';
import { casingsOf } from './casings.js';
import type { Liveness } from './liveness.js';

export const MOST_ANSWERS_TRIED = 1000;
const MOST_REMEMBERED = 200;

type TypedValue = Extract<Move, { kind: 'value' }> & { readonly line: string };

export interface Answers {
  /** Each with the line that gives it. */
  readonly moves: readonly TypedValue[];
  /**
   * `every`: all that can be typed, or one where the answer steers nothing.
   * `alike`: one of each kind that the story tells apart. `some`: only samples.
   */
  readonly coverage: 'every' | 'alike' | 'some';
}

interface Tests {
  readonly literals: Value[];
  readonly areEqualities: boolean;
}

/** What an answer is tested against, following it through plain copies. */
function testsOf(slot: number, { uses }: Liveness): Tests {
  const literals = new Set<Value>();
  const slots = new Set([slot]);
  let areEqualities = true;
  for (const holder of slots) {
    for (const read of uses.get(holder) ?? []) {
      if (read.use === 'copy') slots.add(read.into);
      else areEqualities &&= read.use === 'compare' && (read.operator === '==' || read.operator === '!=');
      if (read.use === 'compare') literals.add(read.value);
      if (read.use === 'any' && read.hint !== undefined) literals.add(read.hint);
    }
  }
  return { literals: [...literals], areEqualities };
}

const MADE_UP = 'something else';
const MOST_CASINGS_TRIED = 2000;
/** It shows as nothing, and makes play look for the story's spelling of an answer that it would have left alone. */
const INVISIBLE = '\u200b';

export const looksMadeUp = (line: string): boolean => line.replace(/!+$/, '') === MADE_UP;

/** Texts that differ in this differ in every test by `==`, after any `lower` and `trim`. */
const coreOf = (text: Value | undefined): string => String(text).trim().toLowerCase();

interface Samples {
  readonly lines: readonly string[];
  readonly coverage: Answers['coverage'];
}

/** Lines for each kind of text that the tests tell apart, by what `typed` makes of them. */
function textSamples(input: InputNode, tests: Tests, typed: (line: string) => Value | undefined): Samples {
  const literals = tests.literals.filter((literal) => typeof literal === 'string');
  const named = new Set(literals.map((text) => text.trim()));
  const cores = new Set(literals.map(coreOf));
  const lines = [...named, ...cores];
  let isComplete = tests.areEqualities;
  for (const core of cores) {
    // One casing that no literal has stands for all the others.
    let tries = 0;
    for (const casing of casingsOf(core)) {
      const isFree = casing !== core && !named.has(casing) && coreOf(typed(casing)) === core;
      if (isFree) lines.push(casing);
      else isComplete &&= ++tries < MOST_CASINGS_TRIED;
      if (isFree || tries >= MOST_CASINGS_TRIED) break;
    }
  }
  // The story's spelling may have space around it, which no line keeps by itself.
  const isPadded = (line: string): boolean => /^\s|\s$/.test(String(typed(line)));
  let other = MADE_UP;
  while (cores.has(coreOf(typed(other)))) other += '!';
  return {
    lines: [
      ...input.examples,
      ...lines,
      other,
      ...(tests.areEqualities ? [] : ['']),
      ...lines.map((line) => line + INVISIBLE).filter(isPadded),
    ],
    coverage: isComplete ? 'alike' : 'some',
  };
}

function numberSamples(input: InputNode, { min, max, whole }: Bounds, { literals }: Tests): string[] {
  const numbers = literals.filter((literal) => typeof literal === 'number');
  const marks = [...numbers, min, max, input.slot.min, input.slot.max, 0].filter(Number.isFinite).sort((a, b) => a - b);
  const between = marks.slice(1).map((mark, index) => (mark + (marks[index] ?? mark)) / 2);
  const near = marks.flatMap((mark) => [mark, Math.floor(mark) + 1, Math.ceil(mark) - 1]);
  return [...input.examples.flatMap((example) => parseNumber(example) ?? []), ...near, ...(whole ? [] : between)]
    .filter((value) => value >= min && value <= max && (!whole || Number.isInteger(value)))
    .map(asTyped);
}

/** The answers that the search gives to an input. */
export class Sampler {
  private readonly tests = new Map<number, Tests>();
  private readonly answers = new Map<string, Answers>();

  constructor(
    private readonly story: CompiledStory,
    private readonly liveness: Liveness,
  ) {}

  answersTo(input: InputNode, bounds: Bounds): Answers {
    if (this.answers.size > MOST_REMEMBERED) this.answers.clear();
    return remembered(this.answers, `${input.id} ${bounds.min} ${bounds.max} ${bounds.whole}`, () =>
      this.sample(input, bounds),
    );
  }

  private sample(input: InputNode, bounds: Bounds): Answers {
    const steers = this.liveness.matters(input, input.slot.index);
    const { lines, coverage } = this.distinctLines(input, bounds, steers);
    const moves = new Map<Value, TypedValue>();
    for (const line of lines) {
      const value = this.valueOf(line, input, bounds);
      if (value === undefined || moves.has(value)) continue;
      moves.set(value, { kind: 'value', input, value, line: tidied(line) });
      if (!steers) break;
    }
    return { moves: [...moves.values()], coverage: steers ? coverage : 'every' };
  }

  private valueOf(line: string, input: InputNode, bounds: Bounds): Value | undefined {
    const reading = valueTyped(line, input, bounds, this.story);
    return 'value' in reading ? reading.value : undefined;
  }

  private distinctLines(input: InputNode, bounds: Bounds, steers: boolean): Samples {
    const { slot } = input;
    const options = optionsOf(slot, this.story.words);
    // A story may give "yes" and "no" one word; the English ones still tell them apart.
    if (options) return { lines: slot.type === 'boolean' ? [...options, 'true', 'false'] : options, coverage: 'every' };
    const count = bounds.max - bounds.min + 1;
    if (slot.type === 'number' && steers && (bounds.whole ? count <= MOST_ANSWERS_TRIED : count === 1)) {
      return { lines: Array.from({ length: count }, (_, index) => asTyped(bounds.min + index)), coverage: 'every' };
    }
    const tests = remembered(this.tests, slot.index, () => testsOf(slot.index, this.liveness));
    if (slot.type === 'text') return textSamples(input, tests, (line) => this.valueOf(line, input, bounds));
    return { lines: numberSamples(input, bounds, tests), coverage: tests.areEqualities ? 'alike' : 'some' };
  }
}
