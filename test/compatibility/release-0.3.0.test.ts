// The fixtures were written by release 0.3.0. They are never written again.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

function released() {
  const space = workspace();
  cpSync('test/fixtures/release-0.3.0', space.folder, { recursive: true });
  return { ...space, answers: space.read('answers.txt').trimEnd().split('\n') };
}

test('the story and its seed give the same game, and its walkthrough passes in both languages', () => {
  const { run, read, answers } = released();
  expect(run('play . --seed 3', answers).out).toBe(read('transcript.txt'));
  expect(run('test . --lang fr').status).toBe(0);
});

test.each([
  ['in a beat', 1, 'He counts them twice.'],
  ['in a hand of blackjack', 3, 'You stick on 15.'],
  ['in a call, with a deck part drawn', 7, 'The mate: That is all.'],
])('a save %s goes on as it did', (_where, made, text) => {
  const { run, read, answers } = released();
  const { out } = run(`play . --load saves/after-${made}.json`, answers.slice(made));
  expect(out).not.toContain('has changed');
  expect(out.split(text)[1]).toBe(read('transcript.txt').split(text)[1]);
});

test('a save of an ink story goes on in its tunnel', () => {
  const { out } = released().run('play gate.ink --load gate.json', ['Glare', 'Pay']);
  expect(out).not.toContain('has changed');
  expect(out).toContain('You have 2 left.');
});

test("the PO file, a tester's file and the page are still understood", () => {
  const { run, read, write } = released();
  expect(run('strings .').out).toContain('6 of 30 texts translated');
  expect(run('playtests . tester.json').out).toMatch(/story.yaml:19: .*\n.*Late for what\?/);
  write('page.html', read('page.html.txt'));
  expect(run('check story.yaml --strict --since page.html').out).toMatch(/saves +proved/);
});
