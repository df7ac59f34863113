import { addDialogue } from './random/dialogue.js';
import { sceneMakers } from './random/scenes.js';
import { addWhatIsShown } from './random/shown.js';
import { whimOf } from './random/whim.js';

const DEFAULTS = {
  /** Numbers have a `min` and `max`, so that the oracle can meet every state. */
  bounded: true,
  decimals: true,
  /** How many stories in a hundred use each part of the format. All at once would make too many states to map. */
  shares: { stats: 40, flow: 40, rooms: 30, decks: 30 },
  /** The oracle cannot see what these draw. */
  bundledGames: true,
  /** One story in twenty has a scene that may go round for ever, which takes real play a million moves to show. */
  loops: false,
  /** The story needs the plug-in of random/plugin.ts. */
  plugin: false,
  /** The minigame's text result may be one that its variable's `values` refuse. */
  refusedResults: false,
  /** The story declares `winnable`, and marks some steps and a variable `may_doom`. */
  winnable: false,
  /** How many stories in a hundred have a screen, achievements, bars and pages. */
  shown: 35,
  /** How many stories in a hundred have beats, speakers and shuffles. */
  dialogue: 30,
  /** Their screen may fail, and an achievement may be out of reach. */
  doubtfulShown: false,
  /** One story in three begins with a question that is easy to misjudge. */
  prologues: false,
};

const ANSWERS = {
  Number: ['-1', '0', '1', '2', '3', '4', '5'],
  Fraction: ['1.5', '0.25'],
  Word: ['yo', 'YO', 'ho', 'ß', 'ẞ', 'ay', 'AY'],
};

/** Questions that are easy to misjudge: an answer that play respells, a rare capital, a doom that only a refill cures. */
function addPrologue(story, seed, { options, wordTests }) {
  const ask = (test, ...texts) => {
    for (const text of texts) wordTests.add(text);
    const routes = [
      { if: test, goto: [{ if: 'flag', goto: 'bad' }] },
      { do: 'word = ""', goto: 'first' },
    ];
    return { input: { prompt: 'Word?', into: 'word' }, goto: routes };
  };
  // Nothing has written "y" at the first question, and only a full one would save a cursed player.
  const curse = () => ({
    choices: [
      { text: 'Touch', if: 'not flag', do: 'flag = true' },
      { text: 'Go on', do: ['y -= if(flag, 3, 0)', 'flag = false'], goto: [{ if: 'y > 0', goto: 'first' }, 'bad'] },
    ],
  });
  const prologue = [
    () => ask('word == "ay "', 'ay '),
    () => ask('word != "ß" and lower(word) == "ß"', 'ß', 'ẞ'),
    options.winnable && curse,
  ][seed % 3];
  if (prologue) story.scenes = { prologue: { text: '<scene prologue>', ...prologue() }, ...story.scenes };
}

/** No story tells visits apart past the third, except odd from even in a `cycle`. */
const foldedVisits = (count) => Math.min(count, 3 + ((count + 1) % 2));

/** A small story that may use any feature of the format, with the guide that test/oracle/explorer.ts asks for. */
export function randomCase(seed, chosenOptions = {}) {
  const options = { ...DEFAULTS, ...chosenOptions };
  const whim = whimOf(seed);
  const { maybe, oneOf, some, optional } = whim;
  // Two stories in five take no risks, so that proofs are tested as well as refutations.
  const daring = oneOf(0, 0, 0.1, 0.2, 0.4);
  const risky = (percent) => maybe(percent * daring);
  // Most of those also link every scene to the next, and guard few choices, so that all can often be reached.
  const isTidy = daring === 0 && maybe(75);
  const names = some(2, 4, (_, index) => `s${index}`);
  const goesRound = options.loops && seed % 20 === 7;
  const uses = Object.fromEntries(Object.entries(options.shares).map(([part, share]) => [part, maybe(share)]));
  const rooms = uses.rooms ? names.filter((_, index) => index === 0 || maybe(50)) : [];
  const draft = {
    uses,
    rooms,
    ...whim,
    goesRound,
    options,
    risky,
    isTidy,
    names,
    ids: [],
    menus: [],
    counted: new Set(),
    /** The texts in `word` that some condition tells apart, other than by "yo". */
    wordTests: new Set(),
  };
  const { scenes, turnStep, condition, coin, everywhere } = sceneMakers(draft);

  const prizes = ['nothing', 'gold', ...(options.refusedResults && risky(200) ? [] : ['goat'])];
  const isCursed = options.prologues && seed % 18 === 6;
  const fuel =
    options.winnable && (maybe(40) || isCursed)
      ? { name: 'y', start: 2, mark: seed % 2 === 0 ? 'shortage' : true }
      : undefined;
  const story = {
    ...(options.winnable && { winnable: oneOf(true, ['good']) }),
    vars: {
      x: options.bounded ? { start: 0, min: -1, max: 3 } : 0,
      y: { start: 2, ...((options.bounded || maybe(50)) && { min: 0, max: 4 }), ...(fuel && { may_doom: fuel.mark }) },
      ...(uses.stats ? { clues: { members: ['knife', 'glove'], start: oneOf([], ['glove']) } } : { flag: false }),
      mood: { start: 'glad', values: ['glad', 'sad'] },
      word: '',
      guess: 0,
      rich: { is: 'x >= 2' },
      ...(options.decimals && { purse: { start: 0.3, min: 0, max: 1 } }),
      ...(options.plugin && { prize: { start: 'nothing', values: prizes } }),
    },
    ...(uses.stats && {
      flags: ['flag'],
      functions: { 'half(n)': 'ceil(n / 2)', 'ratio(a, b)': 'a / b', 'either(a, b)': 'if(flag, a, b)' },
      renamed: { formerly: 'x' },
    }),
    items: { key: { name: 'a key', start: maybe(20) }, ...(uses.rooms && { coin: coin() }) },
    ...optional(uses.rooms ? 50 : 0, () => ({ everywhere: everywhere() })),
    ...optional(uses.rooms ? 35 : 0, () => ({ each_room: [turnStep()] })),
    scenes: scenes(),
    ...optional(30, () => ({ always: [risky(300) ? condition() : 'y >= 0 or flag'] })),
    ...optional(30, () => ({ each_turn: some(1, 2, turnStep) })),
  };

  if (options.prologues && seed % 3 === 0) addPrologue(story, seed / 3, draft);
  const earnedIn = maybe(options.shown) ? addWhatIsShown(story, seed, options) : {};
  const beats = maybe(options.dialogue) ? addDialogue(story, seed, draft, condition) : {};

  const kept = (counts, isRead, fold) =>
    Object.entries(counts ?? {}).flatMap(([name, count]) => (isRead(name) ? [[name, fold(count)]] : []));
  const isSpent = /\by (-=|%-)/.test(JSON.stringify(story));
  const full = fuel?.mark === 'shortage' ? [fuel.start, (isSpent && story.vars.y.max) || fuel.start] : [];
  const guide = {
    scenes: Object.keys({ ...story.scenes, ...beats }),
    endings: Object.keys({ ...story.scenes, ...beats }).filter((name) => beats[name] ?? story.scenes[name].ending),
    menus: draft.menus,
    wins: options.winnable ? ['good'] : undefined,
    fuel: fuel && { ...fuel, full },
    earnedIn,
    answersTo: (prompt) => ANSWERS[/\w+/.exec(prompt)[0]],
    essenceOf: ({ vars, visits, chosen, achievements: _achievements, ...rest }) => ({
      ...rest,
      vars: {
        ...vars,

        word: draft.wordTests.has(vars.word) ? vars.word : vars.word.toLowerCase() === 'yo',
        guess: vars.guess === 1.5,
      },
      visits: kept(visits, (name) => draft.counted.has(name), foldedVisits),
      chosen: kept(chosen, () => true, Math.sign),
    }),
  };
  return { story, guide };
}

export const randomStory = (seed, options = {}) => randomCase(seed, options).story;

/** The seeds of a test, unless STORIES and FIRST_SEED ask for others. */
export const seedsFor = (count) =>
  Array.from(
    { length: Number(process.env.STORIES ?? count) },
    (_, index) => Number(process.env.FIRST_SEED ?? 0) + index,
  );

/** How many cases a property test tries: four times as many in `npm run test:wide`, or more if FUZZ asks. */
export const fuzzRuns = (count) => count * Number(process.env.FUZZ ?? 1);
