import { renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

const tale = (title) => ({
  title,
  vars: { steps: { start: 0, show: 'Steps' } },
  scenes: { a: { choices: [{ text: 'On', do: 'steps += 1' }] } },
});
const stepsSaved = ({ run }, story, name = '') =>
  /Loaded.*Steps: (\d+)/s.exec(run(`play ${story}`, [`/load ${name}`, '/items']).out)?.[1];

test('two new stories in folders of one name keep their saves apart', () => {
  const { run } = workspace();
  for (const folder of ['a/story', 'b/story']) run(`new ${folder}`);
  run('play a/story', ['/save']);
  expect(['a', 'b'].map((folder) => run(`play ${folder}/story`, ['/load']).out.includes('Loaded'))).toEqual([
    true,
    false,
  ]);
});

test('so do titles that make one id, even after a move or a retitling', () => {
  const space = workspace({ 'a.yaml': tale('Tale 1.1'), 'b.yaml': tale('Tale 1-1') });
  space.run('play a.yaml', [1, '/save']);
  expect(stepsSaved(space, 'b.yaml')).toBeUndefined();
  space.run('play b.yaml', [1, 1, '/save']);
  renameSync(space.path('a.yaml'), space.path('moved.yaml'));
  space.write('b.yaml', tale('Tale 1-1!'));
  expect([stepsSaved(space, 'moved.yaml'), stepsSaved(space, 'b.yaml')]).toEqual(['1', '2']);
});

test('so do two untitled ink stories, though a copy of one finds its saves', () => {
  const ink = (knot) => `-> ${knot}\n== ${knot}\nIn the ${knot}.\n+ [Wait] -> ${knot}\n`;
  const { run } = workspace({ 'a/main.ink': ink('hall'), 'b/main.ink': ink('cave'), 'c/main.ink': ink('cave') });
  const loaded = (folder) => run(`play ${folder}/main.ink`, ['/load']).out.includes('Loaded');
  run('play a/main.ink', [1, '/save']);
  expect(loaded('b')).toBe(false);
  run('play b/main.ink', [1, '/save']);
  expect(['a', 'b', 'c'].map(loaded)).toEqual([true, true, true]);
  expect(run('play a/main.ink', ['/load']).out).not.toContain('gone');
});

test('a story keeps its saves when it is retitled and moved at once, or given its id', () => {
  const space = workspace({ 'a.yaml': tale('The Tale') });
  space.run('play a.yaml', [1, '/save']);
  rmSync(space.path('a.yaml'));
  space.write('b.yaml', tale('The Tale!'));
  space.write('c.yaml', { ...tale('Another'), id: 'the-tale' });
  expect([stepsSaved(space, 'b.yaml'), stepsSaved(space, 'c.yaml')]).toEqual(['1', '1']);
});

test('a save from when they shared a folder opens in both', () => {
  const space = workspace({ 'a.yaml': tale('Tale 1.1'), 'b.yaml': tale('Tale 1-1') });
  const now = { place: { scene: 'a', at: 'choices' }, dice: [1, 2, 3, 4], vars: { steps: 3 } };
  const old = { plankwalk: 'save', format: 1, story: 'tale-1-1', seed: 1, now, earlier: [] };
  space.write('.data/plankwalk/saves/tale-1-1/slot-old.json', JSON.stringify(old));
  space.run('play a.yaml', ['/save']);
  expect([stepsSaved(space, 'a.yaml', 'old'), stepsSaved(space, 'b.yaml', 'old')]).toEqual(['3', '3']);
});

test('a story that gains an id after its title keeps its saves, and then shares no new one', () => {
  const space = workspace({ 'a.yaml': tale('The Tale') });
  space.run('play a.yaml', [1, '/save']);
  space.write('a.yaml', { ...tale('Retitled'), id: 'the-tale~one' });
  space.write('b.yaml', { ...tale('The Tale'), id: 'the-tale~two' });
  space.write('c.yaml', { title: 'The Tale', id: 'the-tale~three', scenes: { c: { choices: [{ text: 'Wait' }] } } });
  space.run('play b.yaml', ['/load', 1, 1, '/save']);
  expect([stepsSaved(space, 'a.yaml'), stepsSaved(space, 'b.yaml')]).toEqual(['1', '3']);
  expect(space.run('play c.yaml', ['/saves']).out).toContain('no saved games');
  space.run('play a.yaml', ['/delete quick']);
  expect(stepsSaved(space, 'a.yaml')).toBeUndefined();
});
