// The fixtures were written by release 0.2.0. They are never written again.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SaveFolder } from '../../engine/files/save-folder.js';
import { AUTOSAVE } from '../../engine/saves/store.js';
import { workspace } from '../support/command.js';

function released() {
  const space = workspace();
  cpSync('test/fixtures/release-0.2.0', space.folder, { recursive: true });
  cpSync(space.path('saves'), space.path('.data/plankwalk/saves'), { recursive: true });
  return { ...space, answers: space.read('answers.txt').trimEnd().split('\n') };
}

/** A transcript from the first place where it has this text. */
function from(text, transcript) {
  expect(transcript).toContain(text);
  return transcript.slice(transcript.indexOf(text));
}

test.each([
  ['', 'transcript.txt'],
  ['--lang fr', 'transcript.fr.txt'],
])('the story and its seed give the same game %s', (flag, file) => {
  const { run, read, answers } = released();
  expect(run(`play . --trust --seed 2027 ${flag}`, answers).out).toBe(read(file));
});

test('the story is still proved, and its walkthrough passes in both languages', () => {
  const { run } = released();
  expect(['check . --trust --strict', 'test . --trust --lang fr'].map((command) => run(command).status)).toEqual([
    0, 0,
  ]);
});

test('updating the PO file keeps its translations, marks and comments', () => {
  const { run, read } = released();
  const before = read('fr.po');
  expect(run('strings . --trust').out).toContain('26 of 28 texts translated (92%), 1 fuzzy');
  expect(read('fr.po')).toBe(before);
});

test.each([
  ['a save made in French, in a called minigame', 'save.json', 2, 'Which shell, on try 2?'],
  ['the autosave', 'saves/lighthouse-fixture/autosave.json', 10, 'A gull bars the way.'],
])('%s goes on as it did', (_what, file, made, text) => {
  const { run, read, answers } = released();
  const { out, err } = run(`play . --trust --load ${file}`, answers.slice(made));
  expect(from(text, out)).toBe(from(text, read('transcript.txt')));
  expect(out + err).not.toMatch(/no longer|is gone/);
});

test('the folder of saves still has its autosave, its named save and its achievement', () => {
  const { run, read, path, answers } = released();
  const folder = new SaveFolder('lighthouse-fixture', path('.data/plankwalk'));
  expect(folder.read(AUTOSAVE)).toBe(read('saves/lighthouse-fixture/autosave.json'));
  expect(folder.finds()).toEqual(['(achieved) reader']);
  const { out } = run('play . --trust', ['/load In the store', ...answers.slice(6)]);
  expect(from('It is half full.', out)).toBe(from('It is half full.', read('transcript.txt')));
});
