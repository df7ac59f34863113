import { deckMakers } from './decks.js';
import { expressionMakers } from './expressions.js';

/** Makers of steps, menus and scenes. A new exit or kind of scene is one more entry in a list here. */
export function sceneMakers(draft) {
  const { number, maybe, oneOf, some, optional, risky, isTidy, options, names, ids, menus, uses, rooms } = draft;
  const expressions = expressionMakers(draft);
  const { counter, condition, effect, tail, text } = expressions;
  let labels = 0;
  /** The scenes after the one in hand. Play that only goes onward cannot be trapped. */
  let later = names;
  /** Looking again would show the mark of a scene that says `may_doom`. */
  let mayLook = true;

  const onward = () =>
    isTidy ? later[0] : oneOf(later[0], later[0], ...later, ...(later.length > 2 ? [] : ['good', 'bad']));
  const anywhere = () => oneOf(...names, ...names, 'good', 'bad');
  const unasked = () => (risky(25) ? anywhere() : onward());

  const excused = () => options.winnable && maybe(15);
  const deeds = ({ mayDoom = false } = {}) => {
    const say = [...(mayDoom ? ['<may doom>'] : []), ...(maybe(25) ? [text()] : [])];
    return {
      ...optional(55, () => ({ do: some(1, 2, effect) })),
      ...(say.length > 0 && { say }),
      ...(mayDoom && { may_doom: true }),
    };
  };
  const label = (menu) => {
    menu.push(`Choice ${labels++}`);
    return menu.at(-1) + tail();
  };
  const { cards, draw, offer } = deckMakers(draft, expressions, { label, deeds });
  const afterCard = () => (risky(100) ? anywhere() : oneOf('good', 'bad', later[0]));
  const values = () => ({ x: oneOf('y', 1), y: oneOf('x', 'x + 1'), mood: oneOf('sad', '${mood}') });
  const routes = (target) => [
    ...some(1, 2, () => ({
      if: condition(true),
      ...optional(30, () => deeds({ mayDoom: excused() })),
      goto: target(),
    })),
    ...(risky(50) ? [] : [target()]),
  ];
  const exit = (target) => {
    if (risky(10)) return { return: true };
    return oneOf(
      ...Array(3).fill(() => ({ goto: target() })),
      ...Array(2).fill(() => ({ goto: routes(target) })),
      () => ({ call: oneOf('routine', 'inner'), goto: target() }),
      uses.flow && (() => ({ goto: [{ call: 'needy', with: values(), goto: target() }] })),
      // The inner route has no exit, and takes the one around it.
      uses.flow && (() => ({ goto: [{ choices: [choice(ownMenu(), () => ({ goto: [deeds()] }))], goto: target() }] })),
      // Cards lead on from where they were first drawn, so only an answer may draw them again, or play could go round.
      ...Array(2).fill(uses.decks && target !== unasked && (() => draw(afterCard))),
    );
  };

  const ownMenu = () => {
    menus.push([]);
    return menus.at(-1);
  };
  const choice = (menu, keys) => {
    const name = `Choice ${labels++}`;
    menu.push(name);
    const { once, ...rest } = keys();
    const id = (once || maybe(15)) && maybe(50) ? `c${ids.length}` : undefined;
    if (id) ids.push(id);
    return { text: name + tail(), ...(id && { id }), ...(once && { once }), ...rest };
  };
  const guardedKeys = (depth, leave, wayOut) => ({
    once: maybe(25),
    ...optional(isTidy ? 12 : 30, () => ({ if: condition() })),
    ...optional(isTidy ? 6 : 15, () => ({ locked: { if: condition(), text: `No${tail()}` } })),
    ...deeds({ mayDoom: excused() }),
    ...optional(uses.flow ? 30 : 0, () => ({ free: true })),
    ...optional(uses.flow && mayLook ? 30 : 0, () => ({ look: true })),
    ...optional(depth < 2 ? 15 : 0, () => ({
      ...menu(depth + 1, leave, wayOut),
      ...optional(40, () => ({ repeat: true })),
    })),
    ...optional(60, leave),
  });
  /** `leave` makes the exit of any choice, and `wayOut` that of one which is always there. */
  const menu = (depth, leave, wayOut) => {
    const own = ownMenu();
    const isOpen = !risky(150);
    return {
      choices: [
        ...some(1, 2, () => choice(own, () => guardedKeys(depth, leave, wayOut))),
        ...(depth === 0 && uses.decks && maybe(40) ? [offer(afterCard)] : []),
        ...(depth === 0 && maybe(isTidy ? 80 : 25) ? [choice(own, () => ({ goto: 'bad' }))] : []),
        ...(isOpen ? [choice(own, () => ({ ...deeds(), ...wayOut() }))] : []),
      ],
      ...optional(isOpen ? 0 : 60, () => ({ otherwise: { ...deeds(), ...wayOut() } })),
    };
  };

  const input = () => {
    const [prompt, keys] = oneOf(
      ['Number?', { into: 'x', min: 0, max: 2 }],
      () => ['Number?', { into: 'y', min: 1, max: risky(100) ? 'min(x, 3)' : 'min(y + 1, 4)' }],
      ['Fraction?', { into: 'guess', min: 0, max: 2, whole: false }],
      ['Word?', { into: 'word' }],
      ['Which?', { into: oneOf('flag', 'mood') }],
    );
    return { input: { prompt: prompt + tail(), ...keys }, ...exit(unasked) };
  };
  const wheel = () => ({
    type: 'wheel',
    with: { spins: risky(50) ? 'min(x - 1, 2)' : oneOf(1, 2, 'min(y, 2)') },
    into: oneOf({ prize: 'prize' }, { [counter()]: 'score' }, { flag: 'lucky', prize: 'prize' }),
  });
  const bundledGame = () =>
    oneOf(
      () => ({
        type: 'dice',
        with: { rounds: number(1, 2), ...optional(50, () => ({ coins: 'min(3, x)' })) },
        into: { [counter()]: 'net' },
      }),
      { type: 'blackjack', with: { dealer: false } },
      { type: 'pigs', with: { rolls: 1 }, into: { y: 'score' } },
    );
  const game = (played) => ({
    ...played,
    ...(played.type !== 'pigs' && { outcomes: { win: { ...deeds({ mayDoom: excused() }), ...exit(unasked) } } }),
    ...exit(unasked),
  });
  const question = () => {
    const leave = () => (maybe(15) ? { call: 'routine' } : exit(anywhere));
    return {
      ...menu(0, leave, () => exit(() => (risky(100) ? anywhere() : onward()))),
      ...optional(12, () => ({ invalid: anywhere() })),
      ...optional(20, () => exit(anywhere)),
    };
  };
  /** It is marked in its `do` as well, since `each_room` may leave before its text. */
  const room = (name) => ({
    do: [{ say: `<scene ${name}>` }, ...some(0, 1, effect)],
    room: true,
    ...optional(25, () => ({ dark: condition() })),
    ...question(),
  });
  const body = () =>
    oneOf(
      ...Array(6).fill(question),
      () => exit(unasked),
      input,
      input,
      ...Array(2).fill(options.plugin && (() => game(wheel()))),
      options.bundledGames && (() => game(bundledGame())),
    );

  const entry = (name) => {
    const mayDoom = !rooms.includes(name) && excused();
    mayLook = !mayDoom;
    return {
      ...optional(35, () => ({ do: [effect()] })),
      ...optional(15, () => ({ title: `Title${tail()}` })),
      text: [`<scene ${name}>`, ...(mayDoom ? ['<may doom>'] : []), ...(maybe(40) ? [text(name)] : [])],
      ...(mayDoom && { may_doom: true }),
    };
  };
  const back = () => ({ return: true });

  const scenes = () => {
    const all = { first: { ...entry('first'), ...((isTidy || maybe(60)) && { call: 'routine' }), goto: names[0] } };
    for (const [index, name] of names.entries()) {
      later = [...names.slice(index + 1), 'good'];
      all[name] = { ...entry(name), ...(rooms.includes(name) ? room(name) : body()) };
    }
    if (draft.goesRound) {
      const round = [{ if: oneOf('x < 3', 'y > 0', 'not flag'), goto: 'round' }, names[0]];
      all.first.goto = [{ if: 'chance(50)', goto: 'round' }, names[0]];
      all.round = { text: '<scene round>', do: oneOf('x += 1', 'y -= 1', 'x = y', 'y *= 2'), goto: round };
    }
    mayLook = false;
    const routine = oneOf(
      () => ({ call: 'inner', goto: [{ if: 'true', ...back() }] }),
      () => ({ ...menu(1, () => oneOf(back, { call: 'inner' }), back), ...back() }),
    );
    return {
      ...all,
      routine: { ...entry('routine'), ...routine },
      ...(JSON.stringify(all).includes('needy') && {
        needy: { text: '<scene needy>', needs: ['x', 'y', 'mood'], ...back() },
      }),
      ...cards,
      inner: { ...entry('inner'), ...optional(25, () => menu(2, back, back)), ...back() },
      good: { ...entry('good'), ...optional(uses.flow ? 30 : 0, () => ({ call: 'inner' })), ending: 'win' },
      bad: { text: '<scene bad>', ending: oneOf('lose', 'neutral') },
    };
  };
  const turnStep = () => ({
    if: condition(true),
    ...deeds(),
    ...optional(30, () => ({ goto: risky(200) ? oneOf(anywhere, () => routes(anywhere)) : 'bad' })),
  });

  const handling = () => ({ ...deeds({ mayDoom: excused() }), ...optional(15, () => ({ goto: anywhere() })) });
  const coin = () => ({
    name: 'a coin',
    ...oneOf(
      { at: oneOf(...rooms) },
      { at: rooms[0] },
      { portable: true, start: true },
      { at: rooms[0], portable: false },
    ),
  });
  const handledCoin = () => {
    const item = coin();
    const odds = item.portable === false ? 0 : 35;
    return {
      ...item,
      ...optional(odds, () => ({ on_take: handling(), take_label: 'Pick it up' })),
      ...optional(odds, () => ({ on_drop: handling() })),
    };
  };
  const everywhere = () => {
    const leave = () => oneOf({}, { call: 'inner' }, { goto: anywhere() });
    return [choice(ownMenu(), () => guardedKeys(2, leave, leave))];
  };

  return { scenes, turnStep, condition, coin: handledCoin, everywhere };
}
