import { expect, test } from 'vitest';
import { readWalkthrough } from '../../engine/walkthrough/read.js';

test.each([
  ['  - see: Door #2\n', 'cut-text'],
  ['  - wrong: key\n', 'schema'],
])('a walkthrough of a thousand faulty steps like %j gives problems', (step, code) => {
  const { walkthrough, problems } = readWalkthrough('a.test.yaml', `steps:\n${step.repeat(1100)}`);
  expect([walkthrough, problems[0].code]).toEqual([undefined, code]);
});
