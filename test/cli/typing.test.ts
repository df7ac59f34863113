import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a file named in %s is found when written in %s', (onDisk, written) => {
  const { run } = workspace({
    ['été/thé.yaml'.normalize(onDisk)]: {
      include: 'forêt/café.yaml'.normalize(written),
      scenes: { first: { goto: 'a' } },
    },
    ['été/forêt/café.yaml'.normalize(onDisk)]: 'scenes: {a: {text: Here., ending: win}}',
    'a.test.yaml': 'story: été/thé.yaml\nsteps: [see: Here.]'.normalize(written),
  });
  expect(run('check été'.normalize(written))).toMatchObject({ status: 0 });
  expect(run('test a.test.yaml').out).toContain('1 passed');
});

test('a walkthrough with a misspelt kind of ending is told the right one', () => {
  const { run } = workspace({ 'story.yaml': { scenes: { a: WIN } }, 'a.test.yaml': 'steps: []\nending: WIN' });
  expect(run('test .').out).toContain('Did you mean "win"?');
});
