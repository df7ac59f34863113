import type * as Written from '../../../schemas/generated/story.js';
import { numberForms } from '../../base/keyboards.js';
import type { Location } from '../../base/source.js';
import { canonical, type Value } from '../../base/values.js';
import { printable, quoted, suggestion } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import { everyName, isName, KEYWORDS, NAME_RULES, type NamePattern } from '../../expr/syntax.js';
import type { Field } from '../../yaml/document.js';
import { addSlot, memberSlotName } from '../slots.js';
import type { Member } from '../tree.js';
import { checkQuotes, checkTextStart } from './misread.js';
import type { Symbols } from './symbols.js';

export function checkName(kind: string, name: string, at: Location, symbols: Symbols): void {
  const isVariable = kind === 'variable';
  if (isVariable && KEYWORDS.includes(name)) {
    symbols.report(
      'schema',
      at,
      `${quoted(name)} is a word of the expression language.\nGive the variable another name.`,
    );
  } else if (!isName(isVariable ? 'variable' : 'loose', name)) {
    const rule = NAME_RULES[isVariable ? 'variable' : 'loose'];
    const example = name.replace(/[^\p{L}\p{N}\p{M}]+/gu, '_').replace(isVariable ? /^(?=\d|$)/ : /^$/, '_');
    symbols.report(
      'schema',
      at,
      `${quoted(name)} cannot be the name of this ${kind}.\nUse ${rule}, as in ${quoted(example)}.`,
    );
  }
}

/** False, with a report, when the name is already taken. */
export function isNewName(kind: string, field: Field, first: { at: Location } | undefined, symbols: Symbols): boolean {
  if (first) symbols.duplicate(kind, field.key, first.at, field.keyAt);
  else checkName(kind, field.key, field.keyAt, symbols);
  return !first;
}

type LongForm = Extract<Written.Variable, object>;

function objectionTo(start: Value, { min, max }: LongForm, values: readonly string[] | undefined): string | undefined {
  if (typeof start !== 'number' && (min !== undefined || max !== undefined)) {
    const forms = numberForms(String(start)).join(' or ');
    const advice = forms && forms !== start ? `Write ${forms}.` : 'Write the start value as a number, without quotes.';
    return `"min" and "max" are for numbers, but this does not start as one.\n${advice}`;
  }
  if (typeof start === 'number' && min !== undefined && start < min)
    return `It starts at ${start}, below its "min" of ${min}.`;
  if (typeof start === 'number' && max !== undefined && start > max)
    return `It starts at ${start}, above its "max" of ${max}.`;
  if (!values || (typeof start === 'string' && values.includes(start))) return undefined;
  if (typeof start !== 'string')
    return '"values" is for text, but this does not start as text.\nPut the start value in quotes.';
  return `It starts as ${quoted(start)}, which is not among its "values".\n${suggestion(start, values)}`;
}

function startOf(field: Field<Value>, name: string, symbols: Symbols): Value {
  const typed = field.at.file.text.slice(field.at.start, field.at.end);
  if (/^(?:~|null|[+-]?\.inf|\.nan)$/i.test(typed)) {
    symbols.report(
      'schema',
      field.at,
      `A variable cannot start as ${typed}.\nGive it a number, true, false, or text in quotes.`,
    );
  }
  if (typeof field.value === 'number') return field.value + 0;
  if (typeof field.value !== 'string') return field.value;
  checkTextStart(field, name, symbols);
  symbols.spellings.add(canonical(field.value));
  return canonical(field.value);
}

function slotFor(field: Field, written: LongForm, symbols: Symbols): Slot | undefined {
  const { doc } = field;
  const startField = doc.optional(written, 'start');
  if (written.is !== undefined) {
    const extra = ['start', 'min', 'max', 'values', 'may_doom'].find((key) => key in written);
    const message = `A variable with "is" names an expression, so it takes no "${extra}".\nRemove one of the two.`;
    return extra ? symbols.report('schema', field.keyAt, message) : undefined;
  }
  if (!startField) {
    const message = `The variable ${quoted(field.key)} needs "start", "is" or "members".\nAdd its first value, as in: start: 0`;
    return doc.damaged.has(written) ? undefined : symbols.report('schema', field.keyAt, message);
  }
  if (startField.at.broken) return undefined;
  if (Array.isArray(startField.value)) {
    const advice = 'For a set, add "members", with every name that it can hold.';
    return symbols.report('schema', startField.at, `Only a set can start as a list.\n${advice}`);
  }
  const start = startOf(startField.holding(startField.value), field.key, symbols);
  const listed = Array.isArray(written.values) ? doc.items(written.values) : [];
  const worded = Array.isArray(written.values) ? [] : doc.entries(written.values);
  const values = written.values && [...listed.map(({ text }) => canonical(text)), ...worded.map(({ key }) => key)];
  const texts = [
    ...worded.map((value) => [value.key, symbols.shown(value)]),
    ...listed.map((value) => [canonical(value.text), symbols.translator?.value(value, field.key)]),
  ].flatMap(([value = '', text]) => (text === undefined ? [] : [[value, printable(text.trim())] as const]));
  for (const value of values ?? []) symbols.spellings.add(value);
  for (const value of listed) checkQuotes(value, symbols);
  const objection = objectionTo(start, written, values);
  if (objection) symbols.report('schema', startField.at, objection);
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = written;
  return addSlot(symbols.slots, 'vars', field.key, start, {
    min,
    max,
    values,
    shown: texts.length > 0 ? new Map(texts) : undefined,
  });
}

function membersIn({ doc, key: set }: Field, written: LongForm, symbols: Symbols): Member[] {
  const extra = (['is', 'min', 'max', 'values'] as const).find((key) => key in written);
  if (extra)
    symbols.report(
      'schema',
      doc.required(written, extra).keyAt,
      `A set takes no "${extra}".\nRemove it, or "members".`,
    );
  const declared = Array.isArray(written.members)
    ? doc.items(written.members).map((field) => ({ name: field.name, at: field.at, field }))
    : doc.entries(written.members).map((field) => ({ name: field.key, at: field.keyAt, field }));
  const starting = doc.oneOrMany(written, 'start').filter(({ at }) => !at.broken);
  const members = new Map<string, Member>();
  for (const { name, at, field } of declared) {
    const first = members.get(name);
    if (first) {
      symbols.duplicate('member', name, first.at, at);
      continue;
    }
    if (!field.at.broken) checkName('member', name, at, symbols);
    const startsAt = starting.filter((start) => start.name === name).map((start) => start.at);
    const slot = addSlot(symbols.slots, 'vars', memberSlotName(set, name), startsAt.length > 0);
    members.set(name, { name, at, slot, text: printable(symbols.shown(field).trim()), startsAt });
  }
  for (const { name, at } of starting)
    if (!members.has(name))
      symbols.unknown('member', name, members.keys(), at, 'A set starts with some of its "members".');
  return [...members.values()];
}

export function declareVariable(field: Field<Written.Variable>, symbols: Symbols): void {
  const { doc, key: name, value: written } = field;
  if (!isNewName('variable', field, symbols.variables.get(name), symbols)) return;
  if (field.at.broken) symbols.unread.push(name);
  const isLong = typeof written === 'object';
  let slot: Slot | undefined;
  const members = isLong && written.members ? membersIn(field, written, symbols) : undefined;
  if (isLong) slot = members ? undefined : slotFor(field, written, symbols);
  else if (!field.at.broken)
    slot = addSlot(symbols.slots, 'vars', name, startOf(field.holding(written), name, symbols));
  if (isLong && written.may_doom === 'shortage' && (members || (slot && slot.type !== 'number'))) {
    const message = `Only a number can run short, and ${quoted(name)} is not one.\nWrite "may_doom: true".`;
    symbols.report('schema', doc.required(written, 'may_doom').at, message);
  }
  const show = isLong ? doc.optional(written, 'show') : undefined;
  symbols.variables.set(name, {
    name,
    at: field.keyAt,
    show:
      (show && printable(symbols.shown(show, show.value === true ? name : show.value === false ? '' : show.text))) ||
      undefined,
    slot,
    members,
    definition: isLong && !members ? doc.optional(written, 'is') : undefined,
    mayDoom: isLong && written.may_doom === 'shortage' ? 'shortage' : isLong && written.may_doom === true,
  });
}

export function declareFlag(field: Field<Value>, symbols: Symbols): void {
  const { name, at } = field;
  if (at.broken) return;
  const first = symbols.variables.get(name);
  if (first) {
    symbols.duplicate('variable', name, first.at, at);
    return;
  }
  checkName('variable', name, at, symbols);
  const slot = addSlot(symbols.slots, 'vars', name, false);
  symbols.variables.set(name, {
    name,
    at,
    show: undefined,
    slot,
    definition: undefined,
    mayDoom: false,
    members: undefined,
  });
}

export function wordsIn(texts: readonly string[]): Set<string> {
  const namesIn = (text: string, kind: NamePattern): string[] => text.match(everyName(kind)) ?? [];
  return new Set(texts.map(canonical).flatMap((text) => [...namesIn(text, 'variable'), ...namesIn(text, 'loose')]));
}
