import { findTyped, typedNumber, typingKey } from '../base/keyboards.js';
import { limits } from '../base/limits.js';
import { inLocale, localeOf } from '../base/locale.js';
import { display } from '../base/numbers.js';
import { Fault } from '../base/problem.js';
import { canonical, type Value } from '../base/values.js';
import { folded, printable } from '../base/wording.js';
import type { Slot } from '../expr/scope.js';
import { tryRisks } from '../expr/template.js';
import type { CompiledStory, InputNode } from '../story/model.js';
import type { Words } from '../story/words.js';
import type { World } from './world.js';

export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export type Reading = { readonly value: Value } | { readonly complaint: string };

/** Undefined if no answer lies between the two. */
export function fitting(low: number, high: number, whole: boolean): Bounds | undefined {
  const [min, max] = whole ? [Math.ceil(low) + 0, Math.floor(high) + 0] : [low, high];
  return min <= max ? { min, max, whole } : undefined;
}

/** What an input accepts now. Fails where asking it would. */
export function boundsOf(input: InputNode, world: World): Bounds {
  tryRisks(input.prompt, world);
  const { slot, whole } = input;
  const [low, high] = [input.min?.number(world) ?? slot.min, input.max?.number(world) ?? slot.max];
  const bounds = fitting(low, high, whole);
  if (bounds) return bounds;
  const message = `No answer fits this input: its min is ${display(low)} and its max is ${display(high)}.`;
  throw new Fault('runtime-error', `${message}\nGo to this scene only when there is something to answer.`, input.at);
}

/** The answers of an input that takes only certain words. */
export function optionsOf(slot: Slot, words: Words): readonly string[] | undefined {
  if (slot.type === 'boolean') return [words.say('yes') || 'yes', words.say('no') || 'no'];
  return slot.values?.map((value) => slot.shown?.get(value) || value);
}

function readNumber(line: string, { min, max, whole }: Bounds, words: Words): Reading {
  const value = typedNumber(line, { whole });
  if (value === undefined || (whole && !Number.isInteger(value)))
    return { complaint: words.say(whole ? 'whole' : 'number') };
  if (value >= min && value <= max) return { value };
  const shown = (bound: number): string => inLocale(display(bound), localeOf(words.language));
  if (!Number.isFinite(max)) return { complaint: words.say('at_least', { min: shown(min) }) };
  if (!Number.isFinite(min)) return { complaint: words.say('at_most', { max: shown(max) }) };
  return { complaint: words.say('between', { min: shown(min), max: shown(max) }) };
}

function readTruth(line: string, options: readonly string[]): boolean | undefined {
  const typed = folded(line);
  const own = options.map(folded);
  if (own.includes(typed)) return typed === own[0];
  const initials = own.map((word) => word.charAt(0));
  if (initials[0] !== initials[1] && initials.includes(typed)) return typed === initials[0];
  if (/^(?:y|yes|true|n|no|false)$/.test(typed)) return /^[yt]/.test(typed);
  const alike = findTyped(options, line) ?? options.find((option) => typingKey(option) === typingKey(line));
  return alike === undefined ? undefined : alike === options[0];
}

/** One of a variable's values, by the text that is shown for it or by its name. A name that is typed exactly comes first. */
function readValue(line: string, options: readonly string[], { values = [] }: Slot): string | undefined {
  if (values.includes(line)) return line;
  const shown = findTyped(options, line);
  return shown === undefined ? findTyped(values, line) : values[options.indexOf(shown)];
}

/** A typed line as a value for a variable, or why it will not do. */
export function readAnswer(line: string, slot: Slot, bounds: Bounds, words: Words): Reading {
  if (line.length > limits.textLength) return { complaint: words.say('too_long') };
  if (slot.type === 'number') return readNumber(line, bounds, words);
  const text = canonical(line.trim());
  const options = optionsOf(slot, words);
  if (!options) return { value: printable(text) };
  const value = slot.type === 'boolean' ? readTruth(text, options) : readValue(text, options, slot);
  return value === undefined ? { complaint: words.say('one_of', { options: options.join(', ') }) } : { value };
}

/** What a player's line is taken to say: one line, with no space around it. */
export const tidied = (typed: string): string => typed.replace(/[\r\n]+/g, ' ').trim();

/** The one way from a typed line to the value that an input stores. Play and the provers both take it. */
export function valueTyped(typed: string, { slot }: InputNode, bounds: Bounds, story: CompiledStory): Reading {
  const line = tidied(typed);
  const reading = readAnswer(line, slot, bounds, story.words);
  if ('value' in reading)
    return slot.type === 'text' && !slot.values ? { value: story.spellings.of(String(reading.value)) } : reading;
  // A translation also takes the story's own words, but complains in its own.
  const { original } = story;
  const inOriginal = original && readAnswer(line, original.slots[slot.index] ?? slot, bounds, original.words);
  return inOriginal && 'value' in inOriginal ? inOriginal : reading;
}
