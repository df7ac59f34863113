import type * as Written from '../../../schemas/generated/story.js';
import { listed, oneLine, printable } from '../../base/wording.js';
import { anyOf } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import { VARYINGS } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { ownTemplate } from '../../expr/template.js';
import { type Expression, named, valueIn } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import { type Condition, type Manner, NO_TEXT, type Text } from '../text.js';
import type { Remark } from '../tree.js';
import { type Speech, speechesIn } from './cast.js';
import { conditionIn, noteVarying, templateIn } from './expressions.js';
import { fileIn } from './media.js';
import { membersOf } from './naming.js';
import type { Symbols } from './symbols.js';

const VARYING = [...VARYINGS, 'random'] as const;
const FORMS = ['text', ...VARYING, 'each', 'art', 'bar', 'image', 'music', 'sound'] as const;
const CUES = ['music', 'sound', 'page'] as const;

type Paragraph = Exclude<Extract<Written.Text, object>, Written.Text[]>;
/** The keys that say what a paragraph shows, which a beat has too. */
type Form = Omit<Paragraph, 'if' | 'else' | 'page'>;

export function joined(parts: readonly Text[]): Text {
  const present = parts.filter((part) => part !== NO_TEXT);
  return present.length < 2 ? (present[0] ?? NO_TEXT) : { kind: 'list', parts: present };
}

export function lineIn(kind: 'paragraph' | 'title', field: Field | undefined, symbols: Symbols, manner?: Manner): Text {
  return field ? { kind, template: templateIn(field, symbols), manner } : NO_TEXT;
}

export function pageIn(field: Field | undefined, symbols: Symbols): Text {
  if (!field || field.value === false) return NO_TEXT;
  return { kind: 'page', label: field.value === true ? undefined : templateIn(field, symbols) };
}

export const remarkIn = (field: Field | undefined): Remark | undefined =>
  field && { at: field.at, message: printable(field.text.trim()) };

export function tagsIn({ doc }: Field, written: { tags?: Written.Scalars }): string[] {
  return doc.oneOrMany(written, 'tags').map(({ text }) => printable(oneLine(text)));
}

/** Of several paragraphs, only the first carries on the one before, and only the last runs on. */
function mannerOfNth(manner: Manner | undefined, index: number, count: number): Manner | undefined {
  const first = manner?.join && index > 0 ? { ...manner, join: undefined } : manner;
  return first?.runsOn && index < count - 1 ? { ...first, runsOn: undefined } : first;
}

export function textIn(field: Field<Written.Text> | undefined, symbols: Symbols, outer?: Manner): Text {
  if (!field || field.value === null) return NO_TEXT;
  const { value, doc } = field;
  if (Array.isArray(value))
    return joined(
      doc.items(value).map((item, index) => textIn(item, symbols, mannerOfNth(outer, index, value.length))),
    );
  if (typeof value !== 'object') return lineIn('paragraph', field, symbols, outer);
  const speeches = speechesIn(field, value, 'paragraph', symbols);
  if (!doc.damaged.has(value)) checkParagraph(field, value, speeches, symbols);
  const test = doc.optional(value, 'if');
  const condition = test
    ? conditionIn(test, symbols)
    : 'else' in value && holdingAny(doc.optional(value, 'each'), symbols);
  const yes = joined([pageIn(doc.optional(value, 'page'), symbols), formIn(field, value, speeches, symbols, outer)]);
  const no = textIn(doc.optional(value, 'else'), symbols, mannerIn(field, value, outer));
  return condition ? { kind: 'if', condition, yes, no } : joined([yes, no]);
}

/** The text of a beat, which may have any form that a paragraph may. */
export function textOfBeat(field: Field, beat: Form, symbols: Symbols): Text {
  return formIn(field, beat, speechesIn(field, beat, 'beat', symbols), symbols);
}

function checkParagraph(field: Field, form: Paragraph, speeches: readonly Speech[], symbols: Symbols): void {
  if (speeches.length === 0 && !('page' in form) && !('runs_on' in form) && !FORMS.some((key) => key in form)) {
    symbols.report('schema', field.keyAt, `This paragraph has nothing to show.\nAdd one of: ${listed(FORMS, 'or')}.`);
  } else if ('else' in form && form.if === undefined && form.each === undefined) {
    reportLoneElse(field, symbols);
  }
  for (const key of symbols.isInScreen ? CUES.filter((one) => one in form) : []) {
    const message = `Opening a screen changes nothing, so it cannot have "${key}".\nMove it to a scene's text.`;
    symbols.report('schema', field.doc.required(form, key).keyAt, message);
  }
}

export function reportLoneElse({ keyAt }: Field, symbols: Symbols): void {
  symbols.report('schema', keyAt, 'This "else" has no "if" beside it.\nAdd the condition, or remove the "else".');
}

function mannerIn(field: Field, form: Form, outer: Manner | undefined): Manner | undefined {
  if (form.join === undefined && form.runs_on === undefined && form.tags === undefined) return outer;
  const tags = [...(outer?.tags ?? []), ...tagsIn(field, form)];
  const join = form.join === 'tight' ? 'tight' : form.join ? 'spaced' : outer?.join;
  const runsOn =
    form.runs_on === 'tight' ? 'tight' : form.runs_on === undefined ? outer?.runsOn : form.runs_on === true && 'spaced';
  return { ...outer, join, runsOn, tags: tags.length > 0 ? tags : undefined };
}

function testOfSet({ name, at }: Field, test: Expression): Condition {
  return { at, source: name, formula: new Formula(named('variable', name, { at }, test)) };
}

function holdingAny(set: Field | undefined, symbols: Symbols): Condition | undefined {
  const held = set && symbols.variables.get(set.name)?.members?.map(({ slot }) => valueIn(slot));
  return held && testOfSet(set, anyOf(held, Site.of(set.at)));
}

function eachIn(set: Field, symbols: Symbols, manner: Manner | undefined): Text {
  const members = set.at.broken ? undefined : membersOf({ name: set.name, site: Site.of(set.at) }, symbols);
  const paragraphs = members?.map(({ name, at, slot, text }): Text => {
    // Saves know a text by its snippet, which is the same in every language.
    const template = { ...ownTemplate(text, at), snippet: { text: name, at } };
    const condition = { ...testOfSet(set, valueIn(slot)), source: `has(${set.name}, ${name})` };
    return { kind: 'if', condition, yes: { kind: 'paragraph', template, manner }, no: NO_TEXT };
  });
  return joined(paragraphs ?? []);
}

function barIn({ doc, value: bar }: Field<Written.Bar>, symbols: Symbols): Text {
  const name = doc.optional(bar, 'value');
  const [label, opposite] = (['label', 'opposite'] as const).map((key) => {
    const field = doc.optional(bar, key);
    return field && templateIn(field, symbols);
  });
  const value = name && !name.at.broken ? symbols.bounded(name.name, { at: name.at }) : undefined;
  if (!value && name) symbols.unread.push(name.text);
  return value && label ? { kind: 'bar', value, label, opposite } : NO_TEXT;
}

function imageIn({ doc, value: picture }: Field<Written.Picture>, symbols: Symbols): Text {
  const [file, alt] = [doc.optional(picture, 'file'), doc.optional(picture, 'alt')];
  if (!file || !alt) return NO_TEXT;
  return { kind: 'image', file: fileIn(file, 'picture', symbols), alt: templateIn(alt, symbols) };
}

function formIn(field: Field, form: Form, speeches: readonly Speech[], symbols: Symbols, outer?: Manner): Text {
  const { doc } = field;
  const used = [...FORMS.filter((key) => key in form), ...speeches.map((speech) => speech.field.key)];
  if (used.length > 1 && !doc.damaged.has(form)) {
    const message = `This paragraph has ${listed(used.map((key) => `"${key}"`))} at once.`;
    symbols.report('schema', field.keyAt, `${message}\nGive each a list entry of its own.`);
  }
  const manner = mannerIn(field, form, outer);
  if (speeches.length > 0)
    return joined(speeches.map(({ field: line, ...speaker }) => textIn(line, symbols, { ...manner, ...speaker })));
  const each = doc.optional(form, 'each');
  if (each) return eachIn(each, symbols, manner);
  const [bar, image, sound] = [doc.optional(form, 'bar'), doc.optional(form, 'image'), doc.optional(form, 'sound')];
  if (bar) return barIn(bar, symbols);
  if (image) return imageIn(image, symbols);
  if (sound) return { kind: 'sound', file: fileIn(sound, 'sound', symbols) };
  if ('music' in form) {
    const music = doc.required(form, 'music');
    return { kind: 'music', file: /^(?:~|null|)$/.test(music.name) ? '' : fileIn(music, 'sound', symbols) };
  }
  const art = doc.optional(form, 'art');
  if (art) return { kind: 'art', text: printable(art.text.replace(/\n$/, '')) };
  for (const kind of VARYING) {
    const list = doc.optional(form, kind);
    if (!list) continue;
    const items = doc.items(list.value);
    if (items.length === 0) symbols.report('schema', list.keyAt, `"${kind}" needs at least one entry.`);
    noteVarying(list.keyAt, `"${kind}"`, symbols);
    const first = items[0]?.value;
    return {
      kind,
      entries: items.map((item) => textIn(item, symbols, manner)),
      opening: typeof first === 'string' ? first : '',
    };
  }
  const [text, bare] = [doc.optional(form, 'text'), doc.optional(form, 'runs_on')];
  if (bare && !text) return { kind: 'paragraph', template: ownTemplate('', bare.at), manner };
  return textIn(text, symbols, manner);
}
