import { cpSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../../scripts/chromium.js';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, echoes, exported, inChromium, logOf, shows, tab, type } from './browser.js';

const open = inChromium();

const road = (walk = 'Walk', title = 'Test') => ({
  title,
  vars: { steps: { start: 0, show: 'Steps' } },
  scenes: {
    road: {
      title: 'The Road',
      text: 'A sailor waits.',
      choices: [
        { text: walk, do: 'steps += 1' },
        { text: 'Talk', choices: [{ text: 'Goodbye' }] },
        { text: 'Go home', goto: 'home' },
      ],
    },
    home: { title: 'Home at Last', ...WIN },
  },
});
const AUTOSAVE = 'plankwalk "road" slot  auto';
const hasWalked = (page, steps) => page.getByRole('status').getByText(`Steps: ${steps}`).waitFor();
const loadSave = async (page, name) => {
  await click(page, 'Menu', 'Load');
  await page.locator('.save', { hasText: name }).click();
};

async function downloaded(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  await download.saveAs(path);
  return readFileSync(path, 'utf8');
}

describe('a reload', () => {
  test('at an ending shows the ending, with Undo; after Play again it does not', async () => {
    const page = await open(road());
    await type(page, 1, 3);
    await page.reload();
    await shows(page, 'You win.');
    await click(page, 'Menu', 'Endings');
    await page.getByRole('listitem').getByText('Home at Last').waitFor();
    await click(page, 'Close', 'Undo');
    await hasWalked(page, 1);
    await click(page, 'Go home', 'Play again');
    await page.reload();
    await hasWalked(page, 0);
  });

  test.each([
    ['pigs-match', ['roll'], /^roll: /],
    ['dice-rounds', [8, 10, 3], /^You rolled/],
  ])('in %s goes on', async (name, lines, line) => {
    const page = await open(name, { reducedMotion: 'reduce' });
    await type(page, ...lines);
    const thrown = await page.getByText(line).textContent();
    await page.reload();
    await click(page, 'Continue');
    expect(await logOf(page)).toContain(thrown);
  });

  test('inside a follow-up question shows what led there', async () => {
    const page = await open(road());
    await type(page, 2);
    await page.reload();
    await click(page, 'Continue');
    expect(await logOf(page)).toMatch(/A sailor waits\.\s+Talk$/);
  });

  test('after an ordinary choice is reworded gives no notice', async () => {
    const space = workspace();
    const page = await open(road(), { space });
    await type(page, 1);
    await page.goto(exported(road('Stroll'), space));
    await click(page, 'Continue');
    await hasWalked(page, 1);
    expect(await page.locator('.notice').count()).toBe(0);
  });
});

test('a second tab goes on from the latest save, whether it was at the offer or in play', async () => {
  const first = await open({ id: 'road', ...road() });
  await type(first, 1);
  const second = await tab(first.context(), first.url());
  const hasHeardOf = (page, steps) =>
    page.waitForFunction(([key, n]) => JSON.parse(localStorage[key]).now.vars.steps === n, [AUTOSAVE, steps]);
  await type(first, 1, 1);
  await hasHeardOf(second, 3);
  await click(second, 'Continue');
  await hasWalked(second, 3);
  await type(second, 1);
  await hasHeardOf(first, 4);
  await click(first, 'Go home');
  await hasWalked(first, 4);
  expect(await logOf(first)).toContain('another window');
});

test('a restart and saving over a name ask first, and they and a load have a way back', async () => {
  const page = await open(road());
  await type(page, 1);
  await click(page, 'Menu', 'Save', 'Save');
  await type(page, 1);
  await click(page, 'Menu', 'Restart', 'Cancel', 'Restart', 'Restart');
  await hasWalked(page, 0);
  await click(page, 'Back to the game you left');
  await hasWalked(page, 2);
  await loadSave(page, 'Save 1');
  await hasWalked(page, 1);
  await click(page, 'Back to the game you left', 'Menu', 'Save');
  await page.getByRole('textbox').fill('save 1');
  await click(page, 'Save', 'Replace');
  await loadSave(page, 'replaced');
  await hasWalked(page, 1);
});

test('a save is listed with its place and time, goes to the terminal and back, and can be deleted', async () => {
  const space = workspace();
  const page = await open(road(), { space });
  await type(page, 1, '/save Chapter 1.5');
  await click(page, 'Menu', 'Load');
  expect(await page.locator('.save').innerText()).toMatch(/^Chapter 1\.5\s+The Road\s+.*\d:\d\d/);
  await downloaded(page, 'Download Chapter 1.5', space.path('game.json'));
  await click(page, 'Delete Chapter 1.5', 'Delete');
  await shows(page, 'no saved games');
  space.run('play . --load game.json --save game.json', [1, 1]);
  await page.setInputFiles('[type=file]', space.path('story.yaml'));
  await shows(page, 'The save is damaged');
  await page.setInputFiles('[type=file]', space.path('game.json'));
  await hasWalked(page, 3);
});

test('with storage blocked, the advice leads to a download that opens', async () => {
  const space = workspace();
  const block = () => Object.defineProperty(window, 'localStorage', { get: () => document.querySelector('') });
  const page = await open(road(), { space, before: (context) => context.addInitScript(block) });
  await type(page, 1, 1);
  expect(await page.locator('.warning').allTextContents()).toEqual([expect.stringContaining('download')]);
  await click(page, 'Menu', 'Dark', 'Save');
  await downloaded(page, 'Download this game', space.path('game.json'));
  expect(space.run('play . --load game.json', ['/items']).out).toContain('Steps: 2');
});

test('a damaged autosave is kept until the player has had the chance to download it', async () => {
  const space = workspace();
  const page = await open({ id: 'road', ...road() }, { space });
  await page.evaluate((key) => localStorage.setItem(key, '{"plank'), AUTOSAVE);
  await page.reload();
  await shows(page, 'open Load in the menu');
  await type(page, 1);
  await click(page, 'Menu', 'Load');
  expect(await downloaded(page, 'Download autosave', space.path('old.json'))).toBe('{"plank');
  await click(page, 'Delete autosave', 'Delete', 'Close', 'Walk');
  await page.reload();
  await click(page, 'Continue');
  await hasWalked(page, 2);
});

test("format 1's saves and endings open from the keys that it used", async () => {
  const space = workspace();
  cpSync('test/fixtures/format-1', space.folder, { recursive: true });
  const page = await open('. --trust', { space });
  const kept = { 'slot  auto': space.read('save.json'), 'slot mine': space.read('save.json'), 'ending home': 'found' };
  for (const entry of Object.entries(kept))
    await page.evaluate(([key, text]) => localStorage.setItem(`plankwalk "format-1" ${key}`, text), entry);
  await page.reload();
  await click(page, 'Continue', 'Menu', 'Endings');
  await shows(page, 'Endings found: 1 of 1.');
  await click(page, 'Close');
  await loadSave(page, 'mine');
  await shows(page, 'Give me a number');
});

test('titles that make one id keep their games apart, and a retitling keeps its own', async () => {
  const [one, other] = [workspace(), workspace()];
  const page = await open(road('Walk', 'Tale 1.1'), { space: one });
  await type(page, 1);
  await page.goto(exported(road('Walk', 'Tale 1-1'), other));
  await type(page, 1, 1);
  expect(await echoes(page)).toEqual(['Walk', 'Walk']);
  await page.goto(exported(road('Walk', 'Tale 1.1!'), one, 'elsewhere.html'));
  await click(page, 'Continue');
  await hasWalked(page, 1);
});

test("saves outlast the browser's process", async () => {
  const space = workspace();
  const address = exported(road(), space);
  async function inBrowser(work) {
    const context = await chromium.launchPersistentContext(space.path('profile'), CHROMIUM);
    await work(await tab(context, address)).finally(() => context.close());
  }
  await inBrowser((page) => type(page, 1, '/save early', 1));
  await inBrowser(async (page) => {
    await button(page, 'Continue').click();
    await hasWalked(page, 2);
    await loadSave(page, 'early');
    await hasWalked(page, 1);
  });
});

test('what release 0.2.0 left in the browser opens whole', async () => {
  const space = workspace();
  cpSync('test/fixtures/release-0.2.0', space.folder, { recursive: true });
  const stored = Object.entries(JSON.parse(space.read('local-storage.json')));
  const fill = (entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  };
  const page = await open('. --trust', { space, query: '', before: (context) => context.addInitScript(fill, stored) });
  await click(page, 'Continue');
  await page.getByRole('status').getByText('Nerve: 30').waitFor();
  await click(page, 'Undo');
  await shows(page, 'Climb the stairs');
  await loadSave(page, 'In the store');
  await shows(page, 'Take the oil can');
  await click(page, 'Menu', 'Achievements');
  expect(await page.getByRole('dialog').innerText()).toContain('Read the log.');
});

test('what release 0.3.0 left in the browser opens whole', async () => {
  const space = workspace();
  cpSync('test/fixtures/release-0.3.0', space.folder, { recursive: true });
  const stored = Object.entries(JSON.parse(space.read('local-storage.json')));
  const fill = (entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  };
  const page = await open('. --playtest', {
    space,
    query: '',
    before: (context) => context.addInitScript(fill, stored),
  });
  await click(page, 'Continue');
  await shows(page, 'He is in a temper.');
  await click(page, 'Notes');
  await shows(page, 'Late for what?');
});

test('in a story that has changed since the save, the menu plays the answers again, and keeps the game that it leaves', async () => {
  const tale = (gift) => ({
    id: 'gate',
    items: { key: 'a key' },
    scenes: {
      yard: { choices: [{ text: 'Walk', goto: 'gate', ...gift }] },
      gate: { text: 'A gate.', choices: [{ text: 'Unlock it', if: 'has(key)', goto: 'home' }, { text: 'Wait' }] },
      home: WIN,
    },
  });
  const space = workspace();
  const page = await open(tale({}), { space });
  await click(page, 'Walk', 'Menu');
  expect(await button(page, 'Replay my answers').count()).toBe(0);
  exported(tale({ do: 'give(key)' }), space);
  await page.reload();
  await click(page, 'Continue');
  await shows(page, 'choose “Replay my answers” in the menu');
  expect(await button(page, 'Unlock it').count()).toBe(0);
  await click(page, 'Menu', 'Replay my answers', 'Replay my answers');
  await button(page, 'Unlock it').waitFor();
  await click(page, 'Back to the game you left');
  expect(await button(page, 'Unlock it').count()).toBe(0);
});
