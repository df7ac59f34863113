import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { button, click, inChromium, PHONE, shows, tab, violations } from './browser.js';

const open = inChromium();

const STORY = `title: The Quay
id: quay
vars: { crew: 0 }
scenes:
  quay:
    text:
      - Gulls wheel over the empty quay.
      - { if: visits(quay) > 5, text: You know this place. }
    choices:
      - { text: Board, goto: deck }
      - { text: Dive, goto: drowned }
      - { text: Share, say: "\${1 / crew} each." }
  deck:
    text: The deck is wet.
    choices: [{ text: Sail, goto: isle }]
  drowned: { text: Cold., ending: lose }
  isle: { ending: win }
`;

test("a tester's notes and every line of play come back to the author, also in a later draft", async () => {
  const space = workspace({ 'story.yaml': STORY });
  space.run('export . --out test.html --playtest');
  const context = await open.newContext({ ...PHONE, offline: true });
  const page = await tab(context, `file://${space.path('test.html')}`);
  await click(page, 'Leave a note on this passage');
  await page.keyboard.type('Too many gulls.');
  expect(await violations(page)).toEqual([]);
  await click(page, 'Add the note', 'Share', 'Take back the last move', 'Dive', 'Undo', 'Board');
  await page.reload();
  await click(page, 'Continue', 'Leave a note on this passage');
  await page.keyboard.type('Closed by a slip.');
  await page.keyboard.press('Escape');
  await click(page, 'Notes');
  await shows(page, 'Closed by a slip.');
  await page.getByLabel('Your name').fill('Ann');
  expect(await violations(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the game with its notes').click(),
  ]);
  await download.saveAs(space.path('back/ann.json'));

  const report = () => JSON.parse(space.run('playtests . back --format json').out);
  expect(report()).toMatchObject({
    testers: [
      {
        name: 'Ann',
        games: [
          { scene: 'drowned', ended: true },
          { scene: 'deck', moves: 1 },
        ],
      },
    ],
    notes: [{ fault: true }, { line: 7, text: 'Too many gulls.' }, { line: 14, text: 'Closed by a slip.' }],
    unmet: { scenes: [{ scene: 'isle' }], texts: [{ line: 8 }, { line: 12 }] },
  });
  const later = STORY.replace('      - Gulls wheel', '      - It is dawn.\n      - Terns wheel').replace(
    /deck(?! is)/g,
    'ship',
  );
  space.write('story.yaml', `${later}renamed: { deck: ship }\n`);
  expect(report()).toMatchObject({
    testers: [{ games: [{}, { scene: 'ship' }] }],
    notes: [{}, { line: 8, changed: true }, { line: 15, changed: false }],
    unmet: { texts: [{ line: 7 }, { line: 8 }, { line: 9 }, { line: 13 }] },
  });
  await context.close();
});

test('an ordinary page has no notes', async () => {
  const page = await open('cloak');
  expect(await page.getByRole('button', { name: /note/i }).count()).toBe(0);
});
