import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { openSave } from '../../engine/saves/open.js';
import { saveText } from '../../engine/saves/snapshot.js';
import { startOfFile } from '../../engine/story/load.js';
import { translate } from '../../engine/translation/translate.js';
import { randomStory, seedsFor } from '../support/random-story.js';
import { compile, load, playLines, textsOf, WIN } from '../support/stories.js';

const at = startOfFile('other.po');

/** `texts` gives the translation of each source text that has one. */
function translated(story, texts, language = 'fr') {
  const { originals, phrases } = translate(story, language, []);
  const entries = [...originals, ...phrases].flatMap((original) => {
    const text = texts(original.source);
    return text ? { ...original, text, at } : [];
  });
  return translate(story, language, entries);
}

const saying = (text, vars) => compile({ vars, scenes: { a: { text, ...WIN } } });

test('random stories play the same game, with the same faults and saves, in a translation that leaves out every ${ }', async () => {
  let moves = 0;
  for (const seed of seedsFor(30)) {
    const { story } = await load(randomStory(seed));
    if (!story) continue;
    const other = translated(story, (source) => `«${source.replace(/[${}]/g, '')}»`).story;
    const plays = [new Playthrough(story, seed), new Playthrough(other, seed)];
    const untitled = (key, value) => (key === 'title' || key === 'shown' ? undefined : value);
    const state = (play) =>
      play.question.kind === 'fault' ? play.question.problem : JSON.parse(saveText(play), untitled);
    for (const play of plays) play.begin();
    for (let turn = 0; turn < 25 && !plays[0].isOver; turn++) {
      const lines = plays[0].question.moves ?? plays[0].question.options ?? ['1', '2', '3'];
      for (const play of plays) play.answer(lines[(seed + turn * turn) % lines.length]);
      expect(state(plays[1]), `seed ${seed}`).toEqual(state(plays[0]));
    }
    moves += plays[0].history.length;
  }
  expect(moves).toBeGreaterThan(40);
});

test('random text is drawn alike', async () => {
  const story = await saying({ random: ['a', 'b', 'c', 'd'] }, {});
  const other = translated(story, (source) => source.length === 1 && source.toUpperCase()).story;
  const first = (one) => [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playLines(one, [], { seed }).texts[0]).join('');
  expect(first(other)).toBe(first(story).toUpperCase());
});

test('all that is shown is translated, and nothing that is stored', async () => {
  const story = await compile({
    vars: { mood: { start: 'glad', show: true }, clues: { members: { k: 'knife', g: 'glove' }, start: ['k', 'g'] } },
    words: { taken: 'got' },
    items: { lamp: { name: 'lamp', at: 'a' } },
    achievements: { feat: { title: 'feat' } },
    screens: { notes: { text: '${list(clues)}' } },
    scenes: { a: { room: true, title: 'hall', do: 'achieve(feat)', choices: [{ text: 'wait', say: 'x' }] } },
  });
  const other = translated(story, (source) => /^\w+$/.test(source) && source.toUpperCase()).story;
  const { text, labels, session } = playLines(other, ['/notes', 2]);
  for (const shown of ['HALL', 'LAMP', 'FEAT', 'KNIFE et GLOVE', 'GOT']) expect(text).toContain(shown);
  expect([other.title, other.id, labels[0]]).toEqual(['TEST', story.id, 'WAIT']);
  expect(session.play.status()).toEqual({ shown: [{ label: 'MOOD', value: 'glad' }], items: ['LAMP'] });
});

test('plural follows the language of the text that it stands in', async () => {
  const story = await saying(['one', '${plural(n, "coin", "coins")}'], { n: 5 });
  const polish = translated(story, (source) => source === 'one' && '${plural(n, "moneta", "monety", "monet")}', 'pl');
  expect(playLines(polish.story).texts.slice(0, 2)).toEqual(['monet', 'coins']);
});

test.each([
  ['${10 / n} each', []],
  ['${n + 1 > 2}', []],
  ['${20 / n}', ['translation']],
  ['${roll(1, 6)}', ['expression']],
  ['${m}', ['unknown-name']],
  ['${chosen(nothing)}', ['unknown-name']],
])('for ${10 / n}, the translation %s has the problems %j', async (text, codes) => {
  const { problems } = translated(
    await saying('${10 / n}', { n: { start: 2, min: 0, max: 5 } }),
    (source) => source.includes('10') && text,
  );
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test('a yes in one language is a yes in a save opened in another, with its undo', async () => {
  const story = await compile({
    vars: { sure: false },
    scenes: {
      a: { input: { into: 'sure' }, goto: 'b' },
      b: { text: '${if(sure, "Sure", "Unsure")}', choices: [{ text: 'x' }] },
    },
  });
  const other = translated(story, (source) => ({ yes: 'tak', no: 'nie' })[source], 'pl').story;
  const { play, place: output } = openSave(saveText(playLines(other, ['tak']).session.play), story);
  expect([textsOf(output), play.answers]).toEqual([['Sure'], ['yes']]);
});

test('equal labels have contexts of their own', async () => {
  const on = () => ({ text: 'On', goto: 'b' });
  const story = await compile({ scenes: { a: { choices: [on(), on()] }, b: { choices: [on()] } } });
  expect(translate(story, 'fr', []).originals.map(({ context }) => context)).toEqual([
    'title',
    'scenes.a.choices.text',
    'scenes.a.choices.text (2)',
    'scenes.b.choices.text',
  ]);
});

test('the music plays on through a change of language', async () => {
  const scenes = { a: { text: { music: 'sea.ogg' }, goto: 'b' }, b: { text: 'calm', choices: [{ text: 'x' }] } };
  const story = await compile({ scenes }, { files: { 'sea.ogg': '' } });
  const { session } = playLines(story);
  session.speak(translated(story, (source) => source === 'calm' && 'calme').story);
  expect([textsOf(session.flush()), session.play.arrival.music]).toEqual([['calme'], 'sea.ogg']);
});
