// `longhand` holds four games as they must be written without stats, rooms and decks; `idiomatic` holds them with.
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { novel } from '../support/novel.js';

const PROVED = { safe: 'proved', finishable: 'proved', reachable: 'proved' };

const checked = (run, ...args) => JSON.parse(run(['check', ...args, '--format', 'json']).out).stories[0];

describe.each(['longhand', 'idiomatic'])('written in %s', (style) => {
  const fileOf = (name) => resolve(`test/stories/${style}/${name}.yaml`);

  test.each(['novel', 'gamebook', 'rooms', 'storylets'])('%s is proved', (name) => {
    expect(checked(workspace().run, fileOf(name))).toMatchObject({ claims: PROVED, exhaustive: true });
  });

  test('rooms can be won, but not once the book is burnt or the fuel is spent', () => {
    const { run } = workspace();
    expect(run(['reach', fileOf('rooms'), 'won', '--out', 'won.test.yaml']).status).toBe(0);
    expect(run('test won.test.yaml').status).toBe(0);
    const { claims, problems } = checked(run, fileOf('rooms'), '--winnable');
    expect(claims).toEqual({ ...PROVED, winnable: 'refuted' });
    expect(problems.length).toBeLessThan(8);
    expect(problems.find(({ path }) => path?.at(-1) === 'Burn the red book').message).toContain('the item "book"');
    expect(problems.filter(({ message }) => message.includes('"fuel"'))).toHaveLength(1);
  });
});

test('in a novel of 120 decisions, a dead end at the best pair of two stats is found, and one point further is ruled out', () => {
  const { run } = workspace({ 'best.yaml': novel({ deadEnd: 0 }), 'past.yaml': novel({ deadEnd: 1 }) });
  const { claims, problems } = checked(run, 'best.yaml');
  expect(Object.values(claims)).not.toContain('open');
  const { inputs } = problems.find(({ code }) => code === 'dead-end');
  expect(run('play best.yaml --plain', inputs)).toMatchObject({ status: 1 });
  expect(checked(run, 'past.yaml')).toMatchObject({
    claims: { safe: 'proved', finishable: 'proved' },
    exhaustive: true,
  });
});
