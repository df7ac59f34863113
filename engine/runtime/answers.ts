import { parseNumber } from '../base/numbers.js';
import { clip, folded, printable } from '../base/wording.js';
import { plainText } from '../expr/template.js';
import { matchMove } from '../plugin/guarded-game.js';
import type { GameNode, InputNode, MenuNode } from '../story/model.js';
import { answerIn, lineFor } from './commands.js';
import type { Question, ShownChoice } from './events.js';
import { boundsOf, optionsOf, readAnswer } from './inputs.js';
import { availableChoices, shownChoices } from './menus.js';
import { makeMove, openMinigame } from './minigames.js';
import { giveInput } from './step.js';
import { textOf } from './telling.js';
import type { World } from './world.js';

/** An accepted answer, in the forms that saves, screens and walkthroughs want. */
export interface Answer {
  /** Typing this again gives the same answer. */
  readonly line: string;
  readonly label: string;
  /** The choice's id or label, where that picks it out. */
  readonly choice?: string;
}

export type Understood = { readonly answer: Answer; take(): void } | { readonly complaint: string };

export function questionOf(world: World): Question {
  const { node, story } = world;
  const { words } = story;
  switch (node.kind) {
    case 'menu':
      return {
        kind: 'choices',
        ask: words.say('ask'),
        prompt: words.say('prompt'),
        choices: shownChoices(node, world),
      };
    case 'input': {
      const options = optionsOf(node.slot, words)?.map(printable);
      return { kind: 'input', prompt: textOf(node.prompt, world) || '>', ...(options && { options }) };
    }
    case 'game': {
      const { game, state } = openMinigame(node, world);
      const turn = game.turn(state);
      if (turn.kind !== 'ask') throw game.broke('gave two different turns for one state.');
      return { kind: 'move', prompt: printable(turn.prompt), moves: turn.moves.map(printable) };
    }
    case 'end':
      return { kind: 'ended', scene: world.scene.name, ending: node.ending };
    default:
      throw new Error(`Play does not wait at a ${node.kind} node.`);
  }
}

/** The choice that an id or a label names, an available one before a locked one. */
export function findChoice(
  choices: readonly ShownChoice[],
  name: string,
  { byId = false } = {},
): ShownChoice | undefined {
  const matching = [
    ...(byId ? choices.filter((choice) => choice.id === name) : []),
    ...choices.filter((choice) => choice.label === name),
    ...choices.filter((choice) => folded(choice.label) === folded(name)),
  ];
  return matching.find((choice) => choice.number !== undefined) ?? matching[0];
}

function understandChoice(line: string, menu: MenuNode, world: World): Understood {
  const { words } = world.story;
  const choices = shownChoices(menu, world);
  const available = availableChoices(menu, world);
  const number = parseNumber(line);
  const shown =
    choices.find((choice) => number !== undefined && choice.number === number) ??
    findChoice(choices, line) ??
    findChoice(choices, line.replaceAll('*', ''));
  const chosen = available[(shown?.number ?? 0) - 1];
  if (shown && chosen) {
    const name = shown.id ?? plainText(shown.spans).trim();
    const isUnique = findChoice(choices, name, { byId: true }) === shown;
    const answer = { line: String(shown.number), label: shown.label, ...(isUnique && { choice: name }) };
    return { answer, take: () => world.moveTo(chosen.next, world.calls) };
  }
  if (shown?.locked !== undefined) return { complaint: words.say('locked', { reason: shown.locked || shown.label }) };
  if (line === '') return { complaint: words.say('choose', { count: available.length }) };
  const complaint = words.say('invalid', { answer: printable(clip(line)) });
  const { invalid } = menu;
  if (!invalid || !Number.isInteger(number)) return { complaint };
  const take = (): void => {
    if (complaint !== '') world.show({ kind: 'notice', text: complaint });
    world.node = invalid;
  };
  return { answer: { line, label: printable(line) }, take };
}

function understandInput(line: string, input: InputNode, world: World): Understood {
  const reading = readAnswer(line, input.slot, boundsOf(input, world), world.story.words);
  if ('complaint' in reading) return { complaint: printable(reading.complaint) };
  const answer = { line: lineFor(line, world.story), label: printable(line) };
  return { answer, take: () => giveInput(input, reading.value, world) };
}

function understandMove(line: string, node: GameNode, world: World): Understood {
  const minigame = openMinigame(node, world);
  const turn = minigame.game.turn(minigame.state);
  const { moves = [], retry = undefined } = turn.kind === 'ask' ? turn : {};
  const move = matchMove(moves, line);
  if (move === undefined)
    return { complaint: printable(retry ?? world.story.words.say('one_of', { options: moves.join(', ') })) };
  return {
    answer: { line: lineFor(move, world.story), label: printable(move) },
    take: () => makeMove(minigame, move, world),
  };
}

/** Reads a line against the question in hand, changing nothing until `take` is called. */
export function understand(typed: string, world: World): Understood {
  const { node } = world;
  const line = answerIn(typed.replace(/[\r\n]+/g, ' ').trim(), world.story);
  if (node.kind === 'menu') return understandChoice(line, node, world);
  if (node.kind === 'input') return understandInput(line, node, world);
  return node.kind === 'game' ? understandMove(line, node, world) : { complaint: '' };
}
