// The variables that a scene can see, and the values of its expressions and texts.
import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { nearest, quoted } from '../../base/wording.js';
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  argsOf,
  type Cell,
  compare,
  EMPTY,
  equals,
  FALSE,
  firstOf,
  is,
  joined,
  literal,
  not,
  ONE,
  or,
  piecesOf,
  possibleValues,
  type Term,
  TRUE,
  ZERO,
} from '../flow/terms.js';
import { type Case, constant, given, merged, only, select, Variable } from '../flow/variables.js';
import { BOLD, ITALIC } from '../write/expressions.js';
import { Operators, written } from './operators.js';
import type { Script } from './script.js';
import { type Replacement, Slip, type Syntax, type Template } from './syntax.js';

const FIXED: Readonly<Record<string, boolean>> = {
  true: true,
  false: false,
  choice_randomtest: false,
  choice_quicktest: false,
};
const OF_THE_PLATFORM =
  /^choice_(?:is_|purchase|saved_checkpoint|register|subscribe|prerelease|kindle|restore_|save_|nightmode|user_|just_restored)/;

const withoutMarkup = (text: string): string =>
  text.replace(/\[\/?[bi]\]|\[c\/\]|\[\/url\]|\[url=[^\]]*\]/g, '').replaceAll('[n/]', '\n');
const withEmphasis = (text: string): string =>
  withoutMarkup(text.replace(/\[\/?b\]/g, BOLD).replace(/\[\/?i\]/g, ITALIC));

/** The test that a text is a name, whatever its capitals. It is plainly false for most names. */
function spells(text: Term, name: string): Term {
  const [first, ...rest] = piecesOf(text);
  if (first?.kind === 'literal') {
    const start = String(first.value).toLowerCase();
    return name.startsWith(start) ? spells(joined(...rest), name.slice(start.length)) : FALSE;
  }
  const [number] = argsOf(text, 'text') ?? [];
  if (number?.type === 'number') return String(Number(name)) === name ? equals(number, Number(name)) : FALSE;
  const possible = possibleValues(text);
  if (possible)
    return or(...possible.filter((one) => String(one).toLowerCase() === name).map((one) => equals(text, one)));
  const last = rest.at(-1);
  return last?.kind === 'literal' && !name.endsWith(String(last.value).toLowerCase())
    ? FALSE
    : equals(apply('lower', 'text', text), name);
}

export class Scope {
  readonly operators: Operators;
  readonly temps = new Map<string, Variable>();
  /** What is forgotten each time the scene is entered, besides its temps. */
  readonly memory = new Map<string, Cell>();

  constructor(
    readonly script: Script,
    private readonly globals: ReadonlyMap<string, Variable>,
    private readonly builder: Builder,
  ) {
    this.operators = new Operators(builder);
  }

  temp(name: string, at: Location, isAuthors = true): Variable {
    const frame = this.script.name;
    const declaration = { key: `${frame} ${name}`, names: [name, `${frame}_${name}`], at, frame, isAuthors };
    return remembered(this.temps, name, () => new Variable(declaration, this.builder));
  }

  remember(name: string, start: Cell['start'], isTag: boolean): Cell {
    const { at } = this.builder;
    return remembered(this.memory, name, () => ({
      names: [name],
      at,
      type: literal(start).type,
      start,
      isTag,
      frame: this.script.name,
    }));
  }

  /** The names that a text can be, each with its test. Play stops if it is none of them. */
  among(text: Term, names: Iterable<string>, what: string): (readonly [test: Term, name: string])[] {
    const all = [...names];
    if (text.kind === 'literal') {
      const name = String(text.value).toLowerCase();
      if (all.includes(name)) return [[TRUE, name]];
      const near = nearest(name, all);
      this.builder.failIf(TRUE, `${what} ${quoted(name)}.${near ? `\nDid you mean ${quoted(near)}?` : ''}`);
      return [];
    }
    const found = all.map((name) => [spells(text, name), name] as const).filter(([test]) => !is(test, false));
    if (!possibleValues(text)?.every((one) => all.includes(String(one).toLowerCase())))
      this.builder.failIf(not(or(...found.map(([test]) => test))), `${what}: none has the name that this works out.`);
    return found.map(([test, name], index) => [found.length === 1 && index === 0 ? TRUE : test, name]);
  }

  /** A variable's or a label's name, which may have to be worked out. */
  nameIn(syntax: Syntax): Term {
    const text = (part: Syntax): Term => this.operators.text(this.value(part));
    if (syntax.kind === 'reference') return text(syntax.to);
    if (syntax.kind === 'number') return literal(syntax.written);
    if (syntax.kind !== 'name') throw new Slip('Invalid expression: expected a name.');
    return joined(literal(syntax.name), ...syntax.indexes.flatMap((index) => [literal('_'), text(index)]));
  }

  /** The variables that a name can mean. A temp hides the variable of its name, once it is declared. */
  variables(name: Term): (readonly [test: Term, variable: Variable])[] {
    const plain = name.kind === 'literal' ? String(name.value).toLowerCase() : '';
    const isKnown = this.temps.has(plain) || this.globals.has(plain);
    const names = isKnown ? [plain] : new Set([...this.temps.keys(), ...this.globals.keys()]);
    return this.among(name, names, 'Non-existent variable').flatMap(([test, one]) => {
      const [temp, global] = [this.temps.get(one), this.globals.get(one)];
      if (temp && global)
        return [[and(test, not(temp.isUnset)), temp] as const, [and(test, temp.isUnset), global] as const];
      if (temp)
        this.builder.failIf(
          and(test, temp.isUnset),
          `Non-existent variable ${quoted(one)}.\nPlay can come here before its *temp.`,
        );
      const variable = temp ?? global;
      return variable ? [[test, variable] as const] : [];
    });
  }

  read(name: Term): Case[] {
    const { builder } = this;
    const plain = name.kind === 'literal' ? String(name.value).toLowerCase() : '';
    if (Object.hasOwn(FIXED, plain)) return constant(FIXED[plain] ?? false);
    if (plain === 'implicit_control_flow' && !this.globals.has(plain) && !this.temps.has(plain)) return constant(false);
    if (plain === 'choice_scene') return constant(this.script.name);
    if (OF_THE_PLATFORM.test(plain)) {
      builder.passOver(`${plain} depends on where the game is played. It is taken to be false.`);
      return constant(false);
    }
    if (/^choice_(?:time_stamp|release_date|linenum|reuse)$/.test(plain)) {
      builder.giveUpIf(TRUE, `Plankwalk has no ${plain}.`);
      return [];
    }
    return merged(
      this.variables(name).flatMap(([test, variable]) => {
        const empty = variable.read().find(({ kind }) => kind === 'void');
        if (empty)
          builder.failIf(
            and(test, empty.when),
            `The variable ${quoted(variable.declaration.names[0] ?? '')} exists but has no value.`,
          );
        return given(test, variable.readValue());
      }),
    );
  }

  write(name: Term, value: readonly Case[]): void {
    const targets = this.variables(name);
    for (const [test, variable] of targets) {
      const store = (): void => this.builder.setAll(variable.assignments(value));
      if (targets.length === 1) store();
      else this.builder.when(test, store);
    }
  }

  value(syntax: Syntax): Case[] {
    switch (syntax.kind) {
      case 'number':
        return written(syntax.written);
      case 'string':
        return only('text', this.text(syntax.parts, withoutMarkup));
      case 'name':
      case 'reference':
        return this.read(this.nameIn(syntax));
      case 'function':
        return this.operators.call(syntax.name, this.value(syntax.argument));
      case 'operation':
        return this.operators.binary(syntax.operator, this.value(syntax.left), this.value(syntax.right));
    }
  }

  private replaced({ value, options }: Replacement, plain: (text: string) => string): Term {
    const { builder, operators } = this;
    if (!options) return operators.text(this.value(value));
    return select(this.value(value), 'text', builder, (one) => {
      const isTruth =
        one.kind === 'boolean' || (one.kind === 'text' && possibleValues(one.term)?.every((text) => !Number(text)));
      const term = isTruth ? operators.truth([{ ...one, when: TRUE }]) : operators.number([{ ...one, when: TRUE }]);
      const tests = isTruth ? [term, not(term)] : options.map((_, index) => equals(term, index + 1));
      if (!isTruth && !possibleValues(term)?.every((number) => options[Number(number) - 1]))
        builder.failIf(
          or(compare('<', term, ONE), compare('>', term, literal(options.length)), operators.isBroken([one], term)),
          `Invalid @{}: this is not a whole number from 1 to ${options.length}, which is how many options it has.`,
        );
      const texts = tests.map(
        (test, index) => [test, builder.under(test, () => this.text(options[index] ?? [], plain))] as const,
      );
      return firstOf(texts.slice(0, -1), texts.at(-1)?.[1] ?? EMPTY);
    });
  }

  text(template: Template, plain = withEmphasis): Term {
    return joined(
      ...template.map((part) => {
        if (typeof part === 'string') return literal(plain(part));
        const text = this.replaced(part, plain);
        if (part.capitals !== 1) return part.capitals === 0 ? text : apply('upper', 'text', text);
        if (possibleValues(text)?.every((one) => /^(?:[\p{L}\p{N}]|$)/u.test(String(one))))
          return apply('capital', 'text', text);
        const rest = apply('slice', 'text', text, ONE, apply('len', 'number', text));
        return joined(apply('upper', 'text', apply('slice', 'text', text, ZERO, ONE)), rest);
      }),
    );
  }
}
