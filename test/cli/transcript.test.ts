import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

const story = {
  title: 'The Desk',
  vars: { name: '' },
  cast: { wren: 'Wren' },
  scenes: {
    desk: {
      text: { wren: 'Sign *here*.' },
      input: { prompt: 'Name?', into: 'name' },
      then: [{ text: 'Hello, ${name}.', choices: [{ text: 'Ring', say: 'Ting.' }, { text: 'Wait' }] }],
      goto: 'desk',
    },
  },
};

test('a transcript has the whole game, through a save, and no move that was undone', () => {
  const { run, read } = workspace({ 'story.yaml': story });
  run('play . --save game.json', ['Jo', 'Wait', '/undo']);
  expect(run('play . --load game.json', ['ring', '/transcript out.txt']).out).toContain('is in out.txt');
  expect(read('out.txt')).toBe(
    'The Desk\n\nWren: Sign here.\n\n> Name? Jo\n\nHello, Jo.\n\n> Ring\n\nTing.\n\nWren: Sign here.\n',
  );
});

test('it replaces its own earlier text, and nothing else', () => {
  const { run, read } = workspace({ 'story.yaml': story, 'transcript.txt': 'Mine.' });
  const before = read('story.yaml');
  const { out } = run('play .', ['Jo', '/transcript story.yaml', '/transcript', '/undo', 'Al', '/transcript']);
  expect(out).toContain('story.yaml holds something else');
  expect([read('story.yaml'), read('transcript.txt')]).toEqual([before, 'Mine.']);
  expect(read('transcript-2.txt')).toContain('Hello, Al.');
});

test("a story's own screen of that name still opens", () => {
  const { run } = workspace({ 'story.yaml': { ...story, screens: { transcript: { text: 'Grades.' } } } });
  expect(run('play .', ['/transcript']).out).toContain('Grades.');
});

test('leaving a game that was loaded from a file says where it went', () => {
  const { run } = workspace({ 'story.yaml': story });
  run('play . --save game.json', ['Jo']);
  expect(run('play . --load game.json', ['1', '/quit']).err).toMatch(/^game.json is as it was\..*--save game.json\n$/);
  expect(run('play . --load game.json', ['/quit']).err).toBe('');
});
