import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

const STORY = `title: The Quay
scenes:
  quay:
    text: Gulls.
    choices:
      - { text: Board, goto: deck }
      - { text: Dive, goto: drowned }
  deck:
    text: The deck.
    choices: [{ text: Climb, goto: mast }]
  mast:
    choices: [{ text: Sail, goto: isle }]
  drowned: { text: Cold., ending: lose }
  isle: { ending: win }
`;

function tested() {
  const space = workspace({ 'story.yaml': STORY, 'other.yaml': STORY.replace('The Quay', 'Other') });
  space.run('play . --save back/ann.json', [1, 1, 1]);
  space.run('play . --save back/bo.json', [1, 1]);
  return space;
}

const fileWith = (game, fields) =>
  JSON.stringify({ plankwalk: 'playtest', format: 1, tester: '', notes: [], games: [JSON.parse(game)], ...fields });

test('ordinary saves show where each stopped, the endings, and what nobody met', () => {
  expect(tested().run('playtests . back')).toEqual({
    status: 0,
    err: '',
    out: `Where 2 testers stopped
  ann.json: at the ending "isle" (story.yaml:14), after 3 moves
  bo.json: in "mast" (story.yaml:11), after 2 moves

Endings reached: 1 of 2
  isle: 1 tester

Notes: 0

Coverage of story.yaml: 4 of 5 scenes, 3 of 4 choices, 2 of 3 texts
  - story.yaml:13: never entered "drowned"
  - story.yaml:7: never taken "Dive"
  - story.yaml:13: never shown "Cold."
`,
  });
});

test('a file that cannot be used is passed over by name, and one that a mail program wrapped is read', () => {
  const { run, read, write } = tested();
  const game = read('back/bo.json');
  run('play other.yaml --save back/other.json', [1]);
  write('back/cut.json', game.slice(0, 90));
  write('back/bytes.json', Buffer.from([0xff, 0]));
  write('back/newer.json', fileWith(game, { format: 2 }));
  write('back/notes.json', fileWith(game, { notes: [7] }));
  write('back/games.json', fileWith(game, { games: [null] }));
  write('back/mail/pasted.txt', `\ufeff${fileWith(game).replace(/.{70}/g, '$&\r\n')}`);
  const { status, out, err } = run('playtests . back --format json');
  const { testers, passedOver } = JSON.parse(out);
  const names = ['bytes', 'cut', 'games', 'newer', 'notes', 'other'].map((name) => `back/${name}.json`);
  expect([status, testers.length, passedOver.map(({ file }) => file)]).toEqual([0, 3, names]);
  expect(err.match(/(?<=Passed over )\S+json/g)).toEqual(names);
  expect(['back/cut.json', 'nowhere'].map((place) => run(`playtests . ${place}`).status)).toEqual([2, 2]);
});

test("a tester's words stay text", () => {
  const { run, read, write, env } = tested();
  const words = '\u001b[2J\n::error::x ##[group]\rNotes: 9';
  const notes = [{ text: words, passage: words, scene: words, time: 0 }];
  write('back/bo.json', fileWith(read('back/bo.json'), { tester: words, notes }));
  env.GITHUB_ACTIONS = 'true';
  const { out } = run('playtests . back --walkthroughs found');
  expect(out).toMatch(/^::stop-commands::/);
  for (const text of ['\u001b', '\r', '\n::error', '\nNotes: 9']) expect(out).not.toContain(text);
  expect(run('test found').status).toBe(0);
});

test('a game from an earlier draft is told as such, and becomes a walkthrough as far as it goes', () => {
  const { run, read, write, path } = tested();
  write('story.yaml', STORY.replace('Climb, goto: mast', 'Row, id: row, goto: isle').replace(/ {2}mast:\n.*\n/, ''));
  const { out } = run('playtests . back --walkthroughs found');
  expect(out).toContain('bo.json: in "mast" (no longer in the story), after 2 moves of an earlier draft');
  expect([readdirSync(path('found')), run('test found').status]).toEqual([['ann.test.yaml', 'bo.test.yaml'], 0]);
  expect(read('found/bo.test.yaml')).toMatch(/as far as this draft allows.*choose: Board/s);
  write('found/bo.test.yaml', `# Mine\n${read('found/bo.test.yaml')}`);
  expect(run('playtests . back --walkthroughs found')).toMatchObject({
    status: 2,
    err: expect.stringContaining('edited'),
  });
});

test('testers whose files differ only in case get walkthroughs that no disk takes for one', () => {
  const { run, read, write, path } = tested();
  write('late/Ann.json', read('back/bo.json'));
  expect(run('playtests . back late --walkthroughs found').status).toBe(0);
  expect(readdirSync(path('found')).sort()).toEqual(['Ann-2.test.yaml', 'ann.test.yaml', 'bo.test.yaml']);
});
