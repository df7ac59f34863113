// Packs blocks into the beats, choices, effects and paragraphs of the story format.
import { entryAt } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { cellSetBy, type Node, type NodeOf, type Option, termsOf } from '../flow/graph.js';
import {
  argsOf,
  type Cell,
  cellsIn,
  is,
  isSame,
  joined,
  literal,
  type Named,
  not,
  or,
  type Term,
  valueIn,
} from '../flow/terms.js';
import { type Draft, type Fields, isMapping, list, mapping, oneOrList } from './draft.js';
import type { Expressions } from './expressions.js';
import { type Item, nodesIn } from './structure.js';

/** Its parts run in the order in which they stand here. */
export interface Beat {
  at: Location;
  id?: Draft;
  readonly test?: Draft;
  readonly marks: { unsupported?: Draft; forget_calls?: true };
  readonly effects: Draft[];
  readonly text: Draft[];
  /** The cells that its text reads. An effect on any other can move up before that text. */
  readonly shows: Set<Cell | undefined>;
  question?: Fields;
  rest?: Beat[];
  call?: Draft;
  exit?: Fields;
  otherwise?: Beat[];
}

/** What the beats need to know of the story around them. */
export interface Surroundings {
  readonly expressions: Expressions;
  nameOf(place: Node): string;
  /** The exit for a node at which the story ends. */
  ending(node: Node): Fields;
  hasId(option: Named): boolean;
}

const SHOWN = ['text', 'glue', 'newline', 'page', 'bar'];
const isShown = (item: Item): boolean =>
  item.kind === 'if' ? [...item.yes, ...item.no].every(isShown) : item.kind === 'do' && SHOWN.includes(item.node.kind);
const isEffect = (item: Item): boolean =>
  item.kind === 'if'
    ? [...item.yes, ...item.no].every(isEffect)
    : item.kind === 'do' && ['set', 'achieve'].includes(item.node.kind);
const varies = (term: Term): boolean =>
  term.kind === 'apply' && (['shuffle', 'sequence', 'cycle'].includes(term.name) || term.args.some(varies));
const isVarying = (item: Item): boolean => nodesIn([item]).some((node) => node.kind === 'text' && varies(node.text));

export const blankBeat = (at: Location): Beat => ({ at, marks: {}, effects: [], text: [], shows: new Set() });
const isAsking = ({ question, rest, call, exit, test }: Beat): boolean =>
  Boolean(question || rest || call || exit || test);

const isEmpty = (beat: Beat): boolean =>
  !isAsking(beat) && beat.effects.length + beat.text.length + Object.keys(beat.marks).length === 0;

export class BeatWriter {
  private readonly expressions: Expressions;

  constructor(private readonly around: Surroundings) {
    this.expressions = around.expressions;
  }

  private term(term: Term | undefined, at: Location): Draft | undefined {
    return term && { at, value: this.expressions.write(term) };
  }

  private assignment(cell: Cell, value: Term, at: Location): Draft {
    const written = (term: Term): string => this.expressions.assignment(cell, term);
    if (!cell.set || value.kind === 'literal') return { at, value: written(value) };
    const [add, remove] = [written(literal(true)), written(literal(false))];
    const [own, ...others] = argsOf(value, 'or') ?? [];
    if (own && isSame(own, valueIn(cell))) return mapping(at, { if: this.term(or(...others), at), do: add });
    const [kept, test, more] = argsOf(value, 'and') ?? [];
    if (kept && test && !more && isSame(kept, valueIn(cell)))
      return mapping(at, { if: this.term(not(test), at), do: remove });
    return mapping(at, { if: this.term(value, at), do: add, else: remove });
  }

  private effect(item: Item): Draft {
    const { node } = item;
    const all = (items: readonly Item[]): Draft | undefined => oneOrList(items.map((one) => this.effect(one)));
    if (item.kind === 'if')
      return mapping(node.at, { if: this.term(item.test, node.at), do: all(item.yes), else: all(item.no) });
    if (node.kind === 'set') return this.assignment(node.cell, node.value, node.at);
    return { at: node.at, value: `achieve(${node.kind === 'achieve' ? node.id : ''})` };
  }

  private bar({ value, text, opposite, at }: NodeOf<'bar'>): Draft {
    const [label, other] = [text, opposite].map((term) => this.expressions.template(term) || undefined);
    if (value.kind === 'cell' && value.cell.min === 0 && value.cell.max === 100)
      return mapping(at, { bar: mapping(at, { value: this.expressions.nameOf(value.cell), label, opposite: other }) });
    const share = `${this.expressions.template(joined(text, literal(' '), value))}%`;
    return { at, value: other ? `${share} / ${other} \${100 - ${this.expressions.write(value, 6)}}%` : share };
  }

  paragraph(item: Item): Draft {
    const { node } = item;
    const { at } = node;
    const all = (items: readonly Item[]): Draft | undefined => oneOrList(items.map((one) => this.paragraph(one)));
    if (item.kind === 'if') {
      const [test, yes, no] = [this.term(item.test, at), all(item.yes), all(item.no)];
      const isPlain = !no && yes?.value instanceof Map && !yes.value.has('if');
      return mapping(at, {
        if: test,
        ...(isPlain && yes.value instanceof Map ? Object.fromEntries(yes.value) : { text: yes, else: no }),
      });
    }
    if (node.kind === 'bar') return this.bar(node);
    if (node.kind === 'page') return mapping(at, { page: this.expressions.template(node.text) || true });
    if (node.kind !== 'text') return mapping(at, { runs_on: node.kind === 'glue' && 'tight' });
    const [test, yes, no] = argsOf(node.text, 'if') ?? [];
    if (test && yes && no && !node.runsOn && !argsOf(no, 'if') && !varies(node.text)) {
      const side = (text: Term): Item[] => (is(text, '') ? [] : [{ kind: 'do', node: { ...node, text } }]);
      if (!is(yes, '')) return this.paragraph({ kind: 'if', node, test, yes: side(yes), no: side(no) });
    }
    const text = this.expressions.template(node.text);
    const fields = { join: node.joins || undefined, runs_on: node.runsOn || undefined, tags: tagsOf(node.tags, at) };
    return Object.values(fields).some(Boolean) ? mapping(at, { text, ...fields }) : { at, value: text };
  }

  /** The keys of a choice or an `otherwise`. The first beat and the last exit need no `then`. */
  private step(items: readonly Item[], at: Location): Fields {
    const beats = this.beats(items);
    const [first] = beats;
    const isOwn =
      first && !items.some(isVarying) && !first.test && Object.keys(first.marks).length === 0 && !first.question?.input;
    const own = isOwn && !first.call && !first.exit?.fail && !first.exit?.ending ? beats.shift() : undefined;
    return this.fields({ ...(own ?? blankBeat(at)), rest: beats }, 'say');
  }

  private option({ at, text, test, locked, once, id, tags }: Option, items: readonly Item[]): Draft {
    return mapping(at, {
      text: this.expressions.template(text).trim() || '${""}',
      id: this.around.hasId(id) ? this.expressions.choices.of(id) : undefined,
      tags: tagsOf(tags, at),
      if: is(test, true) ? undefined : this.term(test, at),
      locked: is(locked, false) ? undefined : mapping(at, { if: this.term(locked, at) }),
      once: once || undefined,
      ...this.step(items, at),
    });
  }

  private question(item: Item): Fields {
    const { node } = item;
    const { at } = node;
    if (node.kind === 'input') {
      const [min, max] = [this.term(node.min, at), this.term(node.max, at)];
      return {
        input: mapping(at, {
          into: this.expressions.nameOf(node.cell),
          min,
          max,
          whole: node.whole === false ? false : undefined,
        }),
      };
    }
    if (item.kind !== 'menu') return {};
    const { options } = item.node;
    const choices = options.map((option, index) => this.option(option, entryAt(item.arms, index)));
    const rest = item.arms[options.length];
    return { choices: { at, value: choices }, otherwise: rest && mapping(at, this.step(rest, at)) };
  }

  private conditional(item: Item & { kind: 'if' }): Beat {
    const { at } = item.node;
    const [test, inner] = [this.term(item.test, at), this.beats(item.yes)];
    const [first] = inner;
    const own = first && !first.test && (inner.length === 1 || !first.call) ? inner.shift() : undefined;
    const beat = { ...(own ?? blankBeat(at)), test, otherwise: this.beats(item.no) };
    return inner.length > 0 ? { ...beat, rest: inner } : beat;
  }

  beats(items: readonly Item[]): Beat[] {
    const beats: Beat[] = [];
    const open = (at: Location, fits: (beat: Beat) => boolean): Beat => {
      const last = beats.at(-1);
      if (last && fits(last)) return last;
      beats.push(blankBeat(at));
      return entryAt(beats, beats.length - 1);
    };
    for (const item of items) {
      const { node } = item;
      const { at } = node;
      const isUnseen = (beat: Beat): boolean =>
        !isAsking(beat) && !nodesIn([item]).some((one) => beat.shows.has(cellSetBy(one)));
      if (isEffect(item)) open(at, isUnseen).effects.push(this.effect(item));
      // A text that varies counts the times that its beat is played, so its beat must be played only when it is shown.
      else if (isShown(item) && !(item.kind === 'if' && isVarying(item)))
        this.show(
          item,
          open(at, (beat) => !isAsking(beat)),
        );
      else if (item.kind === 'if') beats.push(this.conditional(item));
      else if (item.kind === 'goto')
        open(at, ({ test, exit, marks }) => !test && !exit && !marks.unsupported).exit = {
          goto: { at, value: this.around.nameOf(node) },
        };
      else if (item.kind === 'stop') this.stop(node, (fits) => open(at, fits));
      else if (node.kind === 'call')
        open(at, (beat) => !isAsking(beat) && !beat.marks.unsupported).call = {
          at,
          value: this.around.nameOf(node.entry),
        };
      else if (node.kind === 'forget') open(at, () => false).marks.forget_calls = true;
      else if (node.kind === 'unsupported') open(at, () => false).marks.unsupported = { at, value: node.message };
      else
        Object.assign(
          open(at, (beat) => !isAsking(beat)),
          { question: this.question(item) },
        );
    }
    return beats;
  }

  private show(item: Item, { text, shows }: Beat): void {
    text.push(this.paragraph(item));
    for (const cell of nodesIn([item]).flatMap(termsOf).flatMap(cellsIn)) shows.add(cell);
  }

  private stop(node: Node, open: (fits: (beat: Beat) => boolean) => Beat): void {
    const { at } = node;
    const beat = open((last) => node.kind !== 'unsupported' && !last.marks.unsupported && !isAsking(last));
    if (node.kind === 'unsupported') beat.marks.unsupported = { at, value: `Play stops here. ${node.message}` };
    if (node.kind === 'return') beat.exit = { return: { at, value: true } };
    else beat.exit = node.kind === 'fail' ? { fail: { at, value: node.message } } : this.around.ending(node);
  }

  /** A last beat that only leaves gives its exit to its owner. */
  fields(beat: Beat, textKey: 'text' | 'say' = 'text'): Fields {
    const rest = [...(beat.rest ?? [])];
    const last = rest.at(-1);
    let { exit } = beat;
    // With an exit of its own, `unsupported` is shown to the player.
    const isGap = Boolean(beat.marks.unsupported ?? last?.marks.unsupported);
    if (!exit && !isGap && !beat.call && last && !last.test && !last.id && (last.exit?.goto || last.exit?.return)) {
      const shorn = { ...last, exit: undefined };
      rest.splice(-1, 1, ...(isEmpty(shorn) ? [] : [shorn]));
      ({ exit } = last);
    }
    return {
      ...(beat.id && { id: beat.id }),
      ...(beat.test && { if: beat.test }),
      ...beat.marks,
      do: oneOrList(beat.effects),
      [textKey]: beat.text[0]?.value instanceof Map ? list(beat.text) : oneOrList(beat.text),
      ...beat.question,
      then: this.list(rest),
      call: beat.call,
      ...exit,
      else: this.list(beat.otherwise ?? []),
    };
  }

  private list(beats: readonly Beat[]): Draft | undefined {
    return list(
      beats.map((beat) => {
        const [paragraph, another] = beat.text;
        const form = paragraph && !another && isMapping(paragraph.value) ? paragraph.value : undefined;
        const isOwnForm = form && !form.has('if') && !form.has('page');
        const fields = Object.entries(this.fields(beat)).flatMap((field) =>
          isOwnForm && field[0] === 'text' ? [...form] : [field],
        );
        const { value } = mapping(beat.at, Object.fromEntries(fields));
        const text = value.size === 1 ? value.get('text') : undefined;
        const asked = value.get('choices') ?? value.get('input');
        return typeof text?.value === 'string' ? text : { at: asked?.at ?? beat.at, value };
      }),
    );
  }
}

const tagsOf = (tags: readonly string[] | undefined, at: Location): Draft | undefined =>
  list((tags ?? []).map((value) => ({ at, value })));
