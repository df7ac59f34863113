import type * as Written from '../../../schemas/generated/story.js';
import { listed, printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { NO_TEXT, type Text } from '../tree.js';
import { conditionIn, templateIn } from './expressions.js';
import type { Symbols } from './symbols.js';

const VARYING = ['sequence', 'cycle', 'random'] as const;
const FORMS = ['text', ...VARYING, 'art'] as const;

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

function formIn({ doc }: Field, form: Form, symbols: Symbols): Text {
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
