import { expect, test, vi } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { terminal } from './tmux.js';

const story = {
  vars: { name: '' },
  scenes: {
    ask: {
      text: 'A gate.',
      input: { prompt: 'Who goes there, at this late hour of the night?', into: 'name' },
      goto: 'in',
    },
    in: { text: 'Hello, ${name}.', choices: [{ text: 'Enter', goto: 'end' }] },
    end: WIN,
  },
};

test('the cursor is in the field, where an input method draws, and hidden at a menu', async () => {
  const shell = terminal(workspace({ 'story.yaml': story }));
  const isAt = (column) =>
    vi.waitFor(
      () => {
        const row = shell
          .screen()
          .split('\n')
          .findLastIndex((line) => line.startsWith('> '));
        expect([shell.hasCursor(), ...shell.cursor()]).toEqual([true, column, row]);
      },
      { timeout: 10_000 },
    );
  shell.type('plankwalk play .\r');
  await shell.shows(/Who goes/);
  await isAt(2);
  shell.type('/help\r');
  await shell.shows(/undo.*Who goes/s);
  await isAt(2);
  shell.type('한국');
  await isAt(6);
  shell.keys('Left');
  await isAt(4);
  shell.resize(30, 24);
  await shell.shows(/Who goes there, at this late\nhour/);
  await isAt(4);
  expect(shell.history().match(/A gate|Who goes|Enter choose/g)).toEqual(['A gate', 'Who goes', 'Enter choose']);
  shell.keys('Enter');
  await shell.shows(/Hello, 한국\..*1\. Enter/s);
  expect(shell.hasCursor()).toBe(false);
  expect(shell.history().match(/A gate|Who goes/g)).toEqual(['A gate', 'Who goes']);
});

test('a screen reader gets plain mode', async () => {
  const shell = terminal(workspace({ 'story.yaml': story }));
  shell.type('INK_SCREEN_READER=true plankwalk play .\r');
  await shell.shows(/Who goes there/);
  shell.type('Ann\r');
  await shell.shows(/night\? Ann\n+Hello, Ann/);
  expect(shell.history()).not.toMatch(/▏|↑↓/);
});
