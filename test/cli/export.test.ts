import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

const tale = {
  title: 'The "Quay"',
  id: 'quay',
  author: 'A. Hand',
  about: 'Gulls & <terns>.',
  cover: { file: 'cover.png', alt: 'A quay' },
  vars: { name: { start: '', show: 'Name' } },
  scenes: {
    quay: {
      title: 'The Quay',
      text: { music: 'sea.ogg' },
      choices: [{ text: 'Wait' }, { text: 'Board', goto: 'gangway' }],
    },
    gangway: { input: { into: 'name', prompt: 'Who goes there?' }, goto: 'deck' },
    deck: { title: 'On Deck', choices: [{ text: 'Jump', goto: [{ if: 'chance(50)', goto: 'isle' }, 'sea'] }] },
    isle: { title: 'The Isle', ...WIN },
    sea: { ending: 'lose' },
  },
};
const way = (more = '') =>
  `name: To the isle\nsteps: [Wait, Board, Ann, {choose: Jump, chance: [true]}]\nending: isle\n${more}`;
const begun = (story = tale) =>
  workspace({ 'story.yaml': story, 'cover.png': randomBytes(500_001), 'sea.ogg': 'la', 'win.test.yaml': way() });
/** Catalogues hold what earlier releases gave, so this must never change. */
const IFID = 'CFDC28C7-2DEB-559E-8BFE-0422110B620F';
const meta = (html, name) => new RegExp(`<meta \\w+="${name}"[^>]* content="([^"]*)"`).exec(html)?.[1];

test('a zip holds the page, its files whole and the walkthrough, and is replaced only while it is unedited', () => {
  const { run, path, write } = begun();
  const again = () => run('export . --out game.zip --walkthrough win.test.yaml --url https://example.com/quay').status;
  expect(again()).toBe(0);
  const zip = readFileSync(path('game.zip'));
  const files = unzipSync(zip);
  const [, , cover] = Object.keys(files)
    .sort((a, b) => a.localeCompare(b))
    .reverse();
  expect(
    Object.keys(files)
      .map((name) => name.replace(/-\w+/, ''))
      .sort(),
  ).toEqual(['index.html', 'media/cover.png', 'media/sea.ogg', 'walkthrough.txt']);
  expect(readFileSync(path('cover.png')).equals(files[cover])).toBe(true);
  expect(meta(strFromU8(files['index.html']), 'og:image')).toBe(`https://example.com/quay/${cover}`);
  expect([again(), readFileSync(path('game.zip')).equals(zip)]).toEqual([0, true]);
  zip[9000] ^= 1;
  write('game.zip', zip);
  expect(again()).toBe(2);
});

test('a page tells catalogues and previews what it is, and its IFID outlasts all but the id', () => {
  const { run, read, write, path } = begun();
  const page = (story) => {
    write('story.yaml', story);
    run('export . --out a.html --force');
    return read('a.html');
  };
  const html = page(tale);
  expect(['og:title', 'description', 'author'].map((name) => meta(html, name))).toEqual([
    expect.stringMatching(/^The &\S+;Quay/),
    expect.stringMatching(/^Gulls &\S+; &\S+;terns/),
    'A. Hand',
  ]);
  expect(meta(html, 'og:image')).toBe(`data:image/png;base64,${readFileSync(path('cover.png'), 'base64')}`);
  const ifids = [{}, { title: 'Other', author: 'B' }, { id: 'pier' }, { ifid: 'zcode-88-840726' }].map((change) =>
    meta(page({ ...tale, ...change }), 'ifiction:ifid'),
  );
  expect(ifids).toEqual([IFID, IFID, expect.not.stringContaining(ifids[0]), 'ZCODE-88-840726']);
  write('story.yaml', { ...tale, ifid: 'a b' });
  expect(run('check . --static').out).toContain('An IFID has');
});

test('a walkthrough is put in words, unless it fails or no player could follow it', () => {
  const { run, read, write } = begun();
  const again = () => run('export . --out way.txt --walkthrough win.test.yaml');
  again();
  expect(read('way.txt')).toContain(`To the isle
-----------

The Quay
  1. Wait
  2. Board
  3. Who goes there? Ann

On Deck
  4. Jump (*)

The Isle: You win.

(*) Luck plays a part`);
  write('win.test.yaml', way('set: {name: x}'));
  expect(again()).toMatchObject({ status: 2, err: expect.stringContaining('could not follow') });
  write('win.test.yaml', way().replace('true', 'false'));
  expect([again().status, run('export . --out a.txt').status]).toEqual([1, 2]);
});

test('the seed is offered only where it gives the walkthrough its luck', () => {
  const { run, read, write } = begun();
  const offers = [1, 2, 3, 4].map((seed) => {
    write('win.test.yaml', way(`seed: ${seed}`));
    run('export . --out way.txt --walkthrough win.test.yaml');
    const wins = run(`play . --seed ${seed}`, [1, 2, 'Ann', 1]).out.includes('You win');
    expect(read('way.txt').includes(`?seed=${seed}`)).toBe(wins);
    return wins;
  });
  expect(new Set(offers).size).toBe(2);
});

test('a theme may hold a font of many megabytes', () => {
  const { run, read, write } = begun({ ...tale, theme: 'look.css' });
  const font = `data:font/woff2;base64,${'A'.repeat(9 << 20)}`;
  write('look.css', `a { src: url("${font}"), url(${font}), url(cover.png) } /* ${font} */`);
  expect([run('export . --out a.html').status, read('a.html').split(font).length]).toEqual([0, 3]);
});

test('media that one page cannot hold point to the zip', () => {
  const { run, path } = begun();
  truncateSync(path('sea.ogg'), 201 << 20);
  expect(run('export . --out a.html')).toMatchObject({ status: 2, err: expect.stringContaining('--out game.zip') });
});

test('a content warning comes before play in the terminal too', () => {
  expect(begun({ ...tale, content_warning: 'Drowning.' }).run('play .').out).toMatch(
    /Content warning: Drowning\..*The Quay/s,
  );
});
