import { type GetTextTranslation, type GetTextTranslationRecord, po } from 'gettext-parser';
import { HINTS, type Key, nameOf, type Original } from '../../translation/catalogue.js';
import { Forerunners } from '../../translation/forerunners.js';
import type { PoEntry, PoFile } from './read.js';

const textsOf = ({ text, plural }: PoEntry): readonly string[] => plural?.texts ?? [text];
const isTranslated = (entry: PoEntry): boolean => textsOf(entry).some((text) => text.trim() !== '');
const hasWork = (entry: PoEntry): boolean =>
  isTranslated(entry) || !entry.notes.every(isHint) || entry.flags.some((flag) => flag !== 'fuzzy');

const isHint = (note: string): boolean => Object.values(HINTS).some((hint) => note.startsWith(`#. ${hint}`));

const asNote = (text: string): string => `# Also translated as: ${JSON.stringify(text)}`;

/** Gettext allows one entry for a text, obsolete or not. The live one leads if it is translated; the rest become its notes. */
function merged(entry: PoEntry, other: PoEntry): PoEntry {
  const rank = (one: PoEntry): number => 2 * Number(isTranslated(one)) + Number(!one.isObsolete);
  const [first, second] = rank(entry) > rank(other) ? [entry, other] : [other, entry];
  const texts = textsOf(second).filter((text) => text.trim() !== '' && !textsOf(first).includes(text));
  return {
    ...first,
    notes: [...first.notes, ...second.notes.filter((note) => !first.notes.includes(note)), ...texts.map(asNote)],
    flags: [...new Set([...first.flags, ...second.flags.filter((flag) => flag !== 'fuzzy')])],
  };
}

/** The library starts each of a translator's lines with "# ". Notes have their own start, so that is taken off at the end. */
const commentsOf = ({ notes, flags, previous }: Pick<PoEntry, 'notes' | 'flags' | 'previous'>) => ({
  translator: notes.join('\n'),
  flag: flags.join(', '),
  previous,
});

function asItWas(entry: PoEntry): GetTextTranslation {
  const { context, source, plural } = entry;
  return {
    msgctxt: context,
    msgid: source,
    msgid_plural: plural?.source,
    msgstr: [...textsOf(entry)],
    comments: commentsOf(entry),
  };
}

function message({ context, source }: Key, old: PoEntry | undefined, isGuess: boolean): GetTextTranslation {
  if (!old) return { msgctxt: context, msgid: source, msgstr: [''] };
  const isDoubtful = (isGuess || old.plural !== undefined) && isTranslated(old) && !old.isFuzzy;
  // An entry that is still fuzzy was translated from the text before its last one.
  const previous = isDoubtful ? undefined : old.previous;
  const comments = commentsOf({
    notes: [...old.notes, ...textsOf(old).slice(1).filter(Boolean).map(asNote)],
    flags: isDoubtful ? ['fuzzy', ...old.flags] : old.flags,
    previous:
      previous ??
      (isGuess && isTranslated(old) && old.source !== source ? `msgid ${JSON.stringify(old.source)}` : undefined),
  });
  // Gettext refuses a line break at either end of one side alone.
  return { msgctxt: context, msgid: source, msgstr: [old.text.replace(/^\n+|\n+$/g, '')], comments };
}

function tableOf(messages: readonly GetTextTranslation[]): GetTextTranslationRecord {
  const table: GetTextTranslationRecord = Object.create(null);
  for (const one of messages) {
    const context = table[one.msgctxt ?? ''] ?? Object.create(null);
    context[one.msgid] = one;
    table[one.msgctxt ?? ''] = context;
  }
  return table;
}

/** The lines that stand at an entry's `span`. */
export function bodyOf(entry: PoEntry): string {
  const table = tableOf([{ ...asItWas(entry), comments: undefined }]);
  const [translations, obsolete] = entry.isObsolete ? [{}, table] : [table, {}];
  const text = po.compile({ charset: 'utf-8', headers: {}, translations, obsolete }).toString().trimEnd();
  return text.split('\n\n').at(-1) ?? '';
}

interface Update {
  readonly title: string;
  readonly language: string;
  readonly originals: readonly Original[];
  /** Where a text is written, as `file:line`. */
  reference(original: Original): string | undefined;
}

/** The file for the story as it now is. No work is lost: an entry whose text is gone stays as an obsolete one. */
export function updatedPo(old: PoFile, { title, language, originals, reference }: Update): string {
  const known = new Map<string, PoEntry>();
  for (const entry of old.entries) {
    const other = known.get(nameOf(entry));
    if (hasWork(entry) || !entry.isObsolete) known.set(nameOf(entry), other ? merged(other, entry) : entry);
  }
  const listed = new Set(old.entries.filter(({ isObsolete }) => !isObsolete).map(nameOf));
  const present = new Set(originals.map(nameOf));
  const left = [...known.values()].filter((entry) => hasWork(entry) && !present.has(nameOf(entry)));
  const [translated, noted] = [
    new Forerunners(left.filter(isTranslated)),
    new Forerunners(left.filter((entry) => !isTranslated(entry))),
  ];
  const equals = new Map([...known.values()].filter(({ text }) => text !== '').map((entry) => [entry.source, entry]));
  const carried = new Set<PoEntry | undefined>();
  const messages = originals.map((original) => {
    const own = known.get(nameOf(original));
    const isNew = !own && !listed.has(nameOf(original));
    const guess = isNew ? (translated.of(original) ?? equals.get(original.source) ?? noted.of(original)) : undefined;
    carried.add(guess);
    const made = message(original, own ?? guess, guess !== undefined);
    const notes = made.comments?.translator?.split('\n').filter((note) => note !== '' && !isHint(note)) ?? [];
    const translator = [...notes, ...(original.hint ? [`#. ${original.hint}`] : [])].join('\n');
    return { ...made, comments: { ...made.comments, translator, reference: reference(original) } };
  });
  const obsolete = left.filter((entry) => !carried.has(entry)).map(asItWas);
  const headers = {
    'Project-Id-Version': title,
    'PO-Revision-Date': `${new Date().toISOString().slice(0, 16).replace('T', ' ')}+0000`,
    'Last-Translator': '',
    'Language-Team': '',
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    ...old.headers,
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  };
  const order = new Map<GetTextTranslation, number>([...messages, ...obsolete].map((one, index) => [one, index]));
  const table = {
    charset: 'utf-8',
    headers,
    translations: tableOf([{ msgid: '', msgstr: [''], comments: old.header && commentsOf(old.header) }, ...messages]),
    obsolete: tableOf(obsolete),
  };
  const text = po.compile(table, { sort: (a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0) }).toString();
  const whole = `${text.trimEnd().replace(/^# (?=#)/gm, '')}\n\n${old.closing.join('\n')}`;
  return `${whole.trimEnd()}\n`.replaceAll('\n', old.lineEnd);
}
