import { expect, test } from 'vitest';
import { forEachReference } from '../../engine/story/references.js';
import { load } from '../support/stories.js';

// Every name starts with "z", so that the text itself says where they all stand.
const TEXT = `title: Names
renamed: {old: zhall}
flags: [zlit]
vars:
  zn: {start: 1, min: 0, max: 9}
  zset: {members: [zone, ztwo], start: [ztwo]}
functions:
  zhalf(zx): zx / 2 + zn + count(zset)
  "zmore(zy, zw)": zhalf(zy) + zw
items:
  zlamp: {name: a lamp, at: zhall, on_take: {do: zn %+ 50}}
everywhere:
  - offer: zdeck
each_room:
  - if: in(zhall) and at(zlamp, zhall)
    do: add(zset, zone); put(zlamp, zhall); drop(zlamp)
scenes:
  zhall:
    room: true
    dark: not zlit
    text: \${zmore(zn, 1)} \${list(zset)} \${has(zset, ztwo)}
    call: zcard
    with: {zn: zhalf(2)}
    draw: zdeck
  zcard:
    needs: [zn]
    card: {deck: zdeck, if: zlit, weight: zn, label: "\${zn}"}
    return: true
`;

test('every declaration and use of a name is found once, at its exact range', async () => {
  const { tree, problems } = await load(TEXT);
  const found = [];
  forEachReference(tree, ({ name, site: { at } }) => found.push([at.start, at.end, name]));
  const written = [...TEXT.matchAll(/\bz\w+/g)].map(({ 0: name, index }) => [index, index + name.length, name]);
  expect(problems).toEqual([]);
  expect(found.sort(([a], [b]) => a - b)).toEqual(written);
});
