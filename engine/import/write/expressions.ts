import { emphasise } from '../../expr/emphasis.js';
import { functions } from '../../expr/functions.js';
import { KEYWORDS } from '../../expr/syntax.js';
import {
  argsOf,
  type Cell,
  type Formula,
  is,
  isComparison,
  isSame,
  type Named,
  piecesOf,
  type Term,
  valueIn,
} from '../flow/terms.js';
import { asLooseName, asVariableName, Names } from './names.js';

const LEVELS: Readonly<Record<string, number>> = {
  or: 1,
  and: 2,
  not: 3,
  '&': 5,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
};
const COMPARING = 4;
const TIGHTEST = 7;
/** A chain of more operators than this is bracketed in halves, to stay within the limit on nesting. */
const LONGEST_CHAIN = 64;
const BUILT_IN = 'if has visits chosen give drop add remove achieve random count list in at put cycle sequence shuffle';

/** Where emphasis starts and stops, until a text is written. No source can hold these, as control characters are replaced. */
export const [ITALIC, BOLD] = ['\u0001', '\u0002'];
const STAR = '\u0003';

/** A text as it stands in a template or a string. Emphasis that asterisks cannot express is left out. */
function withAsterisks(pieces: readonly (string | Term)[]): (string | Term)[] {
  const each = (change: (text: string) => string): (string | Term)[] =>
    pieces.map((piece) => (typeof piece === 'string' ? change(piece) : piece));
  const stars = (parts: readonly (string | Term)[]): number =>
    parts.reduce((count, part) => count + (typeof part === 'string' ? part.split('*').length - 1 : 0), 0);
  const starsLeft = (parts: readonly (string | Term)[]): number =>
    stars(emphasise(parts).map(({ content }) => content));
  const plain = (text: string): string => text.replaceAll(ITALIC, '').replaceAll(BOLD, '');
  const marked = each((text) => text.replaceAll('*', STAR).replaceAll(ITALIC, '*').replaceAll(BOLD, '**'));
  if (stars(marked) > 0 && starsLeft(marked) === 0) return marked;
  return starsLeft(each(plain)) === stars(pieces) ? each(plain) : each((text) => plain(text).replaceAll('*', STAR));
}

function quotedText(text: string): string[] {
  if (!text.includes('"')) return [`"${text}"`];
  if (!text.includes("'")) return [`'${text}'`];
  return (text.match(/[^']+|'[^"]*/g) ?? []).flatMap(quotedText);
}

/** Writes terms in the expression language, and keeps track of what they name. */
export class Expressions {
  readonly variables: Names;
  readonly scenes: Names;
  readonly choices: Names;
  readonly cells = new Set<Cell>();
  readonly formulas = new Set<Formula>();
  private readonly functions = new Names(asVariableName, [
    ...KEYWORDS,
    ...Object.keys(functions),
    ...BUILT_IN.split(' '),
  ]);
  private readonly members = new Map<Named, Names>();
  private isShown = false;

  constructor(isLasting: boolean) {
    this.variables = new Names(asVariableName, KEYWORDS, isLasting);
    this.scenes = new Names(asLooseName, [], isLasting);
    this.choices = new Names(asLooseName, [], isLasting);
  }

  memberOf(set: Named, cell: Cell): string {
    const names = this.members.get(set) ?? new Names(asLooseName);
    this.members.set(set, names);
    return names.of(cell);
  }

  /** A variable's name, or a set's and its member's. */
  nameOf(cell: Cell): string {
    this.cells.add(cell);
    return cell.set ? `${this.variables.of(cell.set)}, ${this.memberOf(cell.set, cell)}` : this.variables.of(cell);
  }

  signature(formula: Formula): string {
    return `${this.functions.of(formula)}(${formula.parameters.map(asVariableName).join(', ')})`;
  }

  private string(text: string): [source: string, level: number] {
    const [written] = this.isShown ? withAsterisks([text]) : [text.replaceAll(ITALIC, '').replaceAll(BOLD, '')];
    const parts = String(written)
      .split(STAR)
      .flatMap((part, index) => [...(index > 0 ? ['trim("*")'] : []), ...quotedText(part)]);
    return [parts.join(' + '), parts.length > 1 ? (LEVELS['&'] ?? 0) : TIGHTEST];
  }

  private chain(sign: string, args: readonly Term[], level: number): string {
    if (args.length <= LONGEST_CHAIN)
      return args
        .map((arg, index) => this.write(arg, index === 0 && level !== COMPARING ? level : level + 1))
        .join(` ${sign} `);
    const middle = args.length >> 1;
    return `(${this.chain(sign, args.slice(0, middle), level)}) ${sign} (${this.chain(sign, args.slice(middle), level)})`;
  }

  private parts(term: Term): [source: string, level: number] {
    const called = (name: string, args: readonly Term[]): [string, number] => [
      `${name}(${args.map((arg) => this.write(arg)).join(', ')})`,
      TIGHTEST,
    ];
    switch (term.kind) {
      case 'literal':
        return typeof term.value === 'string' ? this.string(term.value) : [String(term.value), TIGHTEST];
      case 'parameter':
        return [asVariableName(term.name), TIGHTEST];
      case 'cell':
        return [term.cell.set ? `has(${this.nameOf(term.cell)})` : this.nameOf(term.cell), TIGHTEST];
      case 'visits':
        return [`visits(${this.scenes.of(term.subject)})`, TIGHTEST];
      case 'chosen':
        return [`chosen(${this.choices.of(term.subject)})`, TIGHTEST];
      case 'formula':
        this.formulas.add(term.formula);
        return called(this.functions.of(term.formula), term.args);
      case 'apply': {
        const { name, args } = term;
        const level = isComparison(name) ? COMPARING : LEVELS[name];
        if (name === 'not') return [`not ${this.chain('', args, TIGHTEST)}`, level ?? 0];
        if (level !== undefined) return [this.chain(name === '&' ? '+' : name, args, level), level];
        const all = [...args];
        for (let last = all.at(-1); name === 'if' && last && argsOf(last, 'if'); last = all.at(-1))
          all.splice(-1, 1, ...(argsOf(last, 'if') ?? []));
        return called(name, all);
      }
    }
  }

  write(term: Term, loosest = 0): string {
    const [source, level] = this.parts(term);
    return level < loosest ? `(${source})` : source;
  }

  assignment(cell: Cell, value: Term): string {
    const name = this.nameOf(cell);
    if (cell.set) return `${is(value, true) ? 'add' : 'remove'}(${name})`;
    for (const sign of ['+', '-', '*']) {
      const [left, right] = argsOf(value, sign) ?? [];
      if (left && right && isSame(left, valueIn(cell))) return `${name} ${sign}= ${this.write(right)}`;
    }
    return `${name} = ${this.write(value)}`;
  }

  template(text: Term): string {
    const pieces = piecesOf(text).map((piece) =>
      piece.kind === 'literal' ? String(piece.value).replace(/[ \t]{2,}|\t/g, ' ') : piece,
    );
    this.isShown = true;
    const written = withAsterisks(pieces).map((piece, index) => {
      if (typeof piece !== 'string') return `\${${this.write(argsOf(piece, 'text')?.[0] ?? piece)}}`;
      const escaped = piece
        .replaceAll('${', () => '$${')
        .replace(new RegExp(`\\$?${STAR}`, 'g'), (sign) => `\${"${sign.replace(STAR, '*')}"}`);
      return index + 1 < pieces.length ? escaped.replace(/\$+$/, (signs) => `\${"${signs}"}`) : escaped;
    });
    this.isShown = false;
    return written.join('');
  }
}
