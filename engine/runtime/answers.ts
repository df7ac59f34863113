import { isTypedAs, typedNumber } from '../base/keyboards.js';
import { parseNumber } from '../base/numbers.js';
import { clip, folded, printable } from '../base/wording.js';
import { plainText } from '../expr/template.js';
import { answerIn, lineFor } from './commands.js';
import type { Question, ShownChoice } from './events.js';
import { optionsOf, tidied, valueTyped } from './inputs.js';
import { shownChoices } from './menus.js';
import { openMinigame } from './minigames.js';
import { type Move, type Moves, movesAt } from './moves.js';
import { captionOf, textOf } from './telling.js';
import type { World } from './world.js';

/** An accepted answer, in the forms that saves, screens and walkthroughs want. */
export interface Answer {
  /** Typing this again gives the same answer. */
  readonly line: string;
  readonly label: string;
  /** The choice's id or label, where that picks it out. */
  readonly choice?: string;
}

type Understood =
  | { readonly answer: Answer; readonly move: Move /** Said before the move is made. */; readonly remark?: string }
  | { readonly complaint: string };

export function questionOf(world: World): Question {
  const { node, story } = world;
  const { words } = story;
  switch (node.kind) {
    case 'menu':
      return {
        kind: 'choices',
        ask: captionOf(node.ask, world) ?? words.say('ask'),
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
      const { prompt, moves } = game.worded(turn);
      return { kind: 'move', prompt: printable(prompt), moves: moves.map(printable) };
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
  { byId = false, onAnyKeyboard = true } = {},
): ShownChoice | undefined {
  const matching = [
    ...(byId ? choices.filter((choice) => choice.id === name) : []),
    ...choices.filter((choice) => choice.label === name),
    ...choices.filter((choice) => folded(choice.label) === folded(name)),
  ];
  if (matching.length === 0 && onAnyKeyboard)
    matching.push(...choices.filter((choice) => isTypedAs(name, choice.label)));
  return matching.find((choice) => choice.number !== undefined) ?? matching[0];
}

function understandChoice(
  line: string,
  { menu, available }: Extract<Moves, { kind: 'choices' }>,
  world: World,
): Understood {
  const { words } = world.story;
  const choices = shownChoices(menu, world);
  const numbered = (value: number | undefined): ShownChoice | undefined =>
    choices.find((choice) => value !== undefined && choice.number === value);
  // A witness reaches "invalid" by a plain number that no label spells out, so such a number must still lead there.
  const how = { onAnyKeyboard: !menu.invalid || parseNumber(line) === undefined };
  const shown =
    numbered(parseNumber(line)) ??
    findChoice(choices, line, how) ??
    findChoice(choices, line.replaceAll('*', ''), how) ??
    numbered(typedNumber(line));
  const chosen = available[(shown?.number ?? 0) - 1];
  if (shown && chosen) {
    const name = shown.id ?? plainText(shown.spans).trim();
    const isUnique = findChoice(choices, name, { byId: true }) === shown;
    const answer = { line: String(shown.number), label: shown.label, ...(isUnique && { choice: name }) };
    return { answer, move: chosen };
  }
  if (shown?.locked !== undefined) return { complaint: words.say('locked', { reason: shown.locked || shown.label }) };
  if (line === '') return { complaint: words.say('choose', { count: available.length }) };
  const complaint = words.say('invalid', { answer: printable(clip(line)) });
  const { invalid } = menu;
  if (!invalid || !Number.isInteger(typedNumber(line))) return { complaint };
  return { answer: { line, label: printable(line) }, move: { kind: 'invalid', next: invalid }, remark: complaint };
}

/** Reads a line against the question in hand, changing nothing. */
export function understand(typed: string, world: World): Understood {
  const { story } = world;
  const line = answerIn(tidied(typed), story);
  const moves = movesAt(world);
  const answering = (text: string, move: Move, label = text): Understood => ({
    answer: { line: lineFor(text, story), label: printable(label) },
    move,
  });
  switch (moves.kind) {
    case 'choices':
      return understandChoice(line, moves, world);
    case 'input': {
      const { input, bounds } = moves;
      const { words } = story.original ?? story;
      const reading = valueTyped(line, input, bounds, story);
      if ('complaint' in reading) return { complaint: printable(reading.complaint) };
      // Saves and walkthroughs hold yes or no in the story's own language, which every translation takes.
      const truth =
        story.original && typeof reading.value === 'boolean' && optionsOf(input.slot, words)?.[reading.value ? 0 : 1];
      if (truth)
        return {
          answer: { line: truth, label: printable(line) },
          move: { kind: 'value', input, value: reading.value },
        };
      // They also hold a value by its name, since the text that is shown for it may change.
      const named = input.slot.shown ? String(reading.value) : line;
      return answering(named, { kind: 'value', input, value: reading.value }, input.slot.shown?.get(named) ?? line);
    }
    case 'minigame': {
      const { minigame, ask } = moves;
      const move = minigame.game.moveTyped(ask, line);
      const { moves: labels, retry } = minigame.game.worded(ask);
      if (move !== undefined) return answering(move, { kind: 'play', minigame, move }, labels[ask.moves.indexOf(move)]);
      return { complaint: printable(retry ?? story.words.say('one_of', { options: labels.join(', ') })) };
    }
    case 'none':
      return { complaint: '' };
  }
}
