import type * as Written from '../../../schemas/generated/story.js';
import { listed, printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { NO_TEXT, type Text } from '../tree.js';
import { conditionIn, templateIn } from './expressions.js';
import { fileIn } from './media.js';
import type { Symbols } from './symbols.js';

const VARYING = ['sequence', 'cycle', 'random'] as const;
const FORMS = ['text', ...VARYING, 'art', 'bar', 'image', 'music', 'sound'] as const;
const NOT_FOR_SCREENS = [...VARYING, 'music', 'sound'] as const;

type Form = Exclude<Extract<Written.Text, object>, Written.Text[]>;

export function joined(parts: readonly Text[]): Text {
  const present = parts.filter((part) => part !== NO_TEXT);
  return present.length < 2 ? (present[0] ?? NO_TEXT) : { kind: 'list', parts: present };
}

export function lineIn(kind: 'paragraph' | 'title', field: Field | undefined, symbols: Symbols): Text {
  return field ? { kind, template: templateIn(field, symbols) } : NO_TEXT;
}

export function textIn(field: Field<Written.Text> | undefined, symbols: Symbols): Text {
  if (!field || field.value === null) return NO_TEXT;
  const { value, doc } = field;
  if (Array.isArray(value)) return joined(doc.items(value).map((item) => textIn(item, symbols)));
  if (typeof value !== 'object') return lineIn('paragraph', field, symbols);
  if (!doc.damaged.has(value)) checkForm(field, value, symbols);
  if (symbols.isInScreen) checkForScreen(field, value, symbols);
  const test = doc.optional(value, 'if');
  const condition = test && conditionIn(test, symbols);
  const [yes, no] = [formIn(field, value, symbols), textIn(doc.optional(value, 'else'), symbols)];
  return condition ? { kind: 'if', condition, yes, no } : joined([yes, no]);
}

function checkForm(field: Field, form: Form, symbols: Symbols): void {
  const used = FORMS.filter((key) => key in form);
  if (used.length > 1) {
    const message = `This paragraph has ${listed(used.map((key) => `"${key}"`))} at once.`;
    symbols.report('schema', field.keyAt, `${message}\nGive each a list entry of its own.`);
  } else if (used.length === 0) {
    symbols.report('schema', field.keyAt, `This paragraph has nothing to show.\nAdd one of: ${listed(FORMS, 'or')}.`);
  } else if ('else' in form && form.if === undefined) {
    symbols.report(
      'schema',
      field.keyAt,
      'This "else" has no "if" beside it.\nAdd the condition, or remove the "else".',
    );
  }
}

function checkForScreen({ doc }: Field, form: Form, symbols: Symbols): void {
  for (const key of NOT_FOR_SCREENS.filter((one) => one in form)) {
    const advice = key === 'music' || key === 'sound' ? "Move it to a scene's text." : 'Vary its text with "if".';
    const message = `Opening a screen changes nothing, so it cannot have "${key}".\n${advice}`;
    symbols.report('schema', doc.required(form, key).keyAt, message);
  }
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

function formIn({ doc }: Field, form: Form, symbols: Symbols): Text {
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
    const first = items[0]?.value;
    return {
      kind,
      entries: items.map((item) => textIn(item, symbols)),
      opening: typeof first === 'string' ? first : '',
    };
  }
  return textIn(doc.optional(form, 'text'), symbols);
}
