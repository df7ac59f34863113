import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../support/stories.js';

const checked = (name) => check(readFileSync(`test/stories/numbers/${name}.yaml`, 'utf8'));
const PROVED = { safe: 'proved', finishable: 'proved', reachable: 'proved' };

test.each([
  ...'caravan casino combat crafting dungeon grind hunger ledger loan race remainder rent rivals shop siege xp'.split(
    ' ',
  ),
  // In these, play must spend in order to earn.
  ...'bakery bank debt garden lemonade market toll trader'.split(' '),
])('%s is proved', async (name) => {
  expect((await checked(name)).claims).toMatchObject(PROVED);
});

test.each([
  ['academy', 'paragon'],
  ['farm', 'tycoon'],
  ['hub', 'star'],
])('%s is proved, but for the ending %s', async (name, scene) => {
  const { claims, problems } = await checked(name);
  expect(claims).toMatchObject({ ...PROVED, reachable: 'refuted' });
  expect(problems).toMatchObject([{ code: 'unreachable-ending', scene }]);
});

test.each(['cafe', 'float-debt', 'grind-fired', 'overshoot', 'pennies', 'seesaw', 'spread', 'zeno'])(
  '%s has a soft lock, with a way to it',
  async (name) => {
    const { claims, problems } = await checked(`traps/${name}`);
    expect(claims.finishable).toBe('refuted');
    expect(problems.find(({ code }) => code === 'soft-lock').inputs).toBeDefined();
  },
);

test('a rule that breaks thousands of answers in is found', async () => {
  const { problems } = await checked('traps/ledger-late');
  expect(problems).toMatchObject([{ code: 'broken-rule' }]);
  expect(problems[0].inputs.length).toBeGreaterThan(5000);
});

test('an ending that can only just be reached is not ruled out', async () => {
  expect((await checked('traps/farm-990')).claims.reachable).not.toBe('refuted');
});

test('burning the wagon, a hundred moves in, loses the win', async () => {
  const { problems } = await checked('traps/hunger-wagon');
  expect(problems).toMatchObject([{ code: 'unwinnable', message: expect.stringContaining('"Burn the wagon"') }]);
});
