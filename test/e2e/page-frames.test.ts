import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, inChromium, listen, shows, wav } from './browser.js';

const open = inChromium();
const FLAGS = ['scripts', 'same-origin', 'forms', 'downloads', 'modals', 'popups', 'pointer-lock'];

/** As a games site shows a zip: from an origin of its own, in a frame that is partly below the fold. */
async function onSite(files, attributes = '') {
  const space = workspace(files);
  expect(space.run('export . --out game.zip').status).toBe(0);
  execFileSync('unzip', ['-q', 'game.zip', '-d', 'site'], { cwd: space.folder });
  const context = await open.newContext({ viewport: { width: 800, height: 600 } });
  onTestFinished(() => context.close());
  await listen(context);
  const asked = [];
  const frame = `<iframe src="https://games.site.test/1/index.html" width="640" height="480" scrolling="no" ${attributes}></iframe>`;
  await context.route('**/*', (route) => {
    const { host, pathname } = new URL(route.request().url());
    if (host === 'site.test')
      return route.fulfill({ contentType: 'text/html', body: `<body style="margin: 160px 0 2000px">${frame}` });
    asked.push(host + pathname);
    return route.fulfill({ path: space.path(pathname.replace('/1', 'site')) });
  });
  const page = await context.newPage();
  await page.goto('https://site.test/');
  return { page, game: page.frames()[1], asked };
}

const letter = {
  vars: { name: '' },
  scenes: {
    desk: {
      text: Array.from({ length: 30 }, (_, n) => `Line ${n} of the letter.`),
      choices: [{ text: 'Sign it', goto: 'sign' }],
    },
    sign: { input: { into: 'name', prompt: 'Name?' }, goto: 'post' },
    post: { text: 'Yours, ${name}.', choices: [{ text: 'Post it', goto: 'end' }] },
    end: WIN,
  },
};

test('in a frame that may not scroll, the wheel and the keys reach the choices, and the site stays where it is', async () => {
  const { page, game } = await onSite({ 'story.yaml': letter });
  const bottomOfChoice = () => button(game, 'Sign it').evaluate((choice) => choice.getBoundingClientRect().bottom);
  expect(await bottomOfChoice()).toBeGreaterThan(480);
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY');
  await page.mouse.move(300, 400);
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, 900);
  await expect.poll(bottomOfChoice).toBeLessThan(480);
  await page.mouse.wheel(0, -3000);
  await expect.poll(bottomOfChoice).toBeGreaterThan(1000);
  await page.mouse.click(300, 400);
  for (let screen = 0; screen < 5; screen++) await page.keyboard.press('PageDown', { delay: 150 });
  await expect.poll(bottomOfChoice).toBeLessThan(480);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await game.getByRole('textbox').waitFor();
  await page.mouse.click(600, 185);
  await game.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  expect(await page.evaluate('scrollY')).toBe(0);
});

test.each(FLAGS.slice(1))(
  'without allow-%s, answers are taken, and a game can be saved and copied',
  async (lacking) => {
    const sandbox = FLAGS.filter((flag) => flag !== lacking).map((flag) => `allow-${flag}`);
    const { page, game } = await onSite({ 'story.yaml': letter }, `sandbox="${sandbox.join(' ')}"`);
    await click(game, 'Sign it');
    await game.getByRole('textbox').fill('Ann');
    await page.keyboard.press('Enter');
    await shows(game, 'Yours, Ann.');
    await click(game, 'Menu', 'Save', 'Copy as text');
    await shows(game, 'Copied.');
    await click(game, 'Save');
    await shows(game, lacking === 'same-origin' ? 'not letting the page keep your game' : 'Saved as Save 1');
    await game.goto(game.url());
    await click(game, 'Menu', 'Load', 'Paste a save');
    await page.keyboard.press('Control+v');
    await click(game, 'Load');
    await shows(game, 'Yours, Ann.');
    await click(game, 'Post it');
    await shows(game, 'Endings found: 1 of 1');
  },
);

test('without allow-scripts, the page says what it needs', async () => {
  const { game } = await onSite({ 'story.yaml': letter }, 'sandbox="allow-forms"');
  expect(await game.locator('body').innerText()).toBe('This story needs JavaScript.');
});

test.each(['', 'sandbox="allow-scripts"'])(
  "a zip's files load when they are needed, and nothing else does (%s)",
  async (sandbox) => {
    const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"/>';
    const { game, asked } = await onSite(
      {
        'story.yaml': {
          theme: 'look.css',
          scenes: {
            a: { choices: [{ text: 'Board', goto: 'b' }] },
            b: { text: [{ image: { file: 'art/Île #1.svg', alt: 'An isle' } }, { music: 'sea.wav' }], ...WIN },
          },
        },
        'look.css': '.ending { background: url(art/wave.svg) }',
        'art/Île #1.svg': picture,
        'art/wave.svg': picture,
        'sea.wav': wav(20),
      },
      sandbox,
    );
    await button(game, 'Board').waitFor();
    expect(asked).toEqual(['games.site.test/1/index.html']);
    await click(game, 'Board');
    await expect.poll(() => game.getByAltText('An isle').evaluate((image) => image.naturalWidth)).toBe(90);
    await expect.poll(() => game.evaluate('playing()')).toEqual([20]);
    await expect.poll(() => new Set(asked.filter((path) => path.startsWith('games.site.test/1/media/'))).size).toBe(3);
  },
);
