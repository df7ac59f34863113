import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from '../../scripts/chromium.js';
import { workspace } from '../support/command.js';

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** A story as an object, or what `export` is to be given. Gives the page's address. */
export function exported(story, space = workspace(), out = 'page.html') {
  if (typeof story !== 'string') space.write('story.yaml', story);
  expect(space.run(`export ${typeof story === 'string' ? story : '.'} --out ${out}`).status).toBe(0);
  return pathToFileURL(space.path(out)).href;
}

/** Opens a tab, which must raise no error and make no request. */
export async function tab(context, address) {
  const page = await context.newPage();
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('request', (request) => /^https?:/.test(request.url()) && trouble.push(request.url()));
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(address);
  await page.waitForSelector('main fieldset', { state: 'attached' });
  return page;
}

/** One browser for a file's tests. Gives the function that opens a story in a profile of its own. */
export function inChromium() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch(CHROMIUM);
  });
  afterAll(() => browser?.close());
  const open = async (story, { space = workspace(), query = '?seed=2026', before = undefined, ...options } = {}) => {
    const context = await browser.newContext({ offline: true, ...options });
    onTestFinished(() => context.close());
    await before?.(context);
    return tab(context, exported(story, space) + query);
  };
  return Object.assign(open, { newContext: (options) => browser.newContext(options) });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const echoes = (page) => page.locator('.echo').allTextContents();
export const logOf = (page) => page.getByRole('log').innerText();
export const shows = (page, text) => page.getByText(text).first().waitFor();

export async function click(page, ...names) {
  for (const name of names) {
    // A refused click is tried again after scrolling, which would move the reader's place.
    await page.waitForSelector('html:not([data-settling])', { state: 'attached' });
    await button(page, name).last().click();
  }
}

export async function type(page, ...lines) {
  for (const line of lines) {
    await page.waitForSelector('main fieldset:enabled', { state: 'attached' });
    await page.keyboard.type(String(line));
    await page.keyboard.press('Enter');
  }
}

/** Stops the page's timers, so that "a moment later" does not depend on how busy the machine is. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Whether the middle of an element's first line is on screen, with nothing over it. */
export const isUncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + 20, y + 10));
  });

export async function violations(page) {
  await page.waitForSelector('html:not([data-settling])');
  await page.evaluate(axe.source);
  const found = await page.evaluate('axe.run()');
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Silence, of a length that tells one file from another. */
export function wav(seconds) {
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....',
    'latin1',
  );
  header.writeUInt32LE(36 + seconds * 8000, 4);
  header.writeUInt32LE(seconds * 8000, 40);
  return Buffer.concat([header, Buffer.alloc(seconds * 8000, 128)]);
}

/** Lets a test ask `playing` which of the page's sounds are. Give it as `before`. */
export const listen = (context) =>
  context.addInitScript(`{
    const [Real, made] = [Audio, []];
    window.Audio = function (source) { return made[made.push(new Real(source)) - 1]; };
    window.playing = () => made.filter(({ paused }) => !paused).map(({ duration }) => duration);
  }`);
