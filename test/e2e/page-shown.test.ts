import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, inChromium, logOf, PHONE, shows, violations, wav } from './browser.js';

const open = inChromium();
const svg = (inside = '') => `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300">${inside}</svg>`;

const tale = {
  vars: { bold: { start: 62, min: 0, max: 100 } },
  screens: { stats: { text: { bar: { value: 'bold', label: 'Bold', opposite: 'Cautious' } } } },
  achievements: { duel: { title: 'First Blood', text: 'Win a duel.' }, hush: { title: 'Hush', hidden: true } },
  scenes: {
    a: {
      text: 'The quay.',
      choices: [
        { text: 'Duel', do: 'achieve(duel)', say: 'You lunge.', goto: 'b' },
        { text: 'Slip off', do: 'bold = 0', goto: 'b' },
      ],
    },
    b: { page: true, text: 'The court.', choices: [{ text: 'Bow', do: 'achieve(hush)', goto: 'end' }] },
    end: WIN,
  },
};

test('screens and achievements are in the menu, and achievements outlast a restart and a reload', async () => {
  const page = await open(tale, PHONE);
  await click(page, 'Menu', 'Stats');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Bold 62%\s+Cautious 38%/);
  expect(await violations(page)).toEqual([]);
  await click(page, 'Close', 'Duel', 'Next');
  await shows(page, 'Achievement: First Blood');
  expect(await violations(page)).toEqual([]);
  await click(page, 'Menu', 'Restart', 'Restart');
  await page.reload();
  await click(page, 'Menu', 'Achievements');
  expect(await page.getByRole('dialog').innerText()).toMatch(/1 of 2[\s\S]*First Blood[\s\S]*Hidden: 1/);
  expect([await page.getByRole('img', { name: 'Earned' }).count(), await violations(page)]).toEqual([1, []]);
});

test('a page waits behind Next only for unread text, and Next is no move', async () => {
  const page = await open(tale);
  await click(page, 'Duel');
  expect(await logOf(page)).toMatch(/The quay[\s\S]*You lunge\.$/);
  await page.keyboard.type('/stats\n');
  await click(page, 'Next');
  expect(await logOf(page)).toMatch(/^The court/);
  await click(page, 'Undo', 'Duel', 'Undo');
  expect(await button(page, 'Next').count()).toBe(0);
  await click(page, 'Slip off');
  expect(await logOf(page)).toBe('The court.');
});

test('music loops until the next, follows undo, and can be muted', async () => {
  const space = workspace({ 'a.wav': wav(20), 'b.wav': wav(30), 'c.wav': wav(40) });
  const choices = [
    { text: 'Sing', say: [{ music: 'b.wav' }, { sound: 'c.wav' }] },
    { text: 'Hush', say: { music: '' } },
  ];
  const before = (context) =>
    context.addInitScript(`{
      const Real = Audio;
      window.made = [];
      window.Audio = function (source) { return made[made.push(new Real(source)) - 1]; };
    }`);
  const page = await open({ scenes: { a: { text: ['A quay.', { music: 'a.wav' }], choices } } }, { space, before });
  const playing = () =>
    expect.poll(() => page.evaluate('made.filter((a) => !a.paused).map((a) => a.duration + (a.loop ? " loops" : ""))'));
  await click(page, 'Sing');
  await playing().toEqual(['30 loops', '40']);
  await click(page, 'Menu', 'Off');
  await playing().toEqual([]);
  await click(page, 'On', 'Close');
  await playing().toEqual(['30 loops']);
  await click(page, 'Hush');
  await playing().toEqual([]);
  await click(page, 'Undo', 'Undo');
  await playing().toEqual(['20 loops']);
});

test('pictures and a theme are embedded, and nothing that they ask for is requested', async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  onTestFinished(() => void server.close());
  const far = `http://127.0.0.1:${Object(server.address()).port}`;
  const space = workspace({
    'art/quay.svg': svg(`<image href="${far}/a.png"/><style>@import "${far}/b.css";</style>`),
    'art/style.css': `@import url("${far}/c.css?x=1;2"); /* url(gone.png) </style> */
      :root { --paper: rgb(255, 250, 200) } body { background-image: url(quay.svg) } h1 { background: url(${far}/d.png) }
      h1::after { content: "</style><img src='${far}/e.png'>" } main { background: image-set("${far}/f.png" 1x) }`,
  });
  const picture = { file: 'art/quay.svg', alt: 'The quay' };
  const story = { theme: 'art/style.css', cover: picture, scenes: { a: { text: { image: picture }, ...WIN } } };
  // The policy's refusal is logged as an error, so this one is opened in a tab that is not watched for those.
  const context = (await open(tale, { ...PHONE, offline: false })).context();
  space.write('story.yaml', story);
  expect(space.run('export . --out page.html').err.match(/is left out/g)).toHaveLength(2);
  const page = await context.newPage();
  await page.goto(`file://${space.path('page.html')}`, { waitUntil: 'networkidle' });
  const images = page.getByRole('img', { name: 'The quay' });
  expect(
    await images.evaluateAll((all) => all.map((image) => [Object(image).naturalWidth, image.clientWidth])),
  ).toEqual(Array(2).fill([900, 288]));
  expect(await page.evaluate('getComputedStyle(document.body).background')).toMatch(
    /rgb\(255, 250, 200\) url\("data:image\/svg/,
  );
  expect(asked).toEqual([]);
});

test("a file that is missing or outside the story's folder stops the export", () => {
  const story = (file) => ({ theme: 'style.css', scenes: { a: { text: { image: { file, alt: '' } }, ...WIN } } });
  const { run, write } = workspace({
    'a.svg': svg(),
    's/a.svg': svg(),
    's/style.css': 'p { background: url(../a.svg) }',
  });
  const errors = ['../a.svg', 'b.svg', 'a.svg'].map((file) => {
    write('s/story.yaml', story(file));
    return run('export s --out page.html');
  });
  expect(errors).toMatchObject([
    { status: 1, err: expect.stringContaining("outside the story's folder") },
    { status: 1, err: expect.stringContaining('Did you mean "a.svg"?') },
    { status: 1, err: expect.stringMatching(/style\.css: .* outside the story's folder/) },
  ]);
});

test.each([['ar'], [undefined]])('a right-to-left story is laid out so, with the language %s', async (language) => {
  const a = { text: 'Sam وصل إلى باب المدينة.', choices: [{ text: 'Sam ادخل بهدوء', goto: 'b' }] };
  const page = await open({ language, scenes: { a, b: WIN } }, PHONE);
  const direction = (text) => page.getByText(text).evaluate((element) => getComputedStyle(element).direction);
  expect([await direction('وصل'), await direction('ادخل'), await direction('What do you')]).toEqual([
    'rtl',
    'rtl',
    'ltr',
  ]);
  expect((await page.locator('.number').boundingBox()).x).toBeGreaterThan(250);
  expect([await page.getAttribute('html', 'lang'), await violations(page)]).toEqual([language ?? 'en', []]);
});
