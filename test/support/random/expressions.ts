/** Makers of conditions, effects and text. A new function or effect is one more entry in a list here. */
export function expressionMakers(draft) {
  const { number, maybe, oneOf, optional, risky, options, names, ids, counted, uses, rooms } = draft;
  const counter = () => oneOf('x', 'y');
  const comparison = () => oneOf('==', '!=', '<', '<=', '>', '>=');
  const member = () => oneOf('knife', 'glove');
  const room = () => oneOf(...rooms, 'here');
  const visits = () => {
    const scene = oneOf(...names);
    counted.add(scene);
    return `visits(${scene})`;
  };

  /** A number that cannot be worked out in some states. */
  const failing = () =>
    oneOf(
      '1 / (x - 2)',
      '2 / y',
      '1 / (y - 1)',
      '1 % x',
      uses.stats && 'ratio(1, y)',
      ...Array(2).fill(options.plugin && 'fussy(y + 1)'),
    );

  const condition = (mayDraw = false) => {
    if (risky(20)) return `${failing()} > 1`;
    return oneOf(
      ...['flag', 'not flag', 'has(key)', 'not has(key)', 'rich'],
      () => `${counter()} ${comparison()} ${number(-1, 3)}`,
      () => `${number(0, 2)} ${comparison()} ${counter()}`,
      () => `${visits()} ${comparison()} ${number(0, 2)}`,
      () => oneOf('x < y', 'x % 2 == 0', 'y % 3 == 1', 'x + y == 2', 'y != 0 and 2 / y > 1', 'max(x, y) - abs(x) > 0'),
      () => oneOf('mood == "sad"', 'lower(word) == "yo"', 'guess == 1.5', 'len(mood) == 4', 'round(y / 2) == 1'),
      options.decimals && (() => `purse ${comparison()} ${oneOf(0.1, 0.2)}`),
      options.plugin && (() => oneOf('odd(x)', 'prize == "gold"')),
      ...Array(3).fill(
        uses.stats &&
          (() =>
            oneOf(
              `has(clues, ${member()})`,
              'count(clues) == 1',
              'half(y) == 1',
              'either(x, y) > 1',
              'capital(mood) == "Sad"',
            )),
      ),
      ...Array(4).fill(
        uses.rooms &&
          (() => oneOf(`in(${room()})`, `at(coin, ${room()})`, 'has(coin)', 'not has(coin)', `at(key, ${room()})`)),
      ),
      () => (ids.length > 0 ? `chosen(${oneOf(...ids)})` : 'flag'),
      () => `(${condition(mayDraw)}) ${oneOf('and', 'or')} (${condition(mayDraw)})`,
      ...Array(2).fill(mayDraw && (() => oneOf('chance(25)', 'chance(50)', 'roll(2, 2) == 3', 'random(0, 2) > x'))),
    );
  };

  const effect = () => {
    if (risky(25)) return oneOf('y = random(0, x)', 'x = floor(2 / y)', 'mood = if(flag, mood + "der", mood)');
    return oneOf(
      () => `${counter()} += ${oneOf(1, 1, 2, 'random(0, 1)')}`,
      () => `${counter()} ${oneOf('-= 1', '-= 1', '= 0', '*= 2', '= random(0, 2)', '= x', '= y')}`,
      () => `flag = ${condition(true)}`,
      () => oneOf('give(key)', 'drop(key)', 'mood = if(flag, "sad", "glad")', 'word = "YO"', 'x = 1; flag = not flag'),
      options.decimals && (() => oneOf('purse -= 0.1', 'give(key)', 'drop(key)')),
      ...Array(2).fill(
        uses.stats &&
          (() =>
            oneOf(
              `${oneOf('add', 'remove')}(clues, ${member()})`,
              options.bounded && `y ${oneOf('%+', '%-')} ${oneOf(50, '25 * x')}`,
            )),
      ),
      uses.rooms &&
        (() =>
          oneOf(
            'give(coin)',
            'drop(coin)',
            `put(${oneOf('coin', 'coin', 'key')}, ${risky(150) ? 'here' : oneOf(...rooms)})`,
          )),
      () => ({
        if: condition(true),
        do: effect(),
        ...optional(40, () => ({ say: text() })),
        ...optional(30, () => ({ else: effect() })),
      }),
    );
  };

  /** The end of a label, prompt, reason or title. */
  const tail = () => (risky(35) ? ` \${${failing()}}` : oneOf('', '', '', ' ${x}', options.plugin && ' ${odd(y)}'));

  /** `scene` is given for a scene's own text, whose visits can then decide whether it fails. */
  const text = (scene = undefined) => {
    if (risky(60)) {
      const bad = `Then \${${failing()}}`;
      if (!scene || maybe(60)) return oneOf(bad, bad, { random: ['Heads.', `Tails. ${bad}`] });
      counted.add(scene);
      return { [oneOf('sequence', 'cycle')]: ['One', bad] };
    }
    return oneOf(
      ...['Plain.', '*${x}* and ${mood}', { art: '${' }, { random: ['A', 'B'] }],
      uses.stats && '${capital(list(clues))}.',
      () => ({ if: condition(), text: text(scene), else: 'Else.' }),
      () => ({ [oneOf('sequence', 'cycle')]: ['One', 'Two', 'Three'] }),
    );
  };

  return { counter, failing, condition, effect, tail, text };
}
