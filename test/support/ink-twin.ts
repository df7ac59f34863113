// Plays one story in Plankwalk and in inkjs side by side, with the same choices and the same dice.
import { ProblemList } from '../../engine/base/problem.js';
import { compile } from '../../engine/import/ink/compile.js';
import { InkTwin } from '../../engine/import/ink/twin.js';
import { notationWith, Sources } from '../../engine/import/sources.js';
import { Dice } from '../../engine/runtime/dice.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';

/** Plankwalk closes the gap that an empty value leaves before a stop, and shows six decimals. */
export const tidied = (text) =>
  text
    .replace(/[ \t\u00a0]+/g, ' ')
    .replace(/ (?=[.,;:!?)\]”])|(?<=[([“‘]) /g, '')
    .trim();

/** A game whose moves are given as lines, choices and the dice that fell. */
export function watched(story, seed) {
  const play = new Playthrough(story, seed);
  const game = { play, turn: 0 };
  // A shuffle of plain words rolls no dice, so both sides show the entry of the turn's number.
  let own = play.world.entryOf;
  Object.defineProperty(play.world, 'entryOf', {
    get: () => (kind, salt, entries) => (kind === 'shuffle' ? game.turn % entries : own(kind, salt, entries)),
    set(entryOf) {
      own = entryOf;
    },
  });
  const move = (answer) => {
    const draws = [];
    const { between } = Dice.prototype;
    Dice.prototype.between = function (low, high) {
      draws.push(between.call(this, low, high));
      return draws.at(-1);
    };
    game.turn++;
    const output = answer === undefined ? play.begin() : play.answer(answer).output;
    Dice.prototype.between = between;
    const { question } = play;
    const lines = output.filter(({ kind }) => kind === 'text').flatMap(({ text }) => text.split('\n'));
    return {
      draws,
      question,
      lines: lines.map(tidied).filter(Boolean),
      choices: question.kind === 'choices' ? question.choices.map(({ label }) => tidied(label)) : [],
      isUnsupported: lines.some((line) => line.startsWith('[Play stops here.')),
    };
  };
  return Object.assign(game, { move });
}

export const inkOf = (source) => compile(new Sources(source, notationWith([])), new ProblemList());

/** Gives how one random game ended, and the first move at which the two differ, if they do. */
export function playBoth(story, compiled, seed, mostMoves = 200) {
  const [ours, theirs, dice] = [watched(story, seed), new InkTwin(compiled), Dice.fromSeed(seed + 1)];
  theirs.pickWords = (_seen, entries) => ours.turn % entries;
  const path = [];
  for (let choice = -1; path.length < mostMoves; path.push(choice + 1)) {
    const mine = ours.move(choice < 0 ? undefined : String(choice + 1));
    if (mine.isUnsupported) return { end: 'unsupported', why: mine.lines.at(-1), path };
    const { lines, choices, error } = theirs.move(mine.draws, choice < 0 ? undefined : choice);
    const fails = mine.question.kind === 'fault';
    const expected = {
      lines: lines
        .flatMap((line) => line.split('\n'))
        .map(tidied)
        .filter(Boolean),
      choices: choices.map((label) => tidied(label.replaceAll('\n', ' '))),
      fails: error !== undefined,
    };
    const actual = { lines: mine.lines, choices: mine.choices, fails };
    // inkjs loses the lines that it had read ahead to when it fails.
    const isSame = fails && expected.fails ? true : JSON.stringify(actual) === JSON.stringify(expected);
    if (!isSame) return { end: 'differs', path, actual, expected, why: error ?? mine.question.problem?.message };
    if (mine.question.kind !== 'choices')
      return { end: fails ? 'fault' : 'ending', why: mine.question.problem?.message, path };
    choice = dice.between(0, choices.length - 1);
  }
  return { end: 'unfinished', path };
}
