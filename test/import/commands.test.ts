import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadStory } from '../../entries/library.js';
import { workspace } from '../support/command.js';
import { FILES, INK } from './gate.js';

test('searching a folder finds only YAML, and the library loads both', async () => {
  const { run, path } = workspace(FILES);
  expect(run('check .').status).toBe(2);
  for (const name of ['gate.ink', 'game']) expect((await loadStory(path(name))).check().claims.safe).toBe('proved');
});

test('nothing outside the folder is read', () => {
  const { run, path } = workspace({
    'secret.ink': 'Secret.',
    'secret.txt': 'Secret.',
    'in/up.ink': 'INCLUDE ../secret.ink',
    'in/link.ink': 'INCLUDE alias.ink',
    'in/startup.txt': '*goto_scene ../secret',
  });
  symlinkSync(path('secret.ink'), path('in/alias.ink'));
  for (const story of ['in/up.ink', 'in/link.ink', 'in'])
    expect(run(`check ${story}`)).toMatchObject({
      status: 1,
      out: expect.stringMatching(/:1:1: error.*outside the story's folder/s),
    });
});

test('export leaves the source alone, and carries the story as YAML', () => {
  const { run, read } = workspace(FILES);
  expect([run('export gate.ink --out gate.html').status, run('export gate.ink --out gate.html').status]).toEqual([
    0, 0,
  ]);
  expect(read('gate.ink')).toBe(INK);
  expect(read('gate.html')).toContain('The guard eyes your ${gold} coins.');
});

test('each author and each unsigned story has an IFID of its own, and *ifid is kept', () => {
  const OWN = '0B7A3C52-6F1D-4E88-9A41-2C5D7E9F1B30';
  const stories = {
    'a/main.ink': '# author: A\nHalt.',
    'copy/main.ink': '# author: A\nHalt!',
    'b/main.ink': '# author: B\nHalt.',
    'c/main.ink': 'Halt.',
    'd/main.ink': 'Halt.',
    'e/startup.txt': `*ifid ${OWN}\nHalt.`,
  };
  const { run, read } = workspace(stories);
  const [a, ...others] = Object.keys(stories).map((story) => {
    run(`export ${story} --out game.html --force`);
    return /"ifiction:ifid" content="(.*?)"/.exec(read('game.html'))[1];
  });
  expect([others[0], new Set(others).size, others.at(-1)]).toEqual([a, 5, OWN]);
});

test('import writes a file for each file, with names and comments', async () => {
  const { run, read } = workspace(FILES);
  expect(run('import gate.ink out').status).toBe(0);
  await expect(`${read('out/story.yaml')}---\n${read('out/city.yaml')}`).toMatchFileSnapshot('gate.out');
  expect(run('check out --strict').status).toBe(0);
});

test('import lists what needs a look', () => {
  const { out } = workspace({ 'startup.txt': '*image map.png\n*script go()\n*goto nowhere\n' }).run('import . out');
  for (const words of ['*image is left out', '*script is not run', 'Bad label', 'startup.txt:3'])
    expect(out).toContain(words);
});
