import { describe, expect, test } from 'vitest';
import { placeholdersIn } from '../../engine/plugin/wording.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { openSave } from '../../engine/saves/open.js';
import { saveText } from '../../engine/saves/snapshot.js';
import { LANGUAGES, Words } from '../../engine/story/words.js';
import { sceneTypes } from '../../games/index.js';
import schema from '../../schemas/words.schema.json' with { type: 'json' };
import { compile, textsOf, WIN } from '../support/stories.js';

const english = Object.fromEntries(Object.entries(schema.properties).map(([name, phrase]) => [name, phrase.default]));

/** Each phrase's placeholders. A language may do without a plural form. */
const shapeOf = (phrases) =>
  Object.fromEntries(
    Object.keys(phrases)
      .filter((name) => name !== '$comment' && !(name.endsWith('_one') && name.slice(0, -4) in phrases))
      .map((name) => [name, placeholdersIn(phrases[name]).sort()]),
  );

describe.each([...LANGUAGES])('%s', (tag, phrases) => {
  test("has the engine's phrases, placeholders and commands", () => {
    expect(shapeOf(phrases)).toEqual(shapeOf(english));
    for (const [name, phrase] of Object.entries(english))
      expect(phrases[name].match(/\/[a-z]+/g), name).toEqual(phrase.match(/\/[a-z]+/g));
  });

  test.each(sceneTypes)('has the phrases and placeholders of $name', ({ wording }) => {
    expect(shapeOf(wording[tag])).toEqual(shapeOf(wording.en));
    for (const [name, phrase] of Object.entries(wording[tag]))
      expect(placeholdersIn(phrase).sort(), name).toEqual(placeholdersIn(wording.en[name]).sort());
  });
});

test("a story's phrase comes first, then its language's, then the English", () => {
  const canadian = new Words('fr-CA', new Map([['win', 'Bravo']]));
  expect([canadian.say('win'), canadian.say('lose'), new Words('fi').say('lose')]).toEqual([
    'Bravo',
    'Vous avez perdu.',
    'You lose.',
  ]);
});

test.each([
  ['fr', 'oui', true],
  ['es', 'si', true],
  ['de', 'J', true],
  ['ja', 'いいえ', false],
  ['ja', 'yes', true],
])('in %s, %s means %s', async (language, typed, truth) => {
  const scenes = { a: { input: { into: 'sure' }, goto: 'b' }, b: WIN };
  const game = new Playthrough(await compile({ language, vars: { sure: false }, scenes }), 1);
  game.begin();
  expect(game.answer(typed).accepted).toBeDefined();
  expect(game.variables().get('sure')).toBe(truth);
});

test('what an edit did to a save is told in the language', async () => {
  const scenes = (name) => ({ [name]: { choices: [{ text: 'Los', goto: 'b' }] }, b: WIN });
  const game = new Playthrough(await compile({ vars: { gold: 9, alt: 1 }, scenes: scenes('a') }), 1);
  game.begin();
  const told = async (name) => {
    const edited = await compile({ language: 'de', vars: { gold: { start: 0, max: 6 } }, scenes: scenes(name) });
    return textsOf(openSave(saveText(game), edited).news);
  };
  expect(await told('a')).toEqual([
    'Die Variable „gold“ kann nicht mehr 9 sein und ist jetzt 6.',
    'Die Variable „alt“ kommt in der Geschichte nicht mehr vor und wurde verworfen.',
  ]);
  expect((await told('c'))[0]).toMatch(/^Die Geschichte hat sich geändert.* von vorn\.$/);
});
