import { whimOf } from './whim.js';

/** A small story about buying, making and selling, in which one may have to spend in order to earn, or may go broke. */
export function tradeStory(seed, { bounded = true } = {}) {
  const { number, maybe, oneOf, some, optional } = whimOf(seed);
  const goal = bounded ? number(12, 24) : oneOf(200, 3000);
  const towns = some(1, 2, (_, index) => `town${index}`);
  const [cost, made] = [number(1, 4), maybe(50)];
  const wares = made ? 'cloth' : 'wool';
  const exchange = (given, count, got, gain) => ({
    if: `${given} >= ${count}`,
    do: `${given} -= ${count}; ${got} += ${gain}`,
  });
  const price = () => Math.max(1, cost + oneOf(-1, 0, 1, 1, 2, 2, 3));
  const sale = () =>
    oneOf(
      () => exchange(wares, 1, 'gold', price()),
      () => exchange(wares, 1, 'gold', `random(0, ${price()})`),
      () => ({ if: `${wares} > 0`, do: `gold += ${wares} * ${price()}; ${wares} = 0` }),
    );
  const deals = [
    exchange('gold', cost, 'wool', 1),
    sale(),
    ...(made ? [oneOf(exchange('wool', 1, 'cloth', number(1, 2)), { do: 'cloth += wool; wool = 0' })] : []),
    ...some(0, 2, () =>
      oneOf(
        sale,
        () => ({
          if: `gold >= ${number(2, 9)}`,
          do: `gold -= ${number(1, 2)}`,
          ...optional(30, () => ({ once: true })),
        }),
        () => ({ if: `gold < ${number(1, 7)}`, do: 'gold += 1' }),
        () => ({ do: `gold += floor(gold / ${number(3, 9)})` }),
      ),
    ),
    { if: `gold >= ${goal}`, goto: 'good' },
  ].map((deal, index) => ({ town: oneOf(...towns), choice: { text: `Choice ${index}`, ...deal } }));
  const toll = () => optional(30, () => ({ if: 'gold >= 1', do: 'gold -= 1' }));
  const town = (name, index) => ({
    choices: [
      ...deals.flatMap((deal) => (deal.town === name ? deal.choice : [])),
      { text: 'Ride on', ...toll(), goto: towns[(index + 1) % towns.length] },
      { text: 'Wait' },
    ],
  });
  const holding = (start, most) => ({ start, ...(bounded && { min: 0, max: most }) });
  return {
    vars: {
      gold: holding(number(3, 8), goal + 2),
      wool: holding(0, goal + 2),
      ...(made && { cloth: holding(0, goal) }),
    },
    scenes: { ...Object.fromEntries(towns.map((name, index) => [name, town(name, index)])), good: { ending: 'win' } },
  };
}
