// Maps a story by playing it through the public library, with text on. Nothing in this folder imports the engine.
//
// The story marks its text: "<scene NAME>" starts each scene's, "Choice N" each label, and "<may doom>" is shown by
// each step that says `may_doom`. Its guide tells what play does not show:
//   scenes, endings, menus   the names of all of them; a menu is a list of labels
//   wins, fuel               the endings that `winnable` asks for, and the `name`, `start` and `full` values of the variable that says `may_doom`
//   answersTo(prompt)        one answer of each kind that the story tells apart
//   essenceOf(now)           a save's `now`, less what the story never reads
//   blindTries               for draws that the tally cannot see: how often to try a move that may have made one

import { createHash } from 'node:crypto';
import { parseStory } from '../../entries/library.js';
import { Tally, tallied } from './tally.js';

const MOST_TRIES = 400;
const MOST_DRAWS = 12;
const NO_CHOICE = '99';

const DICE = Array.from({ length: MOST_TRIES }, (_, index) => {
  const bytes = createHash('md5').update(String(index)).digest();
  return [0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset));
});

/** Each save numbers its parts afresh. `chosen` has the choices that a story can remember: by `once`, or by an id. */
function withPartsNamed({ place, calls = [], counts = {}, ...rest }, parts) {
  const nameOf = (index) => {
    const { in: holder, kind, name, marks } = parts[index];
    const twins = parts
      .slice(0, index)
      .filter((other) => other.in === holder && marks && `${other.marks}` === `${marks}`);
    return `${holder === undefined ? '' : nameOf(holder)} ${kind} ${name ?? marks} ${twins.length}`;
  };
  const isRemembered = ([index]) =>
    parts[index].once || parts[index].kind === 'card' || (parts[index].kind === 'choice' && parts[index].name);
  const chosen = Object.entries(counts)
    .filter(isRemembered)
    .map(([index, count]) => [nameOf(index), count]);
  const places = [place, ...calls].map(({ scene, part, at }) => `${scene} ${nameOf(part)} ${at}`);
  return { ...rest, places, chosen: Object.fromEntries(chosen.sort()) };
}

/**
 * A state is `{save, question, scene}`. A move is `{line, isInvalid, results}`, and each of its results has a
 * `likelihood`, the `scenes` entered, whether it `mayDoom`, and one of `state`, `fault` and `isLoop`.
 */
export class Explorer {
  /** False once a move had more results, or the story more states, than were tried; or a draw went unseen. */
  isComplete = true;
  #states = new Map();

  static async of(text, guide, plugin, mostStates) {
    const tally = new Tally();
    const story = await parseStory(tallied(text), { plugins: [tally.around(plugin)] });
    return Object.assign(new Explorer(), { story, guide, tally, mostStates });
  }

  async opening() {
    const still = await parseStory('title: Still\nscenes: {end: {ending: win}}');
    const freshDice = (seed) => JSON.parse(still.play({ seed }).save()).now.dice;
    const start = (seed) => this.story.play({ seed });
    return this.#resultsOf(start, (result, luck) => `${result.dice}` !== `${freshDice(luck)}`);
  }

  /** What can follow a line. Nothing does if it is no answer. */
  answer(state, line) {
    const attempt = (luck) => {
      const game = this.#gameAt(state, luck);
      this.tally.reset();
      return game.answer(line) ? game : undefined;
    };
    return this.#resultsOf(attempt, (result, luck) => `${result.dice}` !== `${DICE[luck]}`);
  }

  movesAt(state) {
    state.moves ??= this.#linesFor(state.question)
      .map((line) => ({ line, isInvalid: line === NO_CHOICE, results: this.answer(state, line) }))
      .filter(({ results }) => results.length > 0);
    return state.moves;
  }

  /** The states that can follow these, nearest first, each with its number of answers from them. */
  spreadFrom(starts) {
    const distances = new Map(starts.map((state) => [state, 0]));
    for (const [state, distance] of distances) {
      if (this.#states.size > this.mostStates && !state.moves) {
        this.isComplete = false;
        state.moves = [];
      }
      for (const { state: next } of this.movesAt(state).flatMap(({ results }) => results))
        if (next && !distances.has(next)) distances.set(next, distance + 1);
    }
    return distances;
  }

  /** The rules that do not hold, and the screens that fail. A game reports each only once, so a fresh one is asked. */
  brokenRulesAt(state) {
    if (state.broken) return state.broken;
    const game = this.#resume(state.save, 0);
    const shown = [...game.events, ...this.story.screens.flatMap((name) => game.screen(name))];
    state.broken = shown.flatMap(({ problem }) => problem ?? []);
    return state.broken;
  }

  /** The same question with one variable changed, unless it can then no longer be asked. */
  withVariable({ save }, name, value) {
    const now = { ...save.now, vars: { ...save.now.vars, [name]: value } };
    const game = this.#resume({ ...save, now }, 0);
    return game.events.some(({ kind }) => kind === 'notice') ? undefined : this.#stateOf(game, JSON.parse(game.save()));
  }

  /** The state in which a save of any release opens. `isBack` if that is not at the question that it was saved at. */
  opened(save) {
    const game = this.#resume(save, 0);
    if (game.question.kind === 'fault') return { isBack: true };
    const state = this.#stateOf(game, JSON.parse(game.save()));
    return { state, isBack: game.events.some(({ kind, text }) => kind === 'notice' && /your place/.test(text)) };
  }

  #linesFor(question) {
    if (question.kind === 'input') return question.options ?? this.guide.answersTo(question.prompt);
    if (question.kind === 'choices')
      return [...question.choices.flatMap(({ number }) => number?.toString() ?? []), NO_CHOICE];
    return question.moves ?? [];
  }

  /** The seed decides `random` text, and the dice all else. */
  #resume(save, luck) {
    this.tally.reset();
    return this.story.resume(JSON.stringify({ ...save, seed: luck, now: { ...save.now, dice: DICE[luck] } }));
  }

  #last = {};
  /** Undoing is quicker than resuming, and either must lead back to the same question. */
  #gameAt(state, luck) {
    const last = this.#last;
    this.tally.reset();
    const isAtHand = last.state === state && last.luck === luck;
    if (isAtHand) last.game.undo();
    else this.#last = { state, luck, game: this.#resume(state.save, luck) };
    const { game } = this.#last;
    if (JSON.stringify(game.question) !== JSON.stringify(state.question))
      throw new Error(
        `${isAtHand ? 'Undo' : 'A save'} led to another question than ${JSON.stringify(state.question)}.`,
      );
    return game;
  }

  #resultsOf(attempt, mayHaveDrawn) {
    const { tally, guide } = this;
    const results = new Map();
    let [met, leastTries] = [0, 0];
    for (let luck = 0; met < 1 - 1e-12 || luck < leastTries; luck++) {
      if (luck === MOST_TRIES || (luck > 20 && !this.isComplete)) {
        this.isComplete = false;
        break;
      }
      tally.reset();
      const game = attempt(luck);
      if (!game) break;
      const { likelihood } = tally;
      const draws = tally.results.join();
      if (tally.results.length > MOST_DRAWS) this.isComplete = false;
      const isNew = !results.has(draws);
      if (!isNew && !guide.blindTries) continue;
      const result = { likelihood, ...this.#outcomeOf(game) };
      if (guide.blindTries && mayHaveDrawn(result, luck)) leastTries = guide.blindTries;
      if (!guide.blindTries && draws === '' && result.dice && mayHaveDrawn(result, luck)) this.isComplete = false;
      if (isNew) met += likelihood;
      results.set(isNew ? draws : `blind ${luck}`, result);
    }
    return [...results.values()];
  }

  #outcomeOf(game) {
    const shown = game.events.map(({ text }) => text).join('\n');
    const seen = {
      scenes: [...(shown.match(/(?<=<scene )\w+/g) ?? []), game.scene],
      mayDoom: shown.includes('<may doom>'),
    };
    if (this.tally.isLooping) return { ...seen, isLoop: true };
    if (game.question.kind === 'fault') return { ...seen, fault: game.question.problem };
    const save = JSON.parse(game.save());
    const started = Object.keys(save.now.visits ?? {});
    return { ...seen, started, dice: save.now.dice, state: this.#stateOf(game, save) };
  }

  #stateOf({ question, scene }, { log: _log, ...save }) {
    const { dice: _dice, moves: _moves, title: _title, music: _music, game, ...now } = save.now;
    const key = JSON.stringify([this.guide.essenceOf(withPartsNamed(now, save.parts)), game?.options, game?.state]);
    if (!this.#states.has(key)) this.#states.set(key, { save: { ...save, earlier: [] }, question, scene });
    return this.#states.get(key);
  }
}
