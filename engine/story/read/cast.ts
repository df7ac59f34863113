import type * as Written from '../../../schemas/generated/story.js';
import { isText } from '../../../schemas/generated/story.js';
import { storySchema } from '../../../schemas/story-schema.js';
import { respelling } from '../../base/problem.js';
import { capitalised, nearest, quoted } from '../../base/wording.js';
import { explainUnknownKey, isMisplaced, keyMeantBy } from '../../validation/messages.js';
import type { Field } from '../../yaml/document.js';
import { asMeant, writeReplacing } from '../../yaml/rewrite.js';
import { COLOURS, type Manner } from '../text.js';
import { isNewName } from './declarations.js';
import { templateIn } from './expressions.js';
import { fileIn } from './media.js';
import type { Symbols } from './symbols.js';

const KEYS = {
  paragraph: Object.keys(storySchema.definitions.text.properties),
  beat: Object.keys(storySchema.definitions.beat.properties),
};

/** Comes after every other declaration, since a name that is shown may use any of them. */
export function declareSpeaker(field: Field<Written.Speaker>, symbols: Symbols): void {
  const { doc, key: name, keyAt: at, value } = field;
  const { cast } = symbols;
  if (KEYS.beat.includes(name)) {
    const owner = KEYS.paragraph.includes(name) ? 'paragraph' : 'beat';
    const advice = 'Give the speaker another name here. The name that is shown can be anything.';
    symbols.report('schema', at, `${quoted(name)} is a key of every ${owner}, so it cannot name a speaker.\n${advice}`);
    return;
  }
  if (!isNewName('speaker', field, cast.get(name), symbols)) return;
  const written = typeof value === 'object' ? value : undefined;
  const portrait = written && doc.optional(written, 'portrait');
  cast.set(name, {
    name,
    at,
    shownName: templateIn(written ? doc.required(written, 'name') : field, symbols),
    colour: written?.colour ?? COLOURS[cast.size % (COLOURS.length - 1)] ?? 'cyan',
    portrait: portrait && fileIn(portrait, 'picture', symbols),
  });
}

function reportSpeaker({ key, keyAt, at, value }: Field, isAlone: boolean, symbols: Symbols): void {
  const names = [...symbols.cast.keys()];
  const near = nearest(key, names);
  const whole = { ...keyAt, end: at.end };
  const source = at.file.text.slice(whole.start, whole.end);
  const asProse = isAlone && typeof value !== 'object' && !source.includes('\n') ? asMeant(source, false) : undefined;
  const advice = near
    ? [`Did you mean ${quoted(near)}?`]
    : [
        `For a speaker, add a line under "cast" at the top of the story: ${key}: ${capitalised(key)}`,
        ...(asProse ? [`Or is it plain prose? ${writeReplacing(whole, asProse)}`] : []),
      ];
  const fix =
    respelling(key, names, keyAt) ?? (asProse && names.length === 0 ? { at: whole, text: asProse } : undefined);
  symbols.report('unknown-name', keyAt, [`There is no speaker ${quoted(key)}.`, ...advice].join('\n'), fix);
}

/** The schema takes any other key for a speaker's, so a misspelt key is told from an undeclared speaker here. */
function reportStranger(field: Field, mapping: object, sort: keyof typeof KEYS, symbols: Symbols): void {
  const { doc, key, keyAt, at, value } = field;
  symbols.unread.push(doc.file.text.slice(at.start, at.end));
  doc.damaged.add(mapping);
  const isAlone = Object.keys(mapping).length === 1;
  const meant = keyMeantBy(key, KEYS[sort], mapping);
  const isSentence = typeof value === 'string' && /\s|[.!?]$/.test(value);
  const isLikeKey =
    meant !== undefined &&
    (!isSentence || (meant.length > 3 && key === key.toLowerCase()) || key.toLowerCase() === meant);
  const isLikeSpeech = isAlone || isSentence;
  const isKey = isMisplaced(key, KEYS[sort]) || KEYS.beat.includes(key) || isLikeKey || !isLikeSpeech;
  if (isKey && !nearest(key, symbols.cast.keys())) {
    const message = explainUnknownKey(key, KEYS[sort], mapping, `This ${sort}`);
    symbols.report('schema', keyAt, message, meant === undefined ? undefined : { at: keyAt, text: meant });
  } else if (symbols.knowsAllNames) reportSpeaker(field, isAlone, symbols);
}

export interface Speech extends Pick<Manner, 'speaker' | 'mention'> {
  readonly field: Field<Written.Text>;
}

/** What stands under speakers' names in a paragraph or a beat. Any other key that it cannot have is reported. */
export function speechesIn(
  { doc }: Field,
  mapping: Readonly<Record<string, unknown>>,
  sort: keyof typeof KEYS,
  symbols: Symbols,
): Speech[] {
  if (Object.keys(mapping).every((key) => KEYS[sort].includes(key))) return [];
  return doc.entries(mapping).flatMap((field): Speech | [] => {
    const { key: name, keyAt: at, value } = field;
    const speaker = symbols.cast.get(name);
    if (speaker && isText(value))
      return { speaker, mention: { names: 'speaker', name, site: { at } }, field: field.holding(value) };
    if (!KEYS[sort].includes(name)) reportStranger(field, mapping, sort, symbols);
    return [];
  });
}
