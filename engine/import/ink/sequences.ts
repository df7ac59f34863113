// Sequences, cycles and shuffles: which entry comes up.
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  type Cell,
  compare,
  equals,
  FALSE,
  literal,
  not,
  ONE,
  oneIf,
  or,
  sum,
  type Term,
  TRUE,
  total,
  valueIn,
  ZERO,
} from '../flow/terms.js';
import { type Sequence, SequenceType } from './inkjs.js';
import { flowOf } from './tree.js';

/** Draws one of the tests that hold, each as likely as another. Gives its place from 1, or 0 if none holds. */
export function drawAmong(tests: readonly Term[], builder: Builder, onDrawn?: (index: number) => void): Term {
  const spare = (name: string): Cell => ({
    names: [name],
    at: builder.at,
    type: 'number',
    start: 0,
    frame: builder.frame,
  });
  const [left, place] = [spare('to_skip'), spare('drawn')];
  builder.set(place, ZERO);
  builder.when(or(...tests), () => {
    builder.set(left, apply('random', 'number', ONE, apply('max', 'number', ONE, total(tests.map(oneIf)))));
    for (const [index, test] of tests.entries())
      builder.when(test, () => {
        builder.set(left, sum('-', valueIn(left), ONE));
        builder.when(equals(valueIn(left), 0), () => {
          builder.set(place, literal(index + 1));
          onDrawn?.(index);
        });
      });
  });
  return valueIn(place);
}

export const isEndlessShuffle = ({ sequenceType }: Sequence): boolean =>
  (sequenceType & ~SequenceType.Cycle) === SequenceType.Shuffle;

export class Sequences {
  private readonly counters = new Map<Sequence, Cell>();
  private readonly decks = new Map<Sequence, Cell[]>();

  constructor(private readonly builder: Builder) {}

  private deal(sequence: Sequence, name: string): Term[] {
    const { builder } = this;
    const { at } = builder;
    const isStopping = (sequence.sequenceType & SequenceType.Stopping) !== 0;
    const set = { names: [`${name}_dealt`], at };
    const deck = remembered(this.decks, sequence, () =>
      sequence.sequenceElements
        .slice(0, isStopping ? -1 : undefined)
        .map((_, index): Cell => ({ names: [String(index + 1)], at, type: 'boolean', start: false, set })),
    );
    if (isEndlessShuffle(sequence))
      builder.when(and(...deck.map(valueIn)), () => builder.setAll(deck.map((card) => [card, FALSE])));
    const dealt = (index: number): void => builder.setAll(deck.slice(index, index + 1).map((card) => [card, TRUE]));
    const place = drawAmong(
      deck.map((card) => not(valueIn(card))),
      builder,
      dealt,
    );
    return [...deck.map((_, index) => equals(place, index + 1)), ...(isStopping ? [TRUE] : [])];
  }

  /** Moves it on, and gives each entry's test. They are meant to be tried in order. */
  advance(sequence: Sequence): Term[] {
    const { builder } = this;
    const { sequenceType: type, sequenceElements: entries } = sequence;
    const name = flowOf(sequence).name ?? 'opening';
    const isOnce = (type & SequenceType.Once) !== 0;
    const lastAlways = (tests: Term[]): Term[] => (isOnce ? tests : [...tests.slice(0, -1), TRUE]);
    if (type & SequenceType.Shuffle) return lastAlways(this.deal(sequence, name));
    const steps = type & SequenceType.Cycle ? 'cycle' : 'sequence';
    const max = entries.length + Number(isOnce);
    const counter = remembered(
      this.counters,
      sequence,
      (): Cell => ({ names: [`${name}_times`], at: builder.at, type: 'number', start: 0, min: 0, max, steps }),
    );
    const before = steps === 'cycle' ? apply('%', 'number', valueIn(counter), literal(max)) : valueIn(counter);
    builder.set(counter, sum('+', before, ONE));
    return lastAlways(entries.map((_, index) => compare('==', valueIn(counter), literal(index + 1))));
  }
}
