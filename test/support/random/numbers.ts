import { whimOf } from './whim.js';

/**
 * A small story about numbers: sums, decimals, dice, transfers, remainders, typed amounts, a purse at a table, a deck and a call.
 * If it is `bounded`, it has few enough states to visit them all.
 */
export function numberStory(seed, { bounded = true, games = true } = {}) {
  const { number, maybe, oneOf, some, optional } = whimOf(seed);
  const names = ['a', 'b', 'c'].slice(0, number(2, 3));
  const top = bounded ? number(4, 9) : oneOf(12, 40, 300);
  const hasDecimals = maybe(30);
  const any = () => oneOf(...names);
  const sum = () =>
    oneOf(
      any,
      any,
      any,
      () => `${any()} + ${any()}`,
      () => `${any()} - ${any()}`,
      () => `2 * ${any()} - ${any()}`,
      () => `${oneOf('min', 'max')}(${any()}, ${any()})`,
    );
  const atom = () =>
    oneOf(
      () => `${sum()} ${oneOf('>=', '>=', '>', '<', '<=')} ${number(0, top)}`,
      () => `${sum()} ${oneOf('>=', '<')} ${number(1, 3)}`,
      ...(hasDecimals
        ? [() => `${oneOf(sum, () => `${any()} * 1.5`)} ${oneOf('>=', '<', '==')} ${number(1, 9) / 4}`]
        : []),
      () => `${any()} ${oneOf('>=', '>', '==', '!=')} ${oneOf(any, () => number(0, top))}`,
      () => `(${any()} + ${number(0, 2)}) % ${number(2, 3)} ${oneOf('==', '!=')} ${number(0, 1)}`,
      () => oneOf('lit', 'not lit', `${any()} * ${any()} > ${number(0, top)}`, `abs(${any()} - ${any()}) < 2`),
    );
  const test = () => oneOf(atom, atom, atom, () => `${atom()} ${oneOf('and', 'or')} ${atom()}`);
  const amount = () =>
    oneOf(
      1,
      1,
      2,
      3,
      'roll(1, 3)',
      ...(hasDecimals ? [0.5, 1.5, bounded ? 0.5 : 0.35, '0.5 * roll(1, 2)'] : []),
      'random(0, 5)',
      any,
      () => `floor(${any()} / ${number(2, 3)})`,
      () => `if(${atom()}, 2, 0)`,
    );
  const rare = () =>
    oneOf(
      `${any()} *= ${oneOf(2, any)}`,
      `${any()} = ${any()} % 4`,
      `${any()} = random(0, ${any()})`,
      `${any()} += floor(6 / ${any()})`,
      `${any()} -= 0.5`,
      `${any()} = -${any()}`,
    );
  const effect = () =>
    maybe(6)
      ? rare()
      : oneOf(
          () => `${any()} += ${amount()}`,
          () => `${any()} += ${number(1, 2)}`,
          () => `${any()} -= ${amount()}`,
          () => `${any()} -= 1; ${any()} += 1`,
          () => oneOf(`${any()} = ${number(0, 2)}`, 'lit = true', 'lit = false', 'lit = chance(50)'),
        );
  const hubs = some(1, 2, (_, index) => `hub${index}`);
  const ways = ['', '', '', ...hubs, 'tally', 'counter', 'draw', 'call', ...(games ? ['table'] : [])];
  const used = new Set();
  const exit = () => {
    const way = oneOf(...ways);
    used.add(way);
    if (way === 'draw' || way === 'call') return way === 'draw' ? { draw: 'deck' } : { call: 'errand' };
    return way ? { goto: way } : {};
  };
  let choices = 0;
  const choice = (more) => ({ text: `Choice ${choices++}`, ...more });
  const hub = () => ({
    choices: [
      choice({ do: effect() }),
      ...some(1, 3, () =>
        choice({
          ...optional(60, () => ({ if: test() })),
          ...optional(8, () => ({ once: true })),
          do: effect(),
          ...exit(),
        }),
      ),
      choice({ if: test(), goto: oneOf('good', 'good', 'judged') }),
    ],
  });
  const back = () => oneOf(...hubs);
  const [spent, gained, purse] = [any(), any(), any()];
  const scenes = Object.fromEntries(hubs.map((name) => [name, hub()]));
  const extras = {
    tally: {
      tally: {
        goto: [{ if: `${spent} >= ${number(1, 3)}`, do: `${spent} -= ${oneOf(1, 2, gained)}`, goto: 'tally' }, back()],
      },
    },
    counter: {
      counter: { goto: [{ if: maybe(85) ? `${spent} >= 1` : test(), goto: 'typing' }, back()] },
      typing: {
        input: { prompt: 'Number?', into: 'n', min: 1, max: bounded ? `min(5, ${spent})` : spent },
        goto: [{ do: `${spent} -= n; ${gained} += n`, goto: back() }],
      },
    },
    table: {
      table: { goto: [{ if: `${purse} >= 0`, goto: 'dice' }, back()] },
      dice: {
        type: 'dice',
        with: { coins: purse, stake: number(1, 2), rounds: number(1, 2) },
        into: { [purse]: 'coins' },
        goto: back(),
      },
    },
    draw: {
      rare: { card: { deck: 'deck', if: test(), weight: oneOf(2, any) }, do: effect(), goto: back() },
      common: { card: { deck: 'deck', ...optional(30, () => ({ if: test() })) }, do: effect(), goto: back() },
    },
    call: { errand: { do: effect(), goto: [{ if: test(), do: effect(), return: true }, { return: true }] } },
  };
  for (const way of used) Object.assign(scenes, extras[way]);
  const limits = () => (bounded ? { min: oneOf(0, 0, -2), max: top + 2 } : optional(50, () => ({ min: 0 })));
  return {
    vars: {
      ...Object.fromEntries(names.map((name) => [name, { start: number(0, 3), ...limits() }])),
      n: 0,
      lit: false,
    },
    ...optional(25, () => ({ always: [`${sum()} ${oneOf('<=', '>=')} ${oneOf(-2, 0, top, 2 * top)}`] })),
    scenes: {
      ...scenes,
      judged: { goto: [{ if: test(), goto: 'good' }, ...(maybe(85) ? ['bad'] : [{ if: test(), goto: 'bad' }])] },
      good: { ending: 'win' },
      bad: { ending: 'lose' },
    },
  };
}
