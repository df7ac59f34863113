import { expect, test } from 'vitest';
import { Session } from '../../../engine/session/session.js';
import { Player } from '../../../engine/ui/terminal/player.js';
import { compile } from '../../support/stories.js';

const words = (count, from = 0) => Array.from({ length: count }, (_, index) => `w${from + index}`);
const linesOf = (rows) => rows.map((row) => row.map(({ text }) => text).join(''));

/** A window, which notes every word that has been in view when a key was pressed. */
async function inWindow(story, size = { width: 39, height: 11 }) {
  const [log, seen] = [[], new Set()];
  const stage = {
    size,
    print: (rows) => log.push(...rows),
    redraw() {},
    close: () => log.push([{ text: 'closed' }]),
    guarded() {},
  };
  const session = new Session(await compile(story), { seed: 1 });
  const player = new Player(session, stage);
  player.begin();
  const view = () => linesOf([...log, ...player.live(stage.size)].slice(-stage.size.height)).join('\n');
  const press = (name, text = '') => {
    for (const word of view().match(/w\d+/g) ?? []) seen.add(word);
    player.press({ name, text });
  };
  return { stage, session, view, press, seen, printed: () => linesOf(log).join(' ') };
}

const passage = (text) => ({ scenes: { a: { text, choices: [{ text: 'On' }, { text: 'Off' }] } } });

test('a passage of any length is in view before it scrolls away, and paging makes no move', async () => {
  for (let count = 1; count < 260; count += 7) {
    const { view, press, seen, session, printed } = await inWindow(passage([words(count).join(' '), 'w999']));
    const keys = [['return'], ['down'], ['', ' ']];
    for (let turn = 0; view().includes('-- more --'); turn++) press(...keys[turn % 3]);
    press('up');
    expect([[...seen], session.play.history.length]).toEqual([[...words(count), 'w999'], 0]);
    expect(printed().match(/w\d+/g)).toEqual([...seen]);
  }
});

test('an answer that is typed at a pause is not taken', async () => {
  const { press, session } = await inWindow(passage(words(400).join(' ')));
  press('', '2');
  press('return');
  expect(session.play.history).toEqual([]);
});

test('after a resize the rest fits the new window, with no word lost or repeated', async () => {
  const { stage, view, press, printed } = await inWindow(passage(words(400).join(' ')), { width: 78, height: 11 });
  stage.size = { width: 25, height: 8 };
  press('return');
  expect(
    Math.max(
      ...view()
        .split('\n')
        .map(({ length }) => length)
        .slice(1, -1),
    ),
  ).toBeLessThanOrEqual(25);
  while (view().includes('-- more --')) press('return');
  expect(printed().match(/w\d+/g)).toEqual(words(400));
});

test('a break with a label pauses under it, and one without does not', async () => {
  const { view, press } = await inWindow(passage(['w1', { page: true }, 'w2', { page: 'Next morning' }, 'w3']), {
    width: 78,
    height: 23,
  });
  expect(view()).toMatch(/w2\n-- Next morning --[^\n]*$/);
  press('', ' ');
  expect(view()).toMatch(/w3.*1\. On/s);
});

test('a story that ends in silence closes only once it has been read', async () => {
  const { view, press, printed } = await inWindow({
    words: { neutral: '' },
    scenes: { a: { text: words(200).join(' '), ending: 'neutral' } },
  });
  expect(printed()).not.toContain('closed');
  while (view().includes('-- more --')) press('return');
  expect(printed()).toMatch(/w199 closed$/);
});
