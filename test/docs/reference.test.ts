import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pages } from '../support/docs.js';
import { play } from '../support/stories.js';
import { printedBy } from './terminal.js';

const read = (path) => readFileSync(path, 'utf8');

test('each command has a section that names its flags, and no others', async () => {
  const sections = read('docs/commands.md').split('\n## ').slice(1);
  const commands = (await printedBy('--help')).match(/(?<=^ {2})\w+(?= \[options\]| <)/gm);
  expect(sections.map((section) => section.split('\n')[0]).sort()).toEqual(commands.sort());
  for (const section of sections) {
    const [command] = section.split('\n');
    // Every command takes --trust, so the page gives it once, at the top.
    const flags = (await printedBy(`${command} --help`)).match(/(?<=^ {2})--(?!trust)[\w-]+/gm);
    expect(new Set(section.replaceAll(/`play --\w+`/g, '').match(/(?<!-)--[a-z][\w-]*/g)), command).toEqual(
      new Set(flags),
    );
  }
});

const keysOf = (schema) =>
  typeof schema === 'object' && schema
    ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysOf)]
    : [];

test.each([
  [
    'story',
    pages.filter((page) => !/README|CONTRIB|CHANGELOG|architecture|performance|library|coming-from/.test(page)),
  ],
  ['walkthrough', ['docs/walkthroughs.md']],
])('every key of a %s is named in prose, not only in an example', (kind, places) => {
  const prose = places.map((page) => read(page).replaceAll(/^```[\s\S]*?^```$/gm, '')).join('');
  const keys = keysOf(JSON.parse(read(`schemas/${kind}.schema.json`)));
  expect(keys).toContain('format');
  expect(keys.filter((key) => !new RegExp(`\`${key}[\`:]`).test(prose))).toEqual([]);
});

test('the functions give what their table says', async () => {
  const rows = [...read('docs/expressions.md').matchAll(/^\| `(\w+\(.*\))` +\| `([^`]+)` +\|/gm)];
  const { texts } = await play({ scenes: { a: { text: rows.map(([, call]) => `\${${call}}`), ending: 'win' } } });
  expect(rows.length).toBeGreaterThan(0);
  expect(texts.slice(0, -1)).toEqual(rows.map(([, , result]) => result));
});
