import { Dice } from '../../engine/runtime/dice.js';

/** A small story that may use any feature of the format. With `bounded`, its whole state is finite. */
export function randomStory(seed, { bounded = true } = {}) {
  const dice = Dice.fromSeed(seed);
  const number = (low, high) => dice.between(low, high);
  const maybe = (percent) => number(1, 100) <= percent;
  const oneOf = (...makers) => {
    const picked = makers[number(0, makers.length - 1)];
    return typeof picked === 'function' ? picked() : picked;
  };
  const some = (low, high, make) => Array.from({ length: number(low, high) }, make);
  const optional = (percent, make) => (maybe(percent) ? make() : {});

  const names = some(2, 5, (_, index) => `s${index}`);
  const ids = [];
  let labels = 0;
  const scene = () => oneOf(...names, ...names, 'good', 'bad');
  const counter = () => oneOf('x', 'y');
  const comparison = () => oneOf('==', '!=', '<', '<=', '>', '>=');
  // The first scene is entered once and a `once` choice is taken once, so counting them keeps the state finite.
  const counted = () => (bounded ? oneOf('first', 'good') : oneOf(...names));

  const condition = (chance = false) =>
    oneOf(
      'flag',
      'not flag',
      'has(key)',
      'rich',
      () => `${counter()} ${comparison()} ${number(-1, 3)}`,
      () => `${number(0, 2)} ${comparison()} ${counter()}`,
      () => `visits(${counted()}) ${comparison()} ${number(0, 2)}`,
      () =>
        oneOf('x < y', 'x % 2 == 0', 'y % 3 == 1', 'mood == "sad"', 'lower(word) == "yo"', '2 / y > 1', 'x + y == 2'),
      () => (ids.length > 0 ? `chosen(${oneOf(...ids)})` : 'flag'),
      () => `(${condition(chance)}) ${oneOf('and', 'or')} (${condition(chance)})`,
      () => (chance ? oneOf('chance(25)', 'roll(2, 2) == 3', 'random(0, x) > 0') : 'not has(key)'),
    );

  const effect = () =>
    oneOf(
      () => `${counter()} += ${oneOf(1, 1, 2, 'random(0, 1)')}`,
      () => `${counter()} ${oneOf('-= 1', '= 0', '= random(0, 2)', '= x', '= y')}`,
      () => `flag = ${condition(true)}`,
      () => oneOf('give(key)', 'drop(key)', 'mood = if(flag, "sad", "glad")', 'word = "YO"', 'x = 1; flag = not flag'),
      () => ({
        if: condition(true),
        do: effect(),
        ...optional(40, () => ({ say: text() })),
        ...optional(30, () => ({ else: effect() })),
      }),
    );

  const text = () =>
    oneOf(
      ...['Plain.', 'Plain.', 'Plain.', '*${x}* and ${mood}', { art: '${' }, { random: ['A', 'B'] }],
      () => ({ if: condition(), text: text(), else: 'Else.' }),
      () => (maybe(25) ? oneOf('${1 / (x - 2)}', { random: ['A', '${1 / (y - 1)}'] }) : 'Plain.'),
      () => ({ [oneOf('sequence', 'cycle')]: ['One', bounded || maybe(70) ? 'Two' : '${1 / (x - 1)}', 'Three'] }),
    );

  const deeds = () => ({
    ...optional(55, () => ({ do: some(1, 2, effect) })),
    ...optional(25, () => ({ say: text() })),
  });
  const routes = () => [
    ...some(1, 2, () => ({ if: condition(true), ...optional(20, deeds), goto: scene() })),
    ...(maybe(90) ? [scene()] : []),
  ];
  const exit = () =>
    oneOf(
      ...Array(4).fill(() => ({ goto: scene() })),
      () => ({ goto: routes() }),
      () => ({ goto: routes() }),
      () => ({ call: oneOf('routine', 'inner'), goto: scene() }),
      () => (maybe(15) ? { return: true } : { goto: scene() }),
    );

  const choice = (depth, leave) => {
    const once = maybe(30);
    const id = (once || !bounded) && maybe(50) ? `c${ids.length}` : undefined;
    if (id) ids.push(id);
    return {
      text: `Choice ${labels++}`,
      ...(id && { id }),
      ...(once && { once }),
      ...optional(30, () => ({ if: condition() })),
      ...optional(10, () => ({ locked: { if: condition(), text: 'no' } })),
      ...deeds(),
      ...optional(depth < 2 ? 15 : 0, () => ({ ...menu(depth + 1, leave), ...optional(40, () => ({ repeat: true })) })),
      ...optional(65, leave),
    };
  };
  const menu = (depth, leave) => ({
    choices: some(1, 3, () => choice(depth, leave)),
    ...optional(50, () => ({ otherwise: { ...deeds(), ...leave() } })),
  });

  const game = () =>
    oneOf(
      () => ({
        type: 'dice',
        with: { rounds: number(1, 2), ...optional(50, () => ({ coins: 'min(3, x)' })) },
        into: { [counter()]: 'net' },
      }),
      { type: 'blackjack', with: { dealer: false } },
      { type: 'pigs', with: { rolls: 1 }, into: { y: 'score' } },
    );
  const body = () =>
    oneOf(
      ...Array(5).fill(() => ({
        ...menu(0, exit),
        ...optional(10, () => ({ invalid: scene() })),
        ...optional(25, exit),
      })),
      ...Array(2).fill(() => ({ ...menu(0, () => oneOf(exit, exit, exit, { call: 'routine' })) })),
      exit,
      () => ({
        input: oneOf({ into: 'x', min: 0, max: 2 }, { into: 'flag' }, { into: 'mood' }, { into: 'word' }),
        ...exit(),
      }),
      () => {
        const played = game();
        return {
          ...played,
          ...(played.type !== 'pigs' && { outcomes: { win: { ...deeds(), ...exit() } } }),
          ...exit(),
        };
      },
    );
  const entry = () => ({
    ...optional(35, () => ({ do: some(1, 1, effect) })),
    ...optional(50, () => ({ text: text() })),
  });

  const scenes = {
    first: { ...entry(), goto: 's0' },
    ...Object.fromEntries(names.map((name) => [name, { ...entry(), ...body() }])),
    routine: {
      ...entry(),
      ...oneOf({ return: true }, { call: 'inner', goto: 'back' }, () => menu(1, () => ({ return: true }))),
    },
    inner: { ...entry(), ...optional(30, () => menu(2, () => ({ return: true }))), return: true },
    back: { ...entry(), return: true },
    good: { ...entry(), ending: 'win' },
    bad: { ending: 'lose' },
  };
  return {
    vars: {
      x: bounded ? { start: 0, min: -1, max: 3 } : 0,
      y: bounded || maybe(50) ? { start: 2, min: 0, max: 4 } : 2,
      flag: false,
      mood: { start: 'glad', values: ['glad', 'sad'] },
      word: '',
      rich: { is: 'x >= 2' },
    },
    items: { key: { name: 'a key', start: maybe(20) } },
    ...optional(25, () => ({ always: [condition()] })),
    ...optional(30, () => ({
      each_turn: some(1, 2, () => ({
        if: condition(true),
        ...deeds(),
        ...optional(40, () => ({ goto: oneOf(scene, routes) })),
      })),
    })),
    scenes,
  };
}
