// Guesses at what a trader is worth in all. The provers only try them, so a poor guess proves nothing.

import { constant, directionOf, type Form, greatestDivisor, minus, substituted, variable } from './forms.js';
import type { Path } from './trees.js';

/** By slot: so many of it. */
type Goods = ReadonlyMap<number, bigint>;

interface Exchange {
  readonly given: Goods;
  readonly got: Goods;
}

const [MOST_GOODS, MOST_WORTHS] = [24, 2];
const HIGHEST_PRICE = 10n ** 9n;

/** What a move adds to each slot, where each amount that it depends on is as near to 1 as it may be. */
function changesOf({ leaf, region }: Path): [slot: number, change: bigint][] {
  const nearOne = (id: number): [number, Form] => {
    const [low = 1n, high = 1n] = region.rangeOf(id);
    return [id, constant(low > 1n ? low : high < 1n ? high : 1n)];
  };
  return [...leaf.values].map(([slot, value]) => {
    const change = minus(value, variable(slot));
    return [slot, substituted(change, new Map([...change.terms.keys()].map(nearOne))).constant];
  });
}

/** The moves that give some goods for others. Only a slot that both rises and falls counts as goods. */
function exchangesIn(paths: readonly Path[]): Exchange[] {
  const moves = paths.filter(({ leaf }) => leaf.ending.kind === 'stop' && !leaf.isInexact).map(changesOf);
  const [rising, falling] = [new Set<number>(), new Set<number>()];
  for (const [slot, change] of moves.flat()) if (change !== 0n) (change > 0n ? rising : falling).add(slot);
  const side = (move: readonly [number, bigint][], sign: bigint): Goods =>
    new Map(
      move.flatMap(([slot, by]) =>
        by * sign > 0n && rising.has(slot) && falling.has(slot) ? [[slot, by * sign]] : [],
      ),
    );
  return moves
    .map((move) => ({ given: side(move, -1n), got: side(move, 1n) }))
    .filter(({ given, got }) => given.size > 0 && got.size > 0);
}

/** The least that each of the goods costs to come by, in one of them. What cannot be bought costs nothing. */
function pricesIn(money: number, exchanges: readonly Exchange[]): Goods {
  const bought = new Set(exchanges.flatMap(({ got }) => [...got.keys()]));
  const prices = new Map([[money, 1n]]);
  const priced = new Set([money]);
  // Each of the goods is priced once, from those before it, so that a chain which multiplies them does not cheapen them.
  for (let size = 0; priced.size > size; ) {
    size = priced.size;
    for (const { given, got } of exchanges) {
      if (![...given.keys()].every((slot) => priced.has(slot) || !bought.has(slot))) continue;
      for (const [slot, count] of got) {
        const cost = [...given].reduce((sum, [other, times]) => sum + times * (prices.get(other) ?? 0n), 0n);
        const [known, shares] = [prices.get(slot), count * BigInt(got.size)];
        if (priced.has(slot) || cost === 0n || (known !== undefined && known * shares <= cost)) continue;
        const scale = shares / greatestDivisor(cost, shares);
        for (const [other, price] of prices) prices.set(other, price * scale);
        prices.set(slot, (cost * scale) / shares);
      }
    }
    for (const slot of prices.keys()) priced.add(slot);
  }
  return prices;
}

/** Sums of money and of goods at cost. Buying and making leave such a sum as it was, and a sale at a profit raises it. */
export function worthsIn(paths: readonly Path[]): Form[] {
  const exchanges = exchangesIn(paths);
  const monies = new Set(exchanges.flatMap(({ given }) => [...given.keys()]));
  const worths = (monies.size > MOST_GOODS ? [] : [...monies])
    .map((money): Form => ({ terms: pricesIn(money, exchanges), constant: 0n }))
    .filter(({ terms }) => terms.size > 1 && [...terms.values()].every((price) => price <= HIGHEST_PRICE))
    .sort((a, b) => b.terms.size - a.terms.size);
  return [...new Map(worths.map((worth) => [directionOf(worth), worth])).values()].slice(0, MOST_WORTHS);
}
