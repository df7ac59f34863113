import { expect, test } from 'vitest';
import { play, playLines, WIN } from '../support/stories.js';

const story = {
  items: { lamp: { name: 'the lamp', at: 'porch' } },
  achievements: { asked: { title: 'Asked' } },
  everywhere: [{ text: 'Pray', do: 'achieve(asked)', say: 'To whom?', choices: [{ text: 'Neptune' }] }],
  scenes: {
    porch: { room: true, text: 'A porch.', choices: [{ text: 'In', goto: 'inn' }] },
    inn: { text: 'An inn.', choices: [{ offer: 'rumours' }] },
    riot: { card: { deck: 'rumours', label: 'Riot' }, ...WIN },
  },
};

test.each([
  ['a room', ['Take the lamp'], ['A porch.']],
  ['a drop menu', ['Take the lamp', 'Drop something'], ['A porch.', 'Drop something']],
  ["a deck's offer", ['In'], ['An inn.']],
  ['a follow-up of everywhere', ['Pray'], ['A porch.', 'You can see the lamp.', 'Pray', 'To whom?']],
])('continuing in %s shows what the question needs', async (_where, lines, texts) => {
  const { session, question } = await play(story, lines);
  const resumed = playLines(session.story, [], { resumed: session.saveText() });
  expect([resumed.entries.map(({ text }) => text), resumed.question]).toEqual([texts, question]);
});
