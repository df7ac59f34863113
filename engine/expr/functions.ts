import { display, fixed, roundHalfAway } from '../base/numbers.js';
import { isValue, TYPE_NAMES, typeOfValue, type Value, type ValueType } from '../base/values.js';
import { quoted } from '../base/wording.js';
import type { StoryFunction } from '../plugin/api.js';
import { describeThrown } from '../plugin/thrown.js';
import type { Builtin, Call } from './call.js';
import {
  type Expression,
  type Facts,
  failingOn,
  guarded,
  hinted,
  logical,
  numeric,
  type Scope,
  textual,
} from './expression.js';

const MOST_DIGITS = 20;

function ofNumber(name: string, apply: (value: number) => number): Builtin {
  return {
    usage: `${name}(number)`,
    compile(call) {
      const { run } = call.takes(1).number(0);
      return numeric(call.facts, (scope) => apply(run(scope)));
    },
  };
}

function extreme(name: 'min' | 'max'): Builtin {
  return {
    usage: `${name}(a, b, …)`,
    compile(call) {
      const first = call.number(0);
      const others = call.operands.slice(1).map((operand) => operand.number(call.usage));
      const run = (scope: Scope): number =>
        others.reduce((best, other) => Math[name](best, other.run(scope)), first.run(scope));
      return numeric(call.facts, run);
    },
  };
}

/** The text of an argument, with the effort of going through it counted. */
function scanned(call: Call, index: number): (scope: Scope) => string {
  const { run } = call.text(index);
  return (scope) => call.site.sized(run(scope), scope);
}

function ofText(name: string, apply: (text: string) => string): Builtin {
  return {
    usage: `${name}(text)`,
    compile(call) {
      const subject = name === 'upper' ? undefined : call.text(0).subject;
      const text = scanned(call.takes(1), 0);
      return textual(call.facts, (scope) => apply(text(scope)), { subject });
    },
  };
}

function searchFacts(call: Call): Facts {
  const part = call.takes(2).text(1).constant;
  return part === undefined ? call.facts : { ...call.facts, reads: hinted(call.facts.reads, part) };
}

function len(call: Call): Expression {
  const text = scanned(call.takes(1), 0);
  return numeric(call.facts, (scope) => [...text(scope)].length);
}

function contains(call: Call): Expression {
  const [text, part] = [scanned(call, 0), scanned(call, 1)];
  return logical(searchFacts(call), (scope) => text(scope).includes(part(scope)));
}

function find(call: Call): Expression {
  const [text, part] = [scanned(call, 0), scanned(call, 1)];
  const run = (scope: Scope): number => {
    const whole = text(scope);
    const index = whole.indexOf(part(scope));
    return index < 0 ? -1 : [...whole.slice(0, index)].length;
  };
  return numeric(searchFacts(call), run);
}

function slice(call: Call): Expression {
  const [text, from, to] = [scanned(call.takes(3), 0), call.number(1), call.number(2)];
  const run = (scope: Scope): string =>
    [...text(scope)].slice(Math.max(0, from.run(scope)), Math.max(0, to.run(scope))).join('');
  return textual(call.facts, run);
}

function plural(call: Call): Expression {
  const [count, one, many] = [call.takes(3).number(0), call.text(1), call.text(2)];
  const run = (scope: Scope): string => (count.run(scope) === 1 ? one : many).run(scope);
  return textual(guarded([count], [one, many]), run);
}

function fixedDigits(call: Call): Expression {
  const [value, digits] = [call.takes(2).number(0), call.number(1)];
  const isFine = (count: number): boolean => Number.isInteger(count) && count >= 0 && count <= MOST_DIGITS;
  const run = (scope: Scope): string => {
    const [number, count] = [value.run(scope), digits.run(scope)];
    if (isFine(count)) return fixed(number, count);
    throw call.site.fault('runtime-error', `fixed needs 0 to ${MOST_DIGITS} digits, but is given ${display(count)}.`);
  };
  return textual(isFine(digits.constant ?? -1) ? call.facts : failingOn(call.facts, digits.reads), run);
}

function withType(type: ValueType, facts: Facts, run: (scope: Scope) => Value, values?: string[]): Expression {
  if (type === 'number') return numeric(facts, (scope) => Number(run(scope)) + 0);
  if (type === 'text') return textual(facts, (scope) => String(run(scope)), { values });
  return logical(facts, (scope) => run(scope) === true);
}

function conditional(call: Call): Expression {
  const count = call.operands.length;
  if (count < 3 || count % 2 === 0) call.wrongCount('pairs of a condition and a value, then one last value');
  const { type } = call.operand(1).expression;
  const valueAt = (index: number): Expression => {
    const operand = call.operand(index);
    if (operand.expression.type !== type) throw operand.mismatch(type, 'Every value of this if()');
    return operand.expression;
  };
  const cases = Array.from({ length: (count - 1) / 2 }, (_, pair) => ({
    condition: call.operand(pair * 2).condition(call.usage),
    value: valueAt(pair * 2 + 1),
  }));
  const last = valueAt(count - 1);
  const values = [...cases.map((entry) => entry.value), last];
  const conditions = cases.map((entry) => entry.condition);
  const texts = values.map((value) => (value.type === 'text' ? value.values : undefined));
  return withType(
    type,
    guarded(conditions, [...values, ...conditions.slice(1)]),
    (scope) => (cases.find((entry) => entry.condition.run(scope))?.value ?? last).run(scope),
    texts.every((known) => known !== undefined) ? texts.flat() : undefined,
  );
}

export const functions: ReadonlyMap<string, Builtin> = new Map([
  ['min', extreme('min')],
  ['max', extreme('max')],
  ['abs', ofNumber('abs', Math.abs)],
  ['floor', ofNumber('floor', Math.floor)],
  ['round', ofNumber('round', roundHalfAway)],
  ['fixed', { usage: 'fixed(number, digits)', compile: fixedDigits }],
  ['len', { usage: 'len(text)', compile: len }],
  ['lower', ofText('lower', (text) => text.toLowerCase())],
  ['upper', ofText('upper', (text) => text.toUpperCase())],
  ['trim', ofText('trim', (text) => text.trim())],
  ['contains', { usage: 'contains(text, part)', compile: contains }],
  ['find', { usage: 'find(text, part)', compile: find }],
  ['slice', { usage: 'slice(text, from, to)', compile: slice }],
  ['plural', { usage: 'plural(count, one, many)', compile: plural }],
  ['if', { usage: 'if(condition, value, otherwise)', compile: conditional }],
]);

/** A plug-in's function, held to the types that it declares. */
export function fromPlugin(definition: StoryFunction): Builtin {
  const { name, parameters, returns } = definition;
  const compile = (call: Call): Expression => {
    const args = call.takes(parameters.length).operands.map((operand, index) => {
      const wanted = parameters[index];
      if (wanted && operand.expression.type !== wanted) throw operand.mismatch(wanted, call.usage);
      return operand.expression;
    });
    const broke = (what: string): never => {
      throw call.site.fault('plugin', `The function ${quoted(name)} ${what}`);
    };
    const run = (scope: Scope): Value => {
      const values = args.map((argument) => argument.run(scope));
      let result: unknown;
      try {
        result = definition.call(...values);
      } catch (thrown) {
        broke(`threw: ${describeThrown(thrown)}`);
      }
      if (!isValue(result) || typeOfValue(result) !== returns) return broke(`did not return ${TYPE_NAMES[returns]}.`);
      return typeof result === 'string' ? call.site.sized(result, scope) : result;
    };
    return withType(returns, definition.total ? call.facts : failingOn(call.facts, call.facts.reads), run);
  };
  return { usage: `${name}(${parameters.join(', ')})`, compile };
}
