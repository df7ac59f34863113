import type * as Written from '../../schemas/generated/story.js';
import { listed, printable } from '../base/wording.js';
import { type Read, unite } from '../expr/expression.js';
import type { Field } from '../yaml/document.js';
import { conditionIn, templateIn } from './expressions.js';
import type { Passage, Slot } from './model.js';
import type { Symbols } from './symbols.js';

const VARYING = ['sequence', 'cycle', 'random'] as const;
const FORMS = ['text', ...VARYING, 'art'] as const;

type Form = Exclude<Extract<Written.Text, object>, Written.Text[]>;
type Risks = Pick<Passage, 'risks' | 'showings'>;

const SAFE: Risks = { risks: undefined, showings: [] };

export const NO_TEXT: Passage = { kind: 'list', parts: [], ...SAFE };

/** The risks of showing some of the parts, where `deciders` settle which. */
function risksOf(parts: readonly Passage[], deciders?: readonly Read[]): Risks {
  const risks = unite(parts.map((part) => part.risks));
  return { risks: risks && unite([risks, deciders]), showings: parts.flatMap((part) => part.showings) };
}

export function joined(parts: readonly Passage[]): Passage {
  const present = parts.filter((part) => part !== NO_TEXT);
  return present.length < 2 ? (present[0] ?? NO_TEXT) : { kind: 'list', parts: present, ...risksOf(present) };
}

export function lineIn(kind: 'paragraph' | 'title', field: Field | undefined, symbols: Symbols): Passage {
  if (!field) return NO_TEXT;
  const template = templateIn(field, symbols);
  return { kind, template, risks: template.risks, showings: SAFE.showings };
}

/** `counter` counts the visits or takings by which `sequence` and `cycle` advance. */
export function passageIn(field: Field<Written.Text> | undefined, counter: Slot, symbols: Symbols): Passage {
  if (!field || field.value === null) return NO_TEXT;
  const { value, doc } = field;
  if (Array.isArray(value)) return joined(doc.items(value).map((item) => passageIn(item, counter, symbols)));
  if (typeof value !== 'object') return lineIn('paragraph', field, symbols);
  if (!doc.damaged.has(value)) checkForm(field, value, symbols);
  const condition = conditionIn(doc.optional(value, 'if'), symbols);
  const yes = formIn(field, value, counter, symbols);
  const no = passageIn(doc.optional(value, 'else'), counter, symbols);
  if (!condition) return yes;
  const { risks, showings } = risksOf([yes, no], condition.reads);
  return { kind: 'if', condition, yes, no, risks: unite([risks, condition.risks]), showings };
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

function formIn({ doc }: Field, form: Form, counter: Slot, symbols: Symbols): Passage {
  const art = doc.optional(form, 'art');
  if (art) return { kind: 'art', text: printable(art.text.replace(/\n$/, '')), ...SAFE };
  for (const kind of VARYING) {
    const list = doc.optional(form, kind);
    if (!list) continue;
    const items = doc.items(list.value);
    if (items.length === 0) symbols.report('schema', list.keyAt, `"${kind}" needs at least one entry.`);
    const entries = items.map((item) => passageIn(item, counter, symbols));
    const slot = counter.index;
    const deciders: Record<typeof kind, Read[]> = {
      sequence: [{ slot, use: 'compare', operator: '>=', value: entries.length }],
      cycle: [{ slot, use: 'modulo', period: entries.length }],
      random: [],
    };
    const { risks, showings } = risksOf(entries, deciders[kind]);
    if (kind !== 'random') return { kind, entries, counter: slot, salt: '', risks, showings };
    const first = items[0]?.value;
    const salt = symbols.unique(`${counter.name} > random ${typeof first === 'string' ? first : ''}`);
    if (!risks) return { kind, entries, counter: slot, salt, ...SAFE };
    const own = symbols.counter(salt).index;
    return { kind, entries, counter: own, salt, risks, showings: [...showings, own] };
  }
  return passageIn(doc.optional(form, 'text'), counter, symbols);
}
