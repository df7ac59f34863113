import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inVsCode } from './vscode.js';

const open = inVsCode();
const soon = (look) => expect.poll(look, { timeout: 30_000 });

const STORY = `title: The Quay
scenes:
  quay:
    choices:
      - { text: Board, goto: deck }
  deck:
    choices:
      - { text: Sail, goto: isle }
  isle:
    ending: win
`;

test('"Play from here" follows a saved edit, and outlives an attempt to play a broken story', async () => {
  const editor = await open({ 'story.yaml': STORY });
  const playFromDeck = () => editor.page.getByRole('button', { name: 'Play from here' }).nth(1).click();
  const screen = () => editor.terminal.innerText();
  await editor.status('Proved');
  await playFromDeck();
  await soon(screen).toContain('Sail');
  await editor.typeAt('8:17', 'Set ');
  await editor.keys.press('Control+s');
  await soon(screen).toMatch(/Set\sSail/);

  await editor.typeAt('8:33', 'x');
  await playFromDeck();
  await editor.toast('The story has errors. Mend them first.').waitFor();
  await editor.terminal.click({ force: true, position: { x: 20, y: 20 } });
  await editor.keys.type('/why\n1\n', { delay: 50 });
  await soon(screen).toContain('You win');
  expect(await screen()).not.toMatch(/not a valid|no command/i);
});

test("an old map goes to a scene's present line, and lists the problems", async () => {
  const editor = await open({ 'story.yaml': STORY });
  await editor.status('Proved');
  await editor.pick('>Show the Map');
  const isle = editor.map.getByRole('link', { name: 'isle' });
  await isle.waitFor();
  await editor.typeAt('6:3', 'hold: { goto: nowhere }\n');
  await editor.status('Story has errors');
  await isle.click();
  await editor.status('Ln 10,');
  await editor.map.getByRole('button', { name: /nowhere.*story.yaml:6/ }).click();
  await editor.status('Ln 6,');
});

test("pirate's map is legible in a dark theme, and zooms about its middle", async () => {
  const names = readdirSync('stories/pirate', { recursive: true }).filter((name) => name.endsWith('.yaml'));
  const editor = await open(Object.fromEntries(names.map((name) => [name, readFileSync(`stories/pirate/${name}`)])));
  await editor.pick('>Show the Map');
  const main = editor.map.locator('main');
  await main.getByRole('link').first().waitFor();
  const label = main.locator('.edge text').first();
  const pixels = await label.evaluate((text) => text.getScreenCTM().a * Number(text.getAttribute('font-size')));
  expect(pixels).toBeGreaterThanOrEqual(12);
  expect(await label.evaluate((text) => getComputedStyle(text).fill)).toMatch(/srgb 0\.[6-9]/);
  const middle = () =>
    main.evaluate((box) => {
      const { x, y } = new DOMPoint(box.clientWidth / 2, box.offsetTop + box.clientHeight / 2).matrixTransform(
        box.firstElementChild.getScreenCTM().inverse(),
      );
      return [x, y];
    });
  await main.evaluate((box) => box.scrollTo(box.scrollWidth / 3, box.scrollHeight / 3));
  const before = await middle();
  await editor.map.getByRole('button', { name: 'Zoom in' }).click({ clickCount: 3 });
  expect(await middle()).toEqual(before.map((place) => expect.closeTo(place, -1)));
});

test('a rename that was undone is not recorded, and a record is saved with its rename', async () => {
  const editor = await open({ 'story.yaml': STORY, 'win.test.yaml': 'steps: [Board, Sail]\nending: isle\n' });
  const text = () => editor.page.locator('.editor-instance .view-lines').first().innerText();
  const rename = async (place, name) => {
    await editor.typeAt(place);
    await editor.keys.press('F2');
    await editor.page.locator('input.rename-input').fill(name);
    await editor.keys.press('Enter');
    await editor.toast(name).waitFor();
  };
  await rename('6:4', 'bridge');
  await editor.keys.press('Control+z');
  await soon(text).not.toContain('bridge');
  await editor.toast('bridge').getByRole('button', { name: 'Record it' }).click();
  await rename('9:4', 'shore');
  await editor.toast('shore').getByRole('button', { name: 'Record it' }).click();
  await soon(() => editor.read('story.yaml')).toContain('renamed:\n  isle: shore\nscenes:');
});
