import { describe, expect, test } from 'vitest';
import { explore } from '../../engine/analysis/check/check.js';
import { problemKey } from '../../engine/analysis/check/finding.js';
import { oddsOf } from '../../engine/analysis/odds/odds.js';
import { brokenRules } from '../../engine/runtime/step.js';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { runWalkthrough } from '../../engine/walkthrough/run.js';
import { walkthroughText } from '../../engine/walkthrough/write.js';
import { randomStory } from '../support/random-story.js';
import { compile } from '../support/stories.js';

const FIRST = Number(process.env.FIRST_SEED ?? 0);
const STORIES = Number(process.env.STORIES ?? 90);
const seeds = Array.from({ length: STORIES }, (_, index) => FIRST + index);
const WITH_PATHS = ['dead-end', 'infinite-loop', 'runtime-error', 'broken-rule', 'soft-lock'];

/** Which loop a doomed state falls into first depends on where the search stops, so loops count once. */
const summary = ({ findings }) =>
  [
    ...new Set(
      findings.map(({ problem }) =>
        problem.code === 'infinite-loop' ? problem.code : `${problemKey(problem)} after ${problem.inputs?.length}`,
      ),
    ),
  ].sort();

function expectPathsToReplay(story, { findings }, seed) {
  for (const { problem, witness } of findings.filter((finding) => WITH_PATHS.includes(finding.problem.code))) {
    const label = `seed ${seed}: ${problemKey(problem)}`;
    expect(witness, label).toBeDefined();
    const { walkthrough } = readWalkthrough('witness.test.yaml', walkthroughText(witness, { story: 'story.yaml' }));
    // An endless loop takes a million moves to show itself, and `explore` has just played it.
    if (problem.code === 'infinite-loop') continue;
    const { play, failure } = runWalkthrough(walkthrough, story);
    expect(failure, label).toBeUndefined();
    if (problem.code === 'broken-rule') expect(brokenRules(play.world), label).not.toEqual([]);
    else if (problem.code === 'soft-lock')
      expect([play.isOver, play.world.scene.name], label).toEqual([false, problem.scene]);
    else expect(problemKey(play.question.problem), label).toBe(problemKey(problem));
  }
}

describe('the reductions', () => {
  test('change no finding, no path length and no odds of a finite story', async () => {
    const codes = new Set();
    let compared = 0;
    for (const seed of seeds) {
      const story = await compile(randomStory(seed));
      const brute = explore(story, { reduces: false, maxStates: 30_000 });
      if (brute.states === 30_000) continue;
      const reduced = explore(story);
      expectPathsToReplay(story, reduced, seed);
      for (const { problem } of reduced.findings) codes.add(problem.code);
      expect(reduced.states, `seed ${seed}`).toBeLessThanOrEqual(brute.states);
      // Brute force cannot know that its samples of free text stand for all others.
      if (!brute.exhaustive) continue;
      compared++;
      expect(summary(reduced), `seed ${seed}`).toEqual(summary(brute));
      const [ours, theirs] = [oddsOf(story), oddsOf(story, { reduces: false })];
      expect([ours.exact, theirs.exact], `seed ${seed}`).toEqual([true, true]);
      for (const [name, { random, best }] of theirs.endings) {
        expect(ours.endings.get(name).random, `seed ${seed}`).toBeCloseTo(random, 9);
        expect(ours.endings.get(name).best, `seed ${seed}`).toBeCloseTo(best, 9);
      }
    }
    expect(compared).toBeGreaterThan(STORIES * 0.7);
    expect([...codes]).toEqual(
      expect.arrayContaining([...WITH_PATHS, 'unreachable-ending', 'unreachable-scene', 'dead-choice']),
    );
  });

  test('miss no fault that brute force finds where counters are unbounded', async () => {
    let proved = 0;
    for (const seed of seeds.slice(0, STORIES / 3)) {
      const story = await compile(randomStory(seed, { bounded: false }));
      const reduced = explore(story, { maxStates: 3000 });
      if (!reduced.exhaustive) continue;
      proved++;
      expectPathsToReplay(story, reduced, seed);
      const brute = explore(story, { reduces: false, maxStates: 3000 });
      const keys = ({ findings }) =>
        findings.map(({ problem }) => (problem.code === 'infinite-loop' ? problem.code : problemKey(problem)));
      const faults = brute.findings.filter(
        ({ problem }) => WITH_PATHS.includes(problem.code) && problem.code !== 'soft-lock',
      );
      expect(keys(reduced), `seed ${seed}`).toEqual(expect.arrayContaining(keys({ findings: faults })));
    }
    expect(proved).toBeGreaterThan(STORIES / 8);
  });
});

test('exact odds agree with simulated play', async () => {
  for (const seed of seeds.slice(0, STORIES / 5)) {
    const story = await compile(randomStory(seed));
    if (explore(story).findings.some(({ problem }) => /loop|lock/.test(problem.code))) continue;
    const [exact, played] = [oddsOf(story), oddsOf(story, { runs: 1000 })];
    for (const [name, { random, margin }] of exact.exact ? played.endings : []) {
      expect(Math.abs(exact.endings.get(name).random - random), `seed ${seed}`).toBeLessThan(2.2 * margin);
      expect(exact.endings.get(name).best + 1e-9).toBeGreaterThanOrEqual(exact.endings.get(name).random);
    }
  }
});
