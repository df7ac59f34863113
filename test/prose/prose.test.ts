import { expect, test } from 'vitest';
import { Outline } from '../../engine/outline/outline.js';
import { countWords } from '../../engine/prose/count.js';
import { proseOf } from '../../engine/prose/prose.js';

const linesOf = (text) => proseOf(new Outline('story.yaml', text, 'story')).map(({ line, text }) => `${line} ${text}`);

const STORY = `title: The Quay
id: quay
vars:
  gold: {start: 0, show: Purse}
  mood: {start: calm, show: true}
items:
  key: a brass key
words:
  between: From {min} to {max}, please.
scenes:
  quay:
    do:
      - {if: gold > 1, say: Rich., else: gold += 1}
    text:
      - &gulls Gulls cry. # a comment
      - *gulls
      - art: <><
      - >
        You have \${gold}
        \${plural(gold, "coin", "coins")}.

        It costs $\${5}.
      - "She says \\"no\\"
        twice."
      - if: mood == "calm"
        text: \${if(mood == "calm", "Hush", "")} now
        else: 'It''s
          loud.'
    choices:
      - {id: leave, text: Leave, goto: quay}
`;

test('the prose is all that a player may read and no code, each line under its own number', () => {
  expect(linesOf(STORY)).toEqual([
    '1 The Quay',
    '4 Purse',
    '7 a brass key',
    '9 From … to …, please.',
    '13 Rich.',
    '15 Gulls cry.',
    '19 You have …',
    '20 [coin | coins].',
    '22 It costs ${5}.',
    '23 She says "no"',
    '24 twice.',
    '26 [Hush] now',
    "27 It's",
    '28 loud.',
    '30 Leave',
  ]);
});

test('CRLF and a byte order mark change nothing', () => {
  expect(linesOf(`\ufeff${STORY.replaceAll('\n', '\r\n')}`)).toEqual(linesOf(STORY));
});

test.each([
  ["It's a *well-known* tale", 4],
  ['Wait—no -- yes … !', 3],
  ['12 🦜 parrots', 2],
  ['猫が好き。', 3],
])('%s has %i words', (text, count) => {
  expect(countWords(text)).toBe(count);
});
