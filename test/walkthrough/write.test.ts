import { expect, test } from 'vitest';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { walkthroughText } from '../../engine/walkthrough/write.js';

test.each(['', '007', '1.10', 'null', '~', 'True', '# "Jo": *x', 'a, b', '[x]', '!no', 'Door #2', '- x', '😀', 'a\tb'])(
  'the answer and the chance result %j read back as they were',
  (text) => {
    const script = {
      seed: -7,
      opening: { set: { n: text } },
      chance: [text, '4'],
      steps: [{ answer: { line: text }, chance: [] }],
    };
    const { walkthrough, problems } = readWalkthrough('a.test.yaml', walkthroughText(script, { story: 'story.yaml' }));
    const { seed, opening, chance, steps } = walkthrough;
    expect([problems, seed, opening, chance[0].text, steps[0].move.field.text]).toEqual([
      [],
      -7,
      script.opening,
      text,
      text,
    ]);
  },
);
