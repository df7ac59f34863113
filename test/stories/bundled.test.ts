import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../stories/index.js';
import { workspace } from '../support/command.js';

describe('the bundled stories', () => {
  test('all have walkthroughs, which pass', () => {
    const { status, out } = workspace().run(['test', resolve('stories'), '--coverage']);
    expect(status, out).toBe(0);
    for (const { path } of catalogue) expect(out).toContain(`Coverage of ${resolve('stories', path)}`);
    for (const name of ['pirate', 'bees', 'interpreter']) {
      expect(out).toMatch(new RegExp(`${name}.story.yaml: (\\d+) of \\1 scenes`));
    }
  });

  test('have no errors, and the adventures are proved', () => {
    const { stories } = JSON.parse(workspace().run(['check', resolve('stories'), '--format', 'json']).out);
    const sampled = stories.filter(({ exhaustive }) => !exhaustive).map(({ file }) => /[\w-]+(?=\.yaml)/.exec(file)[0]);
    expect(sampled).toEqual(['dice-rounds', 'pigs', 'scrabble']);
    expect(stories.flatMap(({ problems }) => problems).filter(({ code }) => code !== 'incomplete')).toEqual([]);
  });
});
