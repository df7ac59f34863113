// `npm run test:wide` runs 100 stories. STORIES=2000 runs more, and FIRST_SEED moves them on. `FIRST_SEED=N STORIES=1` repeats one story.

import { beforeAll, describe, expect, test } from 'vitest';
import { DoomSampler } from '../../engine/analysis/guided/dooms.js';
import { straying } from '../../engine/analysis/guided/straying.js';
import { Portfolio } from '../../engine/analysis/portfolio/portfolio.js';
import { winning } from '../../engine/analysis/proof/aim.js';
import { Ledger } from '../../engine/analysis/proof/ledger.js';
import { Destination, nodesNamed, sitesAt } from '../../engine/analysis/reach/destination.js';
import { wayTo } from '../../engine/analysis/reach/reach.js';
import { everythingLive } from '../../engine/analysis/reduce/liveness.js';
import { parseStory } from '../../entries/library.js';
import { disagreements } from '../oracle/compare.js';
import { oddsOfEnding } from '../oracle/odds.js';
import { truthOf } from '../oracle/truth.js';
import { methodNames, shownBy } from '../support/methods.js';
import { plugin } from '../support/random/plugin.js';
import { randomCase, seedsFor } from '../support/random-story.js';
import { compile, odds, WIN, yamlOf } from '../support/stories.js';

const INGREDIENTS = {
  plugin: true,
  loops: true,
  bundledGames: false,
  refusedResults: true,
  winnable: true,
  doubtfulShown: true,
  prologues: true,
};

/** `settles` is the least share of the claims that a method may not leave open. */
const METHODS = [
  { name: 'the search', options: { method: 'search' }, findsAll: true, settles: 0.95 },
  { name: 'the symbolic method', options: { method: 'symbolic' }, findsAll: false, settles: 0.9 },
  { name: 'both together', options: {}, findsAll: false, settles: 0.97 },
];

const seeds = seedsFor(10);
const isSample = seeds.length >= 100;
const [cases, unbounded] = [[], []];

async function caseOf(seed, ingredients, mostStates) {
  const { story, guide } = randomCase(seed, ingredients);
  const text = yamlOf(story);
  return { seed, text, truth: await truthOf(text, guide, { plugin, mostStates }) };
}

beforeAll(async () => {
  for (const seed of seeds)
    cases.push(await caseOf(seed, INGREDIENTS, seeds.length === 1 || seeds.length > 100 ? 1000 : 250));
  for (const seed of seeds.filter((seed) => seed % 5 === 0))
    unbounded.push(await caseOf(seed, { ...INGREDIENTS, bounded: false }, 80));
});

const checked = async (text, options = {}) => (await parseStory(text, { plugins: [plugin] })).check(options);

test.runIf(isSample)('the oracle maps most stories in full, and they hold every kind of verdict', () => {
  const truths = cases.map(({ truth }) => truth).filter(({ isComplete }) => isComplete);
  expect(truths.length).toBeGreaterThan(cases.length * 0.8);
  for (const claim of Object.keys(truths[0].claims)) {
    for (const verdict of ['proved', 'refuted'])
      expect(truths.filter(({ claims }) => claims[claim] === verdict).length, `${claim} ${verdict}`).toBeGreaterThan(
        cases.length / 25,
      );
  }
  const codes = new Set(truths.flatMap(({ faults }) => [...faults.keys()].map((place) => place.split(' ')[0])));
  expect([...codes]).toEqual(expect.arrayContaining(['dead-end', 'runtime-error', 'broken-rule', 'plugin']));
  expect([truths.some(({ canLoop }) => canLoop), truths.some(({ locked }) => locked.size > 0)]).toEqual([true, true]);
});

describe.each(METHODS)('$name', (method) => {
  test('agrees with the oracle', async () => {
    const [wrong, verdicts] = [[], []];
    for (const { seed, text, truth } of cases) {
      const result = await checked(text, method.options);
      wrong.push(...disagreements(truth, result, method).map((what) => `seed ${seed}: ${what}`));
      verdicts.push(...Object.values(result.claims));
    }
    expect(wrong, seeds.length > 1 ? undefined : cases[0].text).toEqual([]);
    expect(verdicts.filter((verdict) => verdict !== 'open').length / verdicts.length).toBeGreaterThanOrEqual(
      method.settles,
    );
  });

  test('contradicts nothing that the oracle meets where counters have no bounds', async () => {
    let exhausted = 0;
    for (const { seed, text, truth } of unbounded) {
      const result = await checked(text, { ...method.options, maxStates: 3000 });
      expect(disagreements(truth, result, method), `seed ${seed}\n${text}`).toEqual([]);
      if (result.exhaustive) exhausted++;
    }
    if (isSample) expect(exhausted).toBeGreaterThan(unbounded.length / 3);
  });
});

test.runIf(isSample || seeds.length === 1).each(methodNames)(
  '%s, by itself, says nothing that the oracle denies',
  async (name) => {
    let shown = 0;
    for (const { seed, text, truth } of [...cases, ...unbounded]) {
      const story = await compile(text, { plugin });
      const { claims, ruledOut } = shownBy(name, story);
      for (const [claim, verdict] of Object.entries(claims))
        expect(truth.claims[claim] ?? verdict, `seed ${seed}`).toBe(verdict);
      const entered = [...truth.started].filter((scene) => ruledOut.includes(story.scenes.get(scene)?.entry));
      expect(entered, `seed ${seed}`).toEqual([]);
      shown += Object.keys(claims).length;
    }
    if (isSample) expect(shown).toBeGreaterThan(cases.length / 10);
  },
);

/** Few random stories have a move that dooms, so one is written out, beside a move that only seems to. */
async function melting() {
  const choices = [
    { text: 'Choice 0', if: 'key', do: 'key = false' },
    { text: 'Choice 1', if: 'key', do: 'key = false; hidden = true' },
    { text: 'Choice 2', if: 'hidden', do: 'key = true; hidden = false' },
    { text: 'Choice 3', goto: [{ if: 'key', goto: 'good' }, 'bad'] },
  ];
  const scenes = { a: { choices }, good: WIN, bad: { ending: 'lose' } };
  const text = yamlOf({ winnable: true, vars: { key: true, hidden: false }, scenes });
  const essenceOf = ({ visits: _visits, chosen: _chosen, ...rest }) => rest;
  const guide = { scenes: [], endings: ['good', 'bad'], menus: [], wins: ['good'], essenceOf };
  return { seed: 'melting', text, truth: await truthOf(text, guide) };
}

test('the player reports no move as unwinnable that the oracle does not', async () => {
  let found = 0;
  for (const { seed, text, truth } of [...cases, await melting()]) {
    const story = await compile(text, { plugin });
    if (!story.winnable) continue;
    const ledger = new Ledger(story, story.winnable);
    const portfolio = new Portfolio(story, { liveness: everythingLive(story), effort: 3_000_000 }, () => undefined);
    const novelty = portfolio.novelty({ takesInvalid: false });
    const [aim, context] = [winning(ledger, story.winnable), portfolio.analyse()];
    const sampler = new DoomSampler(novelty, aim, context, ledger);
    const sampling = () => {
      [...sampler.steps()];
      for (let game = 0; game < 10; game++) {
        const turn = portfolio.random.playThrough(30);
        if (turn.node.kind === 'end' && aim.isMetBy(turn.node)) [...straying(turn, aim, context, ledger)];
      }
    };
    if (truth.isComplete) portfolio.effort.within(portfolio.effort.left, sampling);
    const result = { claims: ledger.claims, problems: ledger.findings.map(({ problem }) => problem) };
    expect(
      disagreements(truth, result, { findsAll: false }).filter((what) => /winnable/.test(what)),
      `seed ${seed}`,
    ).toEqual([]);
    found += result.problems.length;
  }
  expect(found).toBeGreaterThan(0);
});

test.each([undefined, 'symbolic'])(
  'reach, by the method %s, finds just the scenes that the oracle enters',
  async (method) => {
    let settled = 0;
    for (const { seed, text, truth } of cases.filter(({ seed, truth }) => truth.isComplete && seed % 3 === 0)) {
      const story = await compile(text, { plugin });
      for (const scene of truth.guide.scenes) {
        const way = wayTo(new Destination(sitesAt(nodesNamed(scene, story))), story, { method });
        if (way === 'open') continue;
        if (truth.isOnlyByBeat(scene)) continue;
        expect(way !== 'impossible', `seed ${seed}, ${scene}`).toBe(truth.entered.has(scene));
        settled++;
      }
    }
    if (isSample) expect(settled).toBeGreaterThan(cases.length / 2);
  },
);

test('exact odds are those of the oracle', async () => {
  let compared = 0;
  for (const { seed, text, truth } of cases) {
    if (!truth.isComplete || truth.guide.blindTries || /Word\?|Fraction\?/.test(text)) continue;
    const { exact, endings } = await odds(text, { plugin });
    expect(exact, `seed ${seed}`).toBe(true);
    compared++;
    for (const ending of truth.guide.endings) {
      const { random, best } = oddsOfEnding(truth, ending);
      expect(endings.get(ending), `seed ${seed}, ${ending}`).toEqual({
        random: expect.closeTo(random, 8),
        best: expect.closeTo(best, 8),
      });
    }
  }
  if (isSample) expect(compared).toBeGreaterThan(cases.length / 2);
});

describe('a prover that is blind to faults in text is caught', () => {
  // The same length, so that every other finding keeps its place.
  const madeSafe = (text) => text.replace(/\$\{(?:\d [/%]|fussy).*?\}/g, (part) => '.'.repeat(part.length));
  const blindly = async (text, truth) => disagreements(truth, await checked(madeSafe(text)), { findsAll: true });
  const BAD = '${1 / x}';
  const onward = { text: 'Choice 0', goto: 'end' };

  test.each([
    ['prose', { text: BAD, goto: 'end' }],
    ['random text', { text: { random: ['Heads.', `Tails. ${BAD}`] }, goto: 'end' }],
    ['a title', { title: BAD, goto: 'end' }],
    ['a label', { choices: [{ ...onward, text: `Choice 0 ${BAD}` }] }],
    ['a lock reason', { choices: [onward, { text: 'Choice 1', locked: { if: 'x == 0', text: BAD } }] }],
    ['a prompt', { input: { prompt: BAD, into: 'flag' }, goto: 'end' }],
  ])('in %s', async (_place, scene) => {
    const text = yamlOf({ vars: { x: 0, flag: false }, scenes: { a: scene, end: WIN } });
    const truth = await truthOf(text, { scenes: [], endings: ['end'], menus: [], essenceOf: (now) => now });
    expect((await checked(text)).claims.safe).toBe('refuted');
    expect(await blindly(text, truth)).toContain('safe is wrongly proved');
  });

  test.runIf(isSample)('in the random stories', async () => {
    for (const { text, truth } of cases.filter(({ text }) => madeSafe(text) !== text))
      if ((await blindly(text, truth)).includes('safe is wrongly proved')) return;
    expect.unreachable('The oracle noticed no false proof.');
  });
});
