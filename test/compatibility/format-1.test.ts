import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('format 1 opens unchanged, and its seed gives the same game', () => {
  const { run, read, folder } = workspace();
  cpSync('test/fixtures/format-1', folder, { recursive: true });
  const answers = read('answers.txt').trimEnd().split('\n');
  expect(run('play . --trust --seed 2026', answers).out).toBe(read('transcript.txt'));
  const resumed = run('play . --trust --load save.json', answers.slice(5));
  // The save was made at the second question of the dice game.
  const fromQuestion = (text, nth) => text.split('Give me').slice(nth);
  expect(resumed.status).toBe(0);
  expect(fromQuestion(resumed.out, 1)).not.toEqual([]);
  expect(fromQuestion(resumed.out, 1)).toEqual(fromQuestion(read('transcript.txt'), 2));
  expect(resumed.out).not.toMatch(/no longer|is gone/);
  expect(['test . --trust', 'check . --trust --strict'].map((command) => run(command).status)).toEqual([0, 0]);
});
