import { expect, test } from 'vitest';
import { clip } from '../../engine/base/wording.js';
import { reportOn } from '../support/stories.js';

test.each(['😀', '👩‍👩‍👧', '🇫🇷', 'e\u0301', 'कि'])('text is cut between characters, never inside %s', (character) => {
  for (let before = 50; before < 60; before++)
    expect(clip('x'.repeat(before) + character.repeat(20))).toMatch(new RegExp(`^x+(?:${character})*…$`, 'u'));
});

test.each([57, 58, 59])('a finding cuts no emoji after %i letters of a label', async (letters) => {
  const label = 'x'.repeat(letters) + '😀'.repeat(60);
  const report = await reportOn(`title: T
scenes:
  a: {choices: [{text: ${label}, goto: b}, {if: false, text: ${label}, goto: b}, {text: Go, goto: c}]}
  b: {goto: b}
  c: {ending: win}`);
  expect(report).toMatch(/To get there: "x+😀?…/u);
  expect(report).not.toMatch(/\p{Surrogate}|\ufffd/u);
});
