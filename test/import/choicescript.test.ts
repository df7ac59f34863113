import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Dice } from '../../engine/runtime/dice.js';
import { choiceScriptSource, imported, loaded } from '../support/foreign.js';
import { watched } from '../support/ink-twin.js';

const FOLDER = 'test/import/choicescript';

/** A line `*comment file: NAME` starts another scene file. */
function sourceOf(name) {
  const [startup, ...rest] = readFileSync(`${FOLDER}/${name}`, 'utf8').split(/^\*comment file: (.*)\n/m);
  return choiceScriptSource(
    startup,
    Object.fromEntries(rest.flatMap((one, index) => (index % 2 ? [] : [[one, rest[index + 1]]]))),
  );
}

function transcriptOf(story, seed) {
  const [game, dice, lines] = [watched(story, seed), Dice.fromSeed(seed + 1), [`=== game ${seed}`]];
  for (let [turn, answer] = [0, undefined]; turn < 8; turn++) {
    const { question, lines: shown } = game.move(answer);
    lines.push(...shown);
    if (question.kind === 'ended' || question.kind === 'fault')
      return [...lines, `(${question.problem?.message ?? 'end'})`];
    const choices = question.choices ?? [];
    answer = String(dice.between(1, choices.filter(({ number }) => number).length || 9));
    lines.push(...choices.map(({ number = '-', label }) => `  ${number} ${label}`), `> ${answer}`);
  }
  return lines;
}

const gamesOf = ({ story }) => `${[0, 1, 2].flatMap((seed) => transcriptOf(story, seed)).join('\n')}\n`;

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.txt')))(
  '%s plays as in ChoiceScript, and so does its import',
  async (name) => {
    const games = gamesOf(await loaded(sourceOf(name)));
    await expect(games).toMatchFileSnapshot(`choicescript/${name.replace('.txt', '.out')}`);
    expect(gamesOf(await imported(sourceOf(name)))).toBe(games);
  },
);
