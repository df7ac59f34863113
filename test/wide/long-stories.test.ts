import { expect, test } from 'vitest';
import { ring, serial } from '../support/long-stories.js';
import { check } from '../support/stories.js';

test('a serial of 40 chapters is settled', async () => {
  const { claims, codes, problems } = await check(serial());
  expect(claims).toEqual({ safe: 'proved', finishable: 'proved', reachable: 'refuted' });
  expect(codes).not.toContain('undecided');
  expect(problems.filter(({ code }) => code === 'unreachable-ending')).toMatchObject([{ scene: 'adored' }]);
});

test.each(['dead-end', 'soft-lock'])(
  'a %s that three early answers set up in its last chapters is found',
  async (planted) => {
    const { problems } = await check(serial({ planted }));
    expect(problems.find(({ code }) => code === planted).inputs.length).toBeGreaterThan(20);
  },
);

test('a ring of 60 rooms is proved, but not once its key can be thrown away', async () => {
  const size = { rooms: 60, things: 40 };
  expect((await check(ring(size))).claims).toEqual({ safe: 'proved', finishable: 'proved', reachable: 'proved' });
  const { problems } = await check(ring({ ...size, hasPit: true }));
  expect(problems).toMatchObject([{ code: 'soft-lock', message: expect.stringContaining('"Throw it in"') }]);
});
