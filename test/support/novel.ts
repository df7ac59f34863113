import { whimOf } from './random/whim.js';

const STATS = 'bold guile charm lore blade mercy honour fame faith wealth favour nerve'.split(' ');
const [FIRST, SECOND] = STATS;

const moved = (value, percent) =>
  value + (percent > 0 ? Math.floor(((100 - value) * percent) / 100) : -Math.floor((value * -percent) / 100));

const effectOf = ([stat, percent]) =>
  percent > 0
    ? `${stat} += floor((100 - ${stat}) * ${percent} / 100)`
    : `${stat} -= floor(${stat} * ${-percent} / 100)`;

/** Of the pairs of the first two stats that play can end with, the one whose lesser half is greatest. */
function bestPair(decisions) {
  let pairs = [[50, 50]];
  for (const options of decisions) {
    const after = (pair, changes) =>
      [FIRST, SECOND].map((stat, index) =>
        changes.reduce((value, [name, percent]) => (name === stat ? moved(value, percent) : value), pair[index]),
      );
    const all = pairs
      .flatMap((pair) => options.map((changes) => after(pair, changes)))
      .sort((a, b) => b[0] - a[0] || b[1] - a[1]);
    pairs = all.filter((pair, index) => all.slice(0, index).every((earlier) => earlier[1] < pair[1]));
  }
  return pairs.sort((a, b) => Math.min(...b) - Math.min(...a))[0];
}

/**
 * A novel in the manner of ChoiceScript: percentage stats, tests of them, and flags that are set early and read late.
 * With `deadEnd`, the last scene has no route for the best pair of two stats that can be had, plus that many points.
 */
export function novel({ decisions = 120, flags = 200, seed = 1, deadEnd = undefined } = {}) {
  const { number, maybe, oneOf } = whimOf(seed);
  const others = STATS.slice(2);
  const change = (stats) => [oneOf(...stats), oneOf(5, 10, 15, 20) * oneOf(1, -1)];
  const setting = Math.floor(decisions * 0.75);
  const setAt = (decision) =>
    Array.from({ length: flags }, (_, flag) => flag).filter(
      (flag) => Math.floor((flag * setting) / flags) === decision,
    );
  const earlierFlag = (decision) =>
    `f${number(0, Math.max(0, Math.floor((Math.min(decision, setting) * flags) / setting) - 1))}`;
  const statTest = () => `${oneOf(...others)} ${oneOf('>=', '<')} ${number(25, 75)}`;
  const test = (decision) =>
    decision < 5
      ? statTest()
      : oneOf(
          statTest,
          () => earlierFlag(decision),
          () => `${earlierFlag(decision)} and ${statTest()}`,
          () => `${oneOf(...others)} + ${oneOf(...others)} >= ${number(90, 140)}`,
        );

  const open = [];
  const scenes = {};
  for (let decision = 0; decision < decisions; decision++) {
    const next = decision + 1 < decisions ? `d${decision + 1}` : 'finale';
    const options = [0, 1, 2].map(() => [change(STATS), change(STATS), change(others)]);
    open.push(options);
    const own = setAt(decision);
    const choices = options.map((changes, index) => ({
      text: `Way ${decision}.${index}`,
      do: [...changes.map(effectOf), ...own.filter((flag) => flag % 3 === index).map((flag) => `f${flag} = true`)].join(
        '; ',
      ),
    }));
    const trial = [
      { if: test(decision), do: effectOf(change(others)), say: 'It works.', goto: next },
      { do: effectOf(change(others)), say: 'It fails.', goto: next },
    ];
    choices[0] = maybe(50) ? { ...choices[0], goto: trial } : choices[0];
    const gated = {
      text: `Way ${decision}.3`,
      if: test(decision),
      do: [...options[1].map(effectOf), effectOf(change(others))].join('; '),
    };
    scenes[`d${decision}`] = {
      text: `Decision ${decision}.`,
      choices: [...choices, gated, { text: 'Show stats', call: 'stats' }],
      goto: next,
    };
  }

  const pair = deadEnd === undefined ? undefined : bestPair(open);
  const late = Array.from({ length: Math.ceil(flags / 4) }, (_, index) =>
    [0, 1, 2, 3].map((part) => `f${(index + part * Math.ceil(flags / 4)) % flags}`),
  );
  for (const [index, [a, b, c, d]] of late.entries()) {
    const next = index + 1 < late.length ? `late${index + 1}` : 'last';
    scenes[index === 0 ? 'finale' : `late${index}`] = {
      goto: [
        { if: `${a} and ${b}`, say: 'Both.', goto: next },
        { if: `${c} or ${d}`, say: 'Either.', goto: next },
        next,
      ],
    };
  }
  const endings = [
    { if: 'fame >= 70 and honour >= 60', goto: 'crowned' },
    { if: 'mercy < 30', goto: 'feared' },
    'forgotten',
  ];
  return {
    title: 'Novel',
    vars: {
      ...Object.fromEntries(STATS.map((stat) => [stat, { start: 50, min: 0, max: 100 }])),
      ...Object.fromEntries(Array.from({ length: flags }, (_, flag) => [`f${flag}`, false])),
    },
    scenes: {
      ...scenes,
      last: {
        goto: pair ? [{ if: `${FIRST} < ${pair[0]} or ${SECOND} < ${pair[1] + deadEnd}`, goto: 'verdict' }] : 'verdict',
      },
      verdict: { goto: endings },
      stats: { text: STATS.map((stat) => `${stat} \${${stat}}`).join(', '), return: true },
      crowned: { ending: 'win' },
      feared: { ending: 'neutral' },
      forgotten: { ending: 'lose' },
    },
  };
}

/** The novel's second release: an oath is sworn at a quarter of the way, and a door near the end opens only to the sworn. */
export function withOath(story) {
  const decisions = Object.keys(story.scenes).filter((name) => /^d\d+$/.test(name));
  const oath = decisions[decisions.length >> 2];
  const door = { choices: [{ text: 'Knock' }, { text: 'Give the word', if: 'sworn', goto: 'verdict' }] };
  const scenes = { ...story.scenes, [oath]: { ...story.scenes[oath], do: 'sworn = true' }, last: door };
  return { ...story, vars: { ...story.vars, sworn: false }, scenes };
}
