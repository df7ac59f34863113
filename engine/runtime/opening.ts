import { display } from '../base/numbers.js';
import { canonical, type Value } from '../base/values.js';
import { listed, nearest, quoted, suggestion } from '../base/wording.js';
import { fullName } from '../story/full-name.js';
import type { CompiledStory } from '../story/model.js';
import { isOwnSlot } from '../story/slots.js';
import { type Word, Words } from '../story/words.js';
import { readAnswer } from './inputs.js';
import { cellOf, type World } from './world.js';

/** How a game begins, where that differs from the story's own start. */
export interface Opening {
  /** The scene to begin in. */
  readonly at?: string;
  /** Start values for variables. Text is read as a player's answer would be, so "3" sets a number. */
  readonly set?: Readonly<Record<string, Value>>;
}

/** An opening that names no such scene or variable, or gives a value that does not fit. */
export class OpeningError extends Error {}

/** The complaints about an answer, put to someone who gave a flag. */
const ADVICE = new Words(
  'en',
  new Map<Word, string>([
    ['number', 'Use a number.'],
    ['between', 'Use a number from {min} to {max}.'],
    ['at_least', 'Use a number that is at least {min}.'],
    ['at_most', 'Use a number that is at most {max}.'],
    ['one_of', 'Use one of: {options}.'],
  ]),
);

function settingFor(story: CompiledStory, name: string, given: Value): [slot: number, value: Value] {
  const { vars } = story.slotsByName;
  const slot = vars.get(canonical(name));
  if (!slot || isOwnSlot(name)) {
    const names = [...vars.keys(), ...story.sets.keys()].filter((other) => !isOwnSlot(other));
    const known = names.length > 0 ? `Its variables are ${listed(names, 'and', 100)}.` : 'It has none.';
    const near = nearest(name, names) === undefined ? '' : `${suggestion(name, names)} `;
    throw new OpeningError(`The story has no variable ${quoted(name)} to set. ${near}${known}`);
  }
  const typed = typeof given === 'number' ? display(given) : String(given);
  const reading = readAnswer(typed, slot, { min: slot.min, max: slot.max, whole: false }, ADVICE);
  if ('value' in reading)
    return [slot.index, typeof given === 'number' && slot.type === 'number' ? given : reading.value];
  const complaint = slot.type === 'boolean' ? 'Use true or false.' : reading.complaint;
  throw new OpeningError(`${quoted(name)} cannot be set to ${quoted(typed)}. ${complaint}`);
}

/** A set is given as its members, with commas or spaces between them. */
function settingsFor(story: CompiledStory, name: string, given: Value): [slot: number, value: Value][] {
  const members = story.sets.get(canonical(name));
  if (!members) return [settingFor(story, name, given)];
  const wanted: string[] = canonical(String(given)).match(/[^\s,[\]]+/g) ?? [];
  const unknown = wanted.find((member) => !members.has(member));
  if (unknown !== undefined)
    throw new OpeningError(
      `The set ${quoted(name)} has no member ${quoted(unknown)}. ${suggestion(unknown, [...members.keys()])}`,
    );
  return [...members].map(([member, { slot }]) => [slot.index, wanted.includes(member)]);
}

/** Puts a fresh world at the opening. */
export function applyOpening({ at, set = {} }: Opening, world: World): void {
  const { story } = world;
  for (const [name, given] of Object.entries(set)) {
    for (const [slot, value] of settingsFor(story, name, given)) world.put(slot, cellOf(value));
  }
  const scene = at === undefined ? story.start : story.scenes.get(fullName(at, story.scenes.keys()));
  if (!scene) {
    throw new OpeningError(
      `The story has no scene ${quoted(at ?? '')}. ${suggestion(at ?? '', [...story.scenes.keys()])}`,
    );
  }
  world.moveTo(scene.entry, undefined);
}
