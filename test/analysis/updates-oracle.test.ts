// STORIES=2000 runs more, and FIRST_SEED moves them on. `FIRST_SEED=N STORIES=1` repeats one pair of releases.
import { beforeAll, expect, test } from 'vitest';
import { explore } from '../../engine/analysis/check/check.js';
import { Correspondence } from '../../engine/analysis/updates/correspondence.js';
import { hasSameRules } from '../../engine/analysis/updates/same-rules.js';
import { checkUpdate } from '../../engine/analysis/updates/since.js';
import { parseStory } from '../../entries/library.js';
import { truthOfUpdate } from '../oracle/update.js';
import { plugin } from '../support/random/plugin.js';
import { randomUpdate } from '../support/random/updates.js';
import { seedsFor } from '../support/random-story.js';
import { compile, load, yamlOf } from '../support/stories.js';

const seeds = seedsFor(8);
const isSample = seeds.length >= 100;
const cases = [];

beforeAll(async () => {
  for (const seed of seeds) {
    const { guide, ...releases } = randomUpdate(seed, { plugin: true, bundledGames: false });
    const [earlier, present] = [yamlOf(releases.earlier), yamlOf(releases.present)];
    if (!(await load(earlier, { plugin })).story || !(await load(present, { plugin })).story) continue;
    const truth = await truthOfUpdate(earlier, present, guide, { plugin, mostStates: isSample ? 400 : 150 });
    if (truth.verdict) cases.push({ seed, earlier, present, truth, guide, releases });
  }
});

test.runIf(isSample)('the oracle settles most updates, and meets every kind of trouble', () => {
  expect(cases.length).toBeGreaterThan(seeds.length / 2);
  expect(cases.filter(({ truth }) => truth.verdict === 'proved').length).toBeGreaterThan(seeds.length / 10);
  expect(new Set(cases.flatMap(({ truth }) => truth.troubles))).toEqual(new Set(['fault', 'trap', 'doom']));
});

test.each([undefined, 'search', 'symbolic'])('the method %s agrees with the oracle on saves', async (method) => {
  const [wrong, open] = [[], []];
  for (const { seed, earlier, present, truth } of cases) {
    const [old, story] = await Promise.all([earlier, present].map((text) => parseStory(text, { plugins: [plugin] })));
    const { claims, problems } = story.check({ method, since: [old], maxStates: 100_000 });
    if (claims.saves === 'open') open.push(seed);
    else if (claims.saves !== truth.verdict) wrong.push(`seed ${seed}: ${claims.saves}, not ${truth.troubles}`);
    if (claims.saves === 'refuted' && !problems.some(({ severity }) => severity === 'error'))
      wrong.push(`seed ${seed}: refuted without an error`);
  }
  expect(wrong, seeds.length > 1 ? undefined : `${cases[0]?.earlier}\n${cases[0]?.present}`).toEqual([]);
  expect(open.length, `open: ${open}`).toBeLessThanOrEqual(cases.length / 8);
});

test('where the rules are found to be the same, saves meet only what new games do', async () => {
  for (const { seed, earlier, present, truth } of cases) {
    const [old, story] = await Promise.all([earlier, present].map((text) => compile(text, { plugin })));
    if (!hasSameRules(new Correspondence({ name: '', story: old, hasSamePlugins: true }, story), undefined)) continue;
    const { claims } = (await parseStory(present, { plugins: [plugin] })).check();
    const isSound = claims.safe === 'proved' && claims.finishable === 'proved';
    if (isSound) expect(truth.troubles, `seed ${seed}`).toEqual([]);
  }
});

test('games that are carried through a release between agree with the oracle', async () => {
  let compared = 0;
  // The update is made, taken back, and made again.
  for (const { seed, releases, guide } of cases.filter(({ seed }) => seed % 2 === 0)) {
    const { winnable: _winnable, ...present } = releases.present;
    const texts = (
      seed % 4 === 0 ? [present, releases.earlier, present] : [releases.earlier, present, releases.earlier]
    ).map(yamlOf);
    const truth = await truthOfUpdate(
      texts.slice(0, 2),
      texts[2],
      { ...guide, wins: undefined },
      { plugin, mostStates: 400 },
    );
    const [first, second, story] = await Promise.all(texts.map((text) => compile(text, { plugin })));
    const before = { name: 'first', story: first, hasSamePlugins: true };
    const options = { maxStates: 100_000 };
    const { verdict } = checkUpdate(
      { ...before, story: second, before },
      story,
      () => explore(story, options),
      options,
    );
    if (!truth.verdict || verdict === 'open') continue;
    expect(verdict, `seed ${seed}`).toBe(truth.verdict);
    compared++;
  }
  expect(compared).toBeGreaterThan(cases.length / 5);
});
