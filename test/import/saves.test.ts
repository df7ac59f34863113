import { expect, test } from 'vitest';
import { loadStory } from '../../entries/library.js';
import { workspace } from '../support/command.js';

const INN = '-> inn\n=== inn\n-> talk\n= talk\n* [Wait] -> talk\n+ [Leave] -> road\n=== road\n';
const QUAY = 'LIST bag = ticket, bun\n~ bag += ticket\n- (quay)\n* [Wait] -> quay\n+ {bag ? ticket} [Leave] -> END\n';
const startup =
  '*title T\n*scene_list\n  startup\n  two\n*temp n 1\n*label top\n*choice\n  #Wait\n    *goto top\n  *if (n = 1) #Leave\n    *finish\n';

test.each([
  ['a stitch of the same name', 'a.ink', { 'a.ink': `${INN}-> END\n` }, { 'a.ink': `${INN}-> talk\n= talk\n-> END\n` }],
  ['a second item in a list', 'a.ink', { 'a.ink': QUAY }, { 'a.ink': `${QUAY}* [Bun]\n  ~ bag += bun\n  -> quay\n` }],
  [
    'a label and a temporary variable of the same names',
    '.',
    { 'startup.txt': startup, 'two.txt': 'Two.\n*ending\n' },
    { 'two.txt': '*temp n 2\n*label top\n${n}\n*ending\n' },
  ],
])('a save outlives %s', async (_edit, main, files, edited) => {
  const { path, write } = workspace(files);
  const game = (await loadStory(path(main))).play({ seed: 1 });
  expect(game.answer('Wait')).toBe(true);
  for (const [name, text] of Object.entries(edited)) write(name, text);
  const resumed = (await loadStory(path(main))).resume(game.save());
  expect(resumed.events.filter(({ kind }) => kind === 'notice')).toEqual([]);
  expect(resumed.answer('Leave')).toBe(true);
});
