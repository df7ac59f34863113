import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withoutComments } from '../../../engine/ui/web/without-comments.js';
import { catalogue } from '../../../stories/index.js';

const TRICKY = `\ufeff# secret\r
a: |+ # secret\r
  # art\r
# secret\r
b: "x # y" # secret
c: [1, # secret
  d#e]
f: >
  #first

  # prose
`;

test('only comments go, and every line keeps its number', () => {
  const kept = withoutComments(TRICKY);
  expect(kept).not.toContain('secret');
  expect([parse(kept), kept.split('\n').length]).toEqual([parse(TRICKY), TRICKY.split('\n').length]);
});

test.each(catalogue)('$name means the same without them', ({ path }) => {
  const text = readFileSync(`stories/${path}`, 'utf8');
  expect(parse(withoutComments(text))).toEqual(parse(text));
  expect(withoutComments(text)).not.toMatch(/^# /m);
});
