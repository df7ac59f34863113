import type { ErrorObject } from 'ajv';
import { isRecord } from '../base/json.js';
import { numberForms } from '../base/keyboards.js';
import { listed, nearest, quoted } from '../base/wording.js';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list (each entry after a dash)',
  object: 'a mapping (key: value lines)',
};

const BOUNDS: Readonly<Record<string, string>> = { '>=': 'at least', '<=': 'at most', '>': 'above', '<': 'below' };

/** Keys that authors bring from other engines, or reach for by habit. */
const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = {
  goto: ['next', 'go', 'to', 'target', 'then', 'jump', 'scene'],
  text: ['label', 'description', 'body', 'say', 'then'],
  say: ['text', 'response'],
  choices: ['options', 'actions'],
  if: ['when', 'condition', 'requires'],
  do: ['set', 'effect', 'effects'],
  vars: ['variables'],
  then: ['beats', 'gather', 'steps', 'after', 'afterwards', 'continue'],
  cast: ['speakers', 'characters', 'people', 'actors'],
  colour: ['color'],
  portrait: ['image', 'picture', 'avatar'],
  join: ['glue', 'append', 'inline'],
  also: ['aliases', 'alias', 'synonyms'],
  ask: ['prompt', 'question'],
  ending: ['end'],
  otherwise: ['else'],
  start: ['default', 'initial', 'value'],
  at: ['location', 'room', 'in', 'place', 'where'],
  portable: ['takeable', 'carryable'],
  members: ['set', 'list', 'items'],
  needs: ['params', 'parameters', 'args', 'arguments'],
  with: ['params', 'args', 'arguments'],
  label: ['text', 'title'],
  weight: ['chance', 'frequency', 'probability'],
};

/** Keys that belong elsewhere in a story, by a key that tells where they were written. */
const MISPLACED: readonly (readonly [beside: string, keys: readonly string[], advice: string])[] = [
  [
    'sequence',
    ['speaker', 'who', 'character'],
    'A line goes under its speaker\'s name in "cast", as in: - ida: Good evening.',
  ],
  ['scenes', ['cards'], 'A deck is made of its cards: give each of its scenes "card: {deck: NAME}".'],
  ['scenes', ['rooms'], 'A room is a scene with "room: true".'],
  ['scenes', ['sets', 'lists'], 'A set goes under "vars", as in: clues: {members: [knife, letter]}'],
  ['card', ['deck', 'weight', 'priority', 'once'], 'It goes under "card", as in: card: {deck: court, weight: 2}'],
  ['card', ['offer'], 'It goes among the "choices", as in: - offer: rumours'],
  [
    'card',
    ['items', 'contains'],
    'An item names its own room, under "items", as in: lamp: {name: the lamp, at: porch}',
  ],
  ['card', ['look', 'free'], 'It goes on a choice.'],
  ['card', ['shuffle'], 'For text, it goes under "text". For a deck, write at the top: decks: {NAME: {shuffle: true}}'],
  ['weight', ['shuffle'], 'It goes at the top of the story, as in: decks: {NAME: {shuffle: true}}'],
];

/** Advice for a list, a mapping or a word where the format has another way to say the same. */
function shapeAdvice(error: ErrorObject): string | undefined {
  const { data } = error;
  const keys = knownKeys(error);
  const [key] = pathOf(error).slice(-1);
  if (Array.isArray(data) && keys.includes('members'))
    return `For a collection, declare a set, as in: ${key}: {members: [knife, letter], start: [knife]}`;
  if (typeof data === 'string' && keys.includes('deck')) return `Name its deck, as in: card: {deck: ${data}}`;
  if (key === 'locked' && keys.includes('if') && typeof data !== 'object')
    return `Give its condition and its reason, as in:\nlocked:\n  if: ${data}\n  text: it is shut`;
  if (data === null && keys.includes('scenes')) return 'For a story to start from, run: plankwalk new my-story';
  if (error.instancePath === '/decks')
    return 'A deck is made of its cards: give each of its scenes "card: {deck: NAME}". Here it can be set to shuffle: NAME: {shuffle: true}';
  if (key === 'then' && typeof data === 'string')
    return `To go to a scene, write "goto" instead. For a beat of text, put it on a line of its own, after a dash.`;
  if (error.instancePath === '/flags') return 'List the names alone, as in: flags: [noble, sworn]. Each starts false.';
  return undefined;
}

function knownKeys({ parentSchema }: ErrorObject): string[] {
  return isRecord(parentSchema?.properties) ? Object.keys(parentSchema.properties) : [];
}

const misplacedAdvice = (typed: string, known: readonly string[]): string | undefined =>
  MISPLACED.find(([beside, keys]) => known.includes(beside) && keys.includes(typed))?.[2];

/** The key of `mapping` that an unknown one was probably meant to be. */
export function keyMeantBy(typed: string, known: readonly string[], mapping: unknown): string | undefined {
  if (misplacedAdvice(typed, known)) return undefined;
  const free = known.filter((key) => !(isRecord(mapping) && key in mapping));
  return (
    nearest(typed, free) ?? free.find((key) => Object.hasOwn(OTHER_WORDS, key) && OTHER_WORDS[key]?.includes(typed))
  );
}

export const intendedKey = (error: ErrorObject): string | undefined =>
  keyMeantBy(String(error.params.additionalProperty), knownKeys(error), error.data);

export const isMisplaced = (typed: string, known: readonly string[]): boolean =>
  misplacedAdvice(typed, known) !== undefined;

export function explainUnknownKey(typed: string, keys: readonly string[], mapping: unknown, subject: string): string {
  if (typed === 'ending' && keys.includes('goto') && !keys.includes('ending'))
    return `${subject} cannot have an "ending"; only a scene or a beat can.\nMake a scene for the ending, and "goto" it.`;
  const meant = keyMeantBy(typed, keys, mapping) ?? nearest(typed, keys);
  const choices = keys.length > 0 ? `It takes ${listed(keys, 'or', 40)}.` : 'It takes none.';
  const advice = meant ? `Did you mean "${meant}"?` : `${choices} If the key belongs elsewhere, check its indentation.`;
  return `${subject} has the unknown key ${quoted(typed)}.\n${misplacedAdvice(typed, keys) ?? advice}`;
}

function describeValue(value: unknown): string {
  if (value === null) return 'is empty';
  if (Array.isArray(value)) return 'is a list';
  if (typeof value === 'object') return 'is a mapping';
  return `is ${typeof value === 'string' ? quoted(value) : String(value)}`;
}

function typeAdvice(error: ErrorObject, types: readonly string[]): string {
  const { data } = error;
  const keys = knownKeys(error);
  const shape = shapeAdvice(error);
  if (shape) return shape;
  if (typeof data === 'string' && /^[a-z_]+[:：]\S/.test(data))
    return 'A key needs a plain colon and a space after it.';
  if (typeof data === 'string' && types.includes('boolean')) {
    return `Write ${/^(?:no?|off|false)$/i.test(data) ? 'false' : 'true'}, in small letters and with no quotes.`;
  }
  const isNumeric = typeof data === 'string' && types.some((type) => type === 'number' || type === 'integer');
  const forms = isNumeric ? numberForms(data).join(' or ') : '';
  if (forms) return forms === data ? 'Write it in plain digits, without quotes.' : `Write ${forms}.`;
  if (typeof data === 'string' && keys.includes('text')) return `Start it with its key, as in: text: ${quoted(data)}`;
  if (isRecord(data) && types.includes('array')) return 'Put a dash before each entry.';
  if (Array.isArray(data) && types.includes('object')) return 'Write it as key: value lines, with no dashes or [ ].';
  if (typeof data === 'object' && data && types.includes('string'))
    return 'If the brackets are part of it, put it in quotes.';
  return keys.length > 0 ? `It takes ${listed(keys, 'or', 20)}.` : '';
}

/** An ajv error in an author's words. `subject` names the value, as in `"once"` or `This choice`. */
export function explainSchemaError(error: ErrorObject, subject: string): string {
  const { keyword, params, data, schema } = error;
  switch (keyword) {
    case 'additionalProperties':
      return explainUnknownKey(String(params.additionalProperty), knownKeys(error), data, subject);
    case 'required':
      if (params.missingProperty === 'title' && knownKeys(error).includes('scenes'))
        return `${subject} needs "title".\nAdd a line that starts "title:". If a story includes this file, name that story instead.`;
      return `${subject} needs "${params.missingProperty}".\nAdd a line that starts "${params.missingProperty}:".`;
    case 'type': {
      const types = String(params.type).split(',');
      const shown = types.filter((type) => !(types.includes('string') && (type === 'number' || type === 'boolean')));
      const wanted = listed(
        shown.flatMap((type) => KINDS[type] ?? []),
        'or',
      );
      return `${subject} must be ${wanted}, but ${describeValue(data)}.\n${typeAdvice(error, shown)}`;
    }
    case 'enum': {
      const allowed: string[] = Array.isArray(schema) ? schema.map(String) : [];
      const near = typeof data === 'string' ? nearest(data, allowed) : undefined;
      return `${subject} must be ${listed(allowed, 'or')}, but ${describeValue(data)}.\n${near ? `Did you mean "${near}"?` : ''}`;
    }
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return `${subject} must be ${BOUNDS[params.comparison]} ${params.limit}, but ${describeValue(data)}.`;
    default:
      if (isRecord(schema) && typeof schema.description === 'string') return schema.description;
      return `${subject} ${error.message?.replace('NOT', 'not') ?? 'is not allowed'}.`;
  }
}

export function pathOf({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** A value of the wrong type also fails every other test of it; only the first is worth saying. */
export function withoutEchoes(errors: readonly ErrorObject[]): ErrorObject[] {
  const mistyped = new Set(errors.filter((error) => error.keyword === 'type').map((error) => error.instancePath));
  // The error of an `if` only repeats that its branch has one.
  return errors.filter(
    ({ keyword, instancePath }) => keyword === 'type' || (keyword !== 'if' && !mistyped.has(instancePath)),
  );
}
