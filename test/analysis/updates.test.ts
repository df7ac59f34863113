import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseStory } from '../../entries/library.js';
import { LOSE, WIN, yamlOf } from '../support/stories.js';

async function update(earlier, present, options = {}) {
  const [old, story] = await Promise.all([earlier, present].map((one) => parseStory(yamlOf(one))));
  const { claims, problems } = story.check({ since: [old], ...options });
  const of = (wanted) => problems.filter(({ code }) => code === wanted);
  return { claims, stranded: of('stranded'), notes: of('save-change').map(({ message }) => message) };
}

const door = (needs) => ({ choices: [{ text: 'Wait' }, { text: 'Open', if: needs, goto: 'end' }] });

/** Each is a story in which the key is handed out before `middle`, and needed after it. */
const MIDDLES = {
  'a question': { hall: { choices: [{ text: 'On', goto: 'door' }] } },
  'a call': { hall: { call: 'chat', goto: 'door' }, chat: { choices: [{ text: 'Bye' }], return: true } },
  'a beat': { hall: { choices: [{ text: 'Nod' }], then: [{ choices: [{ text: 'Bow' }] }], goto: 'door' } },
  'a minigame': { hall: { type: 'dice', goto: 'door' } },
  'a typed answer': { hall: { input: { into: 'name' }, goto: 'door' } },
};

const inn = (middle, hasKey) => ({
  vars: { name: '' },
  ...(hasKey && { items: { key: { name: 'a key' } } }),
  scenes: {
    desk: { choices: [{ text: 'Sign', do: hasKey ? 'give(key)' : undefined, goto: 'hall' }] },
    ...middle,
    door: { goto: hasKey ? [{ if: 'has(key)', goto: 'end' }, 'locked'] : 'end' },
    ...(hasKey && { locked: door('has(key)') }),
    end: WIN,
  },
});

test.each(Object.keys(MIDDLES))('a save at %s is stranded, and the migration on offer mends it', async (name) => {
  const [earlier, present] = [false, true].map((hasKey) => inn(MIDDLES[name], hasKey));
  const { claims, stranded } = await update(earlier, present);
  expect(claims).toMatchObject({ safe: 'proved', finishable: 'proved', saves: 'refuted' });
  expect(stranded).toMatchObject([{ path: ['Sign'], message: expect.stringContaining('lacks the item "key"') }]);
  const { migrations } = parse(stranded[0].message.slice(stranded[0].message.indexOf('migrations:')));
  expect(await update(earlier, { ...present, migrations })).toMatchObject({ claims: { saves: 'proved' }, notes: [] });
});

test('each cause has one finding', async () => {
  const story = (isNew) => ({
    ...(isNew && { flags: ['oar', 'sail'] }),
    scenes: {
      quay: {
        choices: [
          { text: 'Row', do: isNew ? 'oar = true' : undefined, goto: 'boat' },
          { text: 'Sail', do: isNew ? 'sail = true' : undefined, goto: 'ship' },
        ],
      },
      boat: door(isNew ? 'oar' : undefined),
      ship: door(isNew ? 'sail' : undefined),
      end: WIN,
    },
  });
  const { stranded } = await update(story(false), story(true));
  expect(stranded.map(({ path }) => path).sort()).toEqual([['Row'], ['Sail']]);
});

test('a fault that only a save meets has the answers before the save and after it', async () => {
  const story = (crew, say) => ({
    vars: { crew },
    scenes: {
      a: { choices: [{ text: 'On', goto: 'b' }] },
      b: { choices: [{ text: 'Share', say, goto: 'end' }] },
      end: WIN,
    },
  });
  const [found] = (await update(story(0, 'Done.'), story(4, '${12 / crew} each.'))).stranded;
  expect([...found.path, ...found.then.path]).toEqual(['On', 'Share']);
  expect(found.message).toContain('meets a fault');
});

test('a trap that new games meet too is told once', async () => {
  const story = (needs) => ({ flags: ['key'], scenes: { a: door(needs), end: WIN } });
  expect(await update(story(undefined), story('key'))).toMatchObject({ claims: { saves: 'refuted' }, stranded: [] });
});

test('a lost win counts only where the story asks for winnable', async () => {
  const story = (luck) => ({
    vars: { luck },
    scenes: {
      a: {
        choices: [
          { text: 'Try', goto: [{ if: `luck >= ${luck}`, goto: 'end' }, 'lost'] },
          { text: 'Yield', goto: 'lost' },
        ],
      },
      end: WIN,
      lost: LOSE,
    },
  });
  expect((await update(story(1), story(2))).claims.saves).toBe('proved');
  const { stranded } = await update(story(1), { ...story(2), winnable: true });
  expect(stranded).toMatchObject([{ message: expect.stringContaining('can no longer be won') }]);
});

test('renamed carries a value over, and without it the save is stranded', async () => {
  const story = (name) => ({
    flags: [name],
    scenes: { a: { choices: [{ text: 'Take', do: `${name} = true`, goto: 'b' }] }, b: door(name), end: WIN },
  });
  expect((await update(story('key'), story('latchkey'))).claims.saves).toBe('refuted');
  const kept = await update(story('key'), { ...story('latchkey'), renamed: { key: 'latchkey' } });
  expect(kept).toMatchObject({ claims: { saves: 'proved' }, notes: [] });
});

test('a save whose place is gone goes back, which is a note', async () => {
  const earlier = { scenes: { a: { choices: [{ text: 'On', goto: 'b' }] }, b: door(undefined), end: WIN } };
  const present = { scenes: { a: { choices: [{ text: 'On', goto: 'b' }] }, b: { goto: 'end' }, end: WIN } };
  expect(await update(earlier, present)).toMatchObject({
    claims: { saves: 'proved' },
    notes: [expect.stringContaining('can lose its place')],
  });
});

test('notes are given for what a real save has, and end with a migration', async () => {
  const story = (trust, more = {}) => ({
    vars: { trust, ...more },
    achievements: { kind: { title: 'Kind' } },
    scenes: {
      a: {
        choices: [
          { text: 'Help', do: ['achieve(kind)', ...Object.keys(more).map((flag) => `${flag} = true`)], goto: 'b' },
        ],
      },
      b: { choices: [{ text: 'On', say: `\${trust} ${Object.keys(more).map((flag) => `\${${flag}}`)}`, goto: 'end' }] },
      end: WIN,
    },
  });
  const [earlier, present] = [
    story({ start: 50, min: 0, max: 100 }),
    story({ start: 5, min: 0, max: 10 }, { helped: false }),
  ];
  expect((await update(earlier, present)).notes).toEqual([
    expect.stringContaining('trust = round(trust / 10)'),
    expect.stringContaining('"helped" is new'),
  ]);
  const migrations = { tenths: 'trust = round(trust / 10)', helped: 'helped = visits(b) > 0' };
  expect((await update(earlier, { ...present, migrations })).notes).toEqual([]);
});

test('a changed id leaves every save behind', async () => {
  const story = (id) => ({ id, scenes: { a: door(undefined), end: WIN } });
  expect((await update(story('one'), story('two'))).stranded).toMatchObject([
    { message: expect.stringContaining('write: id: "one"') },
  ]);
});
