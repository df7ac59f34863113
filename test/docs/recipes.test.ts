import { expect, test } from 'vitest';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { runWalkthrough } from '../../engine/walkthrough/run.js';
import { blocksOf } from '../support/docs.js';
import { compile } from '../support/stories.js';

const strike = (roll, see) => ({ choose: 'Strike', chance: [roll], see });
const PLAYS = {
  'A conversation': [
    {
      steps: ['The dinner', 'The fish', { choose: 'Offer your sympathy', see: 'She stirs the sauce.' }, 'That is all'],
      ending: 'kitchen',
    },
    { steps: [{ choose: 'That is all', see: 'Mind the step.' }], ending: 'kitchen' },
  ],
  'A notebook': [
    {
      steps: [
        { screen: 'notebook', see: 'Nothing yet.' },
        'Look at the watch',
        { screen: 'notebook', see: 'past seven' },
      ],
    },
  ],
  'A shop with quantities': [
    { steps: ['Candles, 2 gold each', { answer: 3, see: '3 candles', expect: 'gold == 6' }, 'Leave'], ending: 'road' },
  ],
  'A stat test': [
    { steps: [{ choose: 'Practise a smile', chance: [6], expect: 'charm == 60' }], ending: 'inside' },
    { steps: [{ choose: 'Practise a scowl', chance: [7], expect: 'charm == 40' }], ending: 'outside' },
  ],
  Pronouns: [
    { steps: [{ answer: 'she', see: 'She lifts her hat.' }] },
    { steps: [{ answer: 'they', see: 'They lift their hat.' }] },
  ],
  'A combat routine': [
    {
      steps: [
        strike(6, 'The wolf falls. A troll bars'),
        strike(7, 'It hits back.'),
        strike(8, 'A hit.'),
        strike(8, 'The troll falls.'),
      ],
      ending: 'home',
    },
    { steps: [strike(2, 'back'), strike(2, 'back'), strike(2, 'back')], ending: 'dead' },
  ],
  'A locked door': [
    {
      steps: [
        { see: 'Go in (it is locked)' },
        'Go to the shed',
        'Take an iron key',
        'Go to the porch',
        { choose: 'Unlock the door', see: 'ajar' },
        'Go in',
      ],
      ending: 'hall',
    },
  ],
  'A lamp': [
    {
      steps: [
        'Take the lamp',
        { choose: 'Go down', see: 'too dark' },
        { choose: 'Light the lamp', see: 'You can see a pearl.' },
        'Take a pearl',
        'Drop something',
        { choose: 'Drop the lamp', expect: 'light' },
        'Go up',
        { choose: 'Go home', see: 'The lamp goes out.' },
      ],
      ending: 'rich',
    },
  ],
  'A shop': [
    {
      steps: [
        'Visit the shop',
        { choose: 'Rope (5 gold)', see: 'too dear' },
        'Leave',
        { choose: 'Set out', see: 'with a rope.' },
      ],
    },
  ],
  'A deck': [
    {
      chance: ['whale'],
      steps: [{ choose: 'Sail on', see: 'A storm.' }, { choose: 'Sail on', see: 'Flat calm.' }, 'Sail on'],
      ending: 'land',
    },
  ],
};

const recipes = blocksOf('docs/recipes.md').map(({ code }) => [/^title: (.*)/.exec(code)[1], code]);

test.each(recipes)('%s plays as the page says', async (title, code) => {
  const story = await compile(code);
  const failures = PLAYS[title].map((played) => {
    const { walkthrough } = readWalkthrough('recipe.test.yaml', JSON.stringify(played));
    return runWalkthrough(walkthrough, story, 'test').failure?.problem.message;
  });
  expect(failures.filter(Boolean)).toEqual([]);
});
