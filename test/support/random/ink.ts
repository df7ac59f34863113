// Seeded stories in ink, with every feature that the front end reads. They may fail in play, but always compile.
import { Dice } from '../../../engine/runtime/dice.js';

const WORDS = ['oak', 'tide', 'rope', 'Mast', 'gull', '"Aye"', "it's", 'salt,', 'keel.', '2*3', 'US$', 'é'];
const DECLARATIONS = `VAR n = 1
VAR m = 2
VAR lit = false
VAR word = "fog"
VAR any = 0
VAR fuel = 5
CONST TWO = 2
LIST mood = calm, (wary), cross
LIST kit = (saw), axe, awl, adze = 7
VAR bag = ()
VAR next = -> k1
`;

class Writer {
  labels = [];
  /** What the flow in hand can use. */
  scope = { temps: [], functions: 0, isFunction: false };

  constructor(seed) {
    this.dice = Dice.fromSeed(seed);
  }

  upTo(most) {
    return this.dice.between(0, most);
  }

  pick(options) {
    const one = options[this.upTo(options.length - 1)];
    return typeof one === 'function' ? one() : one;
  }

  some(most, make, least = 0) {
    return Array.from({ length: least + this.upTo(most - least) }, (_, index) => make(index));
  }

  call(depth) {
    const { functions } = this.scope;
    return functions > 0 ? `f${this.upTo(functions - 1)}(${this.number(depth)})` : 'twice(n)';
  }

  number(depth = 2) {
    const leaf = () => this.pick(['n', 'm', 'TWO', () => String(this.upTo(4)), ...this.scope.temps]);
    if (depth === 0) return leaf();
    const inner = () => this.number(depth - 1);
    return this.pick([
      ...[leaf, leaf, leaf, leaf],
      () => `(${inner()} ${this.pick(['+', '-', '+'])} ${inner()})`,
      () => `(${inner()} ${this.pick(['/', '%', '*'])} ${1 + this.upTo(2)})`,
      () => `${this.pick(['MIN', 'MAX'])}(${inner()}, ${inner()})`,
      () => this.pick([`RANDOM(1, 3)`, `INT(${inner()} * 1.5)`, `twice(${inner()})`, `sum(MIN(${inner()}, 3))`]),
      () => `${this.pick(['LIST_COUNT', 'LIST_VALUE'])}(${this.list(depth - 1)})`,
      () => this.pick(['k0', 'k1', 'k2', 'k1.s', 't0', 'TURNS()', 'TURNS_SINCE(-> k1)', ...this.labels]),
      () => this.call(depth - 1),
    ]);
  }

  list(depth = 2) {
    const leaf = () => this.pick(['kit', 'bag', 'kit', 'axe', '(saw, awl)', 'adze']);
    if (depth === 0) return leaf();
    const inner = () => this.list(depth - 1);
    return this.pick([
      ...[leaf, leaf],
      () => `(${inner()} ${this.pick(['+', '-', '^'])} ${inner()})`,
      () => `${this.pick(['LIST_MIN', 'LIST_MAX', 'LIST_ALL', 'LIST_INVERT', 'LIST_RANDOM'])}(${inner()})`,
      () => this.pick([`(${inner()} + 1)`, `kit(${this.number(0)})`, `LIST_RANGE(${inner()}, 2, ${this.number(0)})`]),
    ]);
  }

  test(depth = 2) {
    const compared = () => `${this.number(1)} ${this.pick(['<', '>', '==', '!=', '>=', '<='])} ${this.number(1)}`;
    return this.pick([
      ...[compared, compared, 'lit', 'not lit', () => this.number(1), () => this.pick(['lit', ...this.labels])],
      () => this.pick(['word == "fog"', 'word ? "o"', 'mood == wary', 'mood > calm', 'any == 1', 'bag']),
      () => `${this.list(1)} ${this.pick(['?', '!?', '==', '<', '>='])} ${this.list(1)}`,
      () => (depth > 0 ? `(${this.test(depth - 1)} ${this.pick(['and', 'or'])} ${this.test(0)})` : 'lit'),
    ]);
  }

  words(depth = 1) {
    const plain = () => this.pick(WORDS);
    const inner = () => (depth > 0 && this.upTo(4) > 0 ? this.words(depth - 1) : this.pick(['', plain]));
    const part = () =>
      this.pick([
        ...[plain, plain, plain, plain, plain],
        () => `{${this.pick([() => this.number(1), () => this.list(1), 'word', 'any', 'lit', 'mood'])}}`,
        () => `{${this.test(0)}:${this.pick(['', ' '])}${plain()}${this.pick(['', () => `|${inner()}`])}}`,
        () => `{${this.pick(['', '&', '!', '~'])}${plain()}|${inner()}|${plain()}}`,
        () => `{${this.call(0)}}`,
      ]);
    return this.some(3, part, 1).join(this.pick([' ', ' ', ' ', '']));
  }

  line() {
    const glue = () => this.pick(['', '', '', '', '', '', '<>', ' <> ']);
    // After glue, a tag makes ink swallow every later line break of the move.
    return this.upTo(7) === 0 && !this.scope.isFunction
      ? `oak ${this.pick(WORDS)} # loud`
      : `${glue()}${this.words()}${glue()}`;
  }

  /** A function that prints into a string inside another makes ink trim its caller's spaces, so none does. */
  effect() {
    return `~ ${this.pick([
      () => `${this.pick(['n', 'm', ...this.scope.temps])} = ${this.number()} % 5`,
      () => this.pick(['n++', 'm--', 'mood++', 'mood = calm', 'raise(n)', 'swap(n, m)', 'next = -> k2', 'bag = ()']),
      () => `lit = ${this.test()} and true`,
      () => `${this.pick(['kit', 'bag'])} ${this.pick(['=', '+=', '-='])} ${this.list()}`,
      () =>
        `word = "${this.pick(['fog', '{n}', '{&a|b} c', ...(this.scope.isFunction ? [] : [() => `{${this.call(0)}}`])])}"`,
      () => `any = ${this.pick(['1', '"one"', 'true', '0.5', 'n'])}`,
      () => this.call(1),
    ])}`;
  }

  /** A label may stand after a question, so only `fuel` keeps a loop through one from being endless. */
  divert() {
    return this.pick([
      ...Array(2).fill(['-> k0', '-> k1', '-> k2']).flat(),
      '-> k1.s',
      '-> next',
      '-> END',
      '-> p(n)',
      ...this.labels.map((label) => `~ fuel--\n{ fuel > 0: -> ${label} }\n-> k0`),
    ]);
  }

  block(depth, leave) {
    const inner = () => [...this.block(depth - 1, leave), ...(this.upTo(4) === 0 ? [leave()] : [])];
    const nested = [
      () => [`{ ${this.test()}:`, ...inner(), ...this.pick([[], () => ['- else:', ...inner()]]), '}'],
      () => [`{ ${this.number(1)}:`, '- 1:', ...inner(), '- 2:', ...inner(), '}'],
      () => [
        `{ ${this.pick(['stopping', 'cycle', 'once', 'shuffle', 'shuffle once'])}:`,
        `- ${this.words(0)}`,
        '-',
        ...inner(),
        '}',
      ],
    ];
    const calls = this.scope.isFunction ? [] : [() => `${this.pick(['', 'oak '])}-> t${this.upTo(1)} ->`];
    const simple = [() => this.line(), () => this.line(), () => this.effect(), () => this.effect()];
    return this.some(
      2,
      () => this.pick([...simple, ...(depth > 0 ? nested : []), ...(this.scope.mayTunnel ? calls : [])]),
      1,
    ).flat();
  }

  label(flow) {
    if (this.upTo(2) > 0) return '';
    const name = `l${this.labels.length}`;
    if (this.scope.isOpen) this.labels.push(`${flow}.${name}`);
    return this.scope.isOpen ? `(${name}) ` : '';
  }

  weave(flow, level, leave) {
    const choice = () => {
      const bullets = this.pick(['*', '+', '+']).repeat(level);
      const test = this.upTo(2) === 0 ? `{${this.test(1)}} ` : '';
      const label = this.pick([
        () => `Go ${this.words()}`,
        () => `[Go ${this.words()}]`,
        () => `Go[ on] ${this.words(0)}`,
      ]);
      const rest = this.pick([[], [], () => [leave()], () => (level < 3 ? this.weave(flow, level + 1, leave) : [])]);
      return [`${bullets} ${this.label(flow)}${test}${label}`, ...this.pick([[], () => this.block(1, leave)]), ...rest];
    };
    const extra = this.pick([
      [],
      [],
      [],
      () => [`<- h${this.upTo(1)}(${this.number(0)})`],
      () => [`{ ${this.test(0)}:`, '+ [Aside]', leave(), '}'],
    ]);
    const last = this.pick([
      [`${'+'.repeat(level)} [Stay]`],
      [`${'+'.repeat(level)} [Stay]`],
      [`${'+'.repeat(level)} ->`, '-> END'],
      [],
    ]);
    const gather =
      level > 1 && this.upTo(1) === 0
        ? []
        : [`${'- '.repeat(level)}${this.label(flow)}${this.pick(['', () => this.line()])}`];
    return [...(this.scope.isOpen ? extra : []), ...this.some(2, choice, 1).flat(), ...last, ...gather];
  }

  knot(heading, flow, temps, leave, isOpen) {
    this.scope = { temps: [], functions: 3, isOpen, mayTunnel: flow !== 't0' && flow !== 't1' };
    const opening = temps.filter((name) => !heading.includes(name)).map((name) => `~ temp ${name} = ${this.number(1)}`);
    this.scope.temps = temps;
    const asked = flow === 't0' ? [] : this.some(2, () => this.weave(flow, 1, leave), 1).flat();
    return [heading, ...opening, ...this.block(2, () => '-> END'), ...asked, ...this.block(1, leave), leave()];
  }

  fn(index) {
    this.scope = { temps: ['x'], functions: index, isFunction: true };
    const leave = () => `~ return ${this.number(1)}`;
    return [`=== function f${index}(x) ===`, ...this.block(2, leave), leave()];
  }

  story() {
    const divert = () => this.divert();
    const back = () => this.pick(['->->', '->->', '->->', '->-> k2', '-> k0']);
    return [
      DECLARATIONS,
      '-> k0',
      ...this.knot('=== k0 ===', 'k0', [], divert, true),
      ...this.knot('=== k1 ===', 'k1', [], divert, true),
      ...this.knot('= s', 'k1.s', [], divert, true),
      ...this.knot('=== k2 ===', 'k2', ['own'], divert, false),
      ...this.knot('=== p(given) ===', 'p', ['given'], divert, false),
      ...this.knot('=== t0 ===', 't0', [], () => '->->', false),
      ...this.knot('=== t1 ===', 't1', ['kept'], back, false),
      ...[0, 1].flatMap((index) => {
        this.scope = { temps: ['at'], functions: 3, mayTunnel: index === 0 };
        const option = () => [`${this.pick(['*', '+'])} {${this.test(0)}} [Ask {at}]`, this.line(), this.divert()];
        return [`=== h${index}(at) ===`, ...this.block(1, () => '-> DONE'), ...this.some(2, option, 1).flat()];
      }),
      ...[0, 1, 2].flatMap((index) => this.fn(index)),
      '=== function twice(x) ===\n~ return x * 2',
      '=== function raise(ref x) ===\n~ x = x + 1',
      '=== function swap(ref a, ref b) ===\n~ temp held = a\n~ a = b\n~ b = held',
      '=== function sum(x) ===\n{ x <= 0:\n~ return 0\n}\n~ return x + sum(x - 1)',
    ].join('\n');
  }
}

export const randomInk = (seed) => new Writer(seed).story();
