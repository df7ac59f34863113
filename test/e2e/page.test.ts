import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, exported, inChromium, logOf, PHONE, shows, type, violations } from './browser.js';

const open = inChromium();

test("every game, and a story's plug-in, plays as in the terminal", async () => {
  const space = workspace();
  cpSync('test/fixtures/format-1', space.folder, { recursive: true });
  const page = await open('. --trust', { space });
  await type(page, ...space.read('answers.txt').trimEnd().split('\n'));
  await page.waitForSelector('.ending');
  const shown = await page.locator('.entry > p:not(.echo, .notice)').allTextContents();
  const plain = space.read('transcript.txt').split('\n');
  expect(shown.length).toBeGreaterThan(25);
  expect(plain.filter((line) => shown.includes(line))).toEqual(shown);
  expect(await page.locator('.minigame').count()).toBe(5);
});

test('a seed in the address is read as --seed reads it', async () => {
  const space = workspace();
  const page = await open('first-down', { space, query: '?seed=1234567890123456' });
  const downs = (text) => text.match(/Down #.*/g);
  expect(downs(await logOf(page))).toEqual(downs(space.run('play first-down --seed 1234567890123456').out));
  await page.goto(page.url().replace(/=\d+/, '=1.5'));
  await shows(page, /"1.5".*ignored/);
});

test("story and player text stays text, and the story's comments stay out", async () => {
  const markup = '</title></script><!--<script><img src=x>';
  const space = workspace({
    'story.yaml': `# SPOILER\ntitle: "${markup}"\ninclude: [b.yaml]\nvars: {s: ""}\nscenes:\n  a: {text: "${markup}", input: {into: s}, goto: b} # SPOILER\n`,
    'b.yaml': '# SPOILER\nscenes:\n  b:\n    text: Hi ${s}\n    return: true\n',
  });
  const page = await open('.', { space });
  await type(page, '<img src=y>');
  await shows(page, 'Hi <img src=y>');
  expect([await page.title(), await page.locator('img').count()]).toEqual([markup, 0]);
  expect(space.read('page.html')).not.toContain('SPOILER');
  await shows(page, 'b.yaml:5');
});

test('the theme follows the system until it is chosen, and settings outlast a reload', async () => {
  const page = await open('dice', PHONE);
  const style = (name) => page.evaluate((key) => /\d+/.exec(getComputedStyle(document.body)[key])[0] * 1, name);
  const size = await style('fontSize');
  expect(await style('backgroundColor')).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => style('backgroundColor'), { timeout: 20_000 }).toBeLessThan(50);
  await click(page, 'Menu', 'Light', 'Huge');
  await page.reload();
  await button(page, '6').waitFor();
  expect(await style('backgroundColor')).toBeGreaterThan(200);
  expect(await style('fontSize')).toBeGreaterThan(size);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.each(['light', 'dark'])('axe finds no violation in %s, at any question or in the menu', async (colorScheme) => {
  const choices = [
    { text: 'Sign', goto: 'sign' },
    { text: 'Fly', locked: { if: 'true', text: 'no wings' } },
  ];
  const scenes = {
    hall: { title: 'Hall', text: [{ art: '-'.repeat(200) }], choices },
    sign: { input: { prompt: 'Name?', into: 'name' }, goto: 'table' },
    table: { type: 'blackjack', goto: 'end' },
    end: WIN,
  };
  const story = { vars: { name: { start: '', show: 'Name' } }, items: { hat: { name: 'a hat', start: true } }, scenes };
  const page = await open(story, { ...PHONE, colorScheme, reducedMotion: 'reduce' });
  const steps = [
    ...['Sign', 'OK', 'stick', 'Menu', 'Inventory', 'Back', 'Endings', 'Back', 'Save', 'Save'],
    ...['Menu', 'Load', 'Delete Save 1'],
  ];
  expect(await violations(page)).toEqual([]);
  for (const name of steps) {
    await click(page, name);
    if (name !== 'Back') expect(await violations(page), `after ${name}`).toEqual([]);
  }
});

test('a game is played, and found again after a reload, in Firefox', async () => {
  const executablePath =
    process.env.FIREFOX ?? execSync('command -v firefox-esr || command -v firefox', { encoding: 'utf8' }).trim();
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  onTestFinished(() => firefox.close());
  const space = workspace();
  const page = await firefox.newPage();
  const press = async (label) => {
    const path = `html[not(@data-settling)]//button[contains(., "${label}")][not(ancestor::fieldset[@disabled])]`;
    await (await page.waitForSelector(`::-p-xpath(/${path})`)).click();
  };
  const rolls = (text) => text.match(/You rolled: \d, \d, \d/g);
  const log = () => page.$eval('[role=log]', (element) => element.textContent);
  await page.goto(`${exported('dice-rounds', space)}?seed=5`);
  await page.waitForSelector('input');
  await page.keyboard.type('2\n10\n');
  await press('3');
  await page.waitForSelector('.game');
  await page.reload();
  await press('Continue');
  await press('4');
  await page.waitForSelector('.primary');
  expect(rolls(await log())).toEqual(rolls(space.run('play dice-rounds --seed 5', [2, 10, 3, 4]).out));
});
