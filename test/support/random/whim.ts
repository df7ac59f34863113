import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Seeded ways to make up the parts of a story. */
export function whimOf(seed) {
  const generator = mersenne(seed);
  const number = (low, high) => uniformInt(generator, low, high);
  const maybe = (percent) => number(1, 100) <= percent;
  /** One of the values. A function is called for its value, and `false` stands for an entry that is switched off. */
  const oneOf = (...entries) => {
    const makers = entries.filter((entry) => entry !== false);
    const picked = makers[number(0, makers.length - 1)];
    return typeof picked === 'function' ? picked() : picked;
  };
  const some = (low, high, make) => Array.from({ length: number(low, high) }, make);
  const optional = (percent, make) => (maybe(percent) ? make() : {});
  return { number, maybe, oneOf, some, optional };
}
