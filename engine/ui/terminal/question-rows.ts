import type { Minigame, Question } from '../../runtime/events.js';
import type { Status } from '../../runtime/playthrough.js';
import { optionsOf, promptOf } from '../../session/questions.js';
import type { Words } from '../../story/words.js';
import type { Answerer } from './answerer.js';
import { gameRows } from './game-rows.js';
import { type MenuEntry, menuRows } from './menu.js';
import {
  BLANK,
  clipped,
  DIM,
  type Look,
  type Piece,
  piecesOf,
  type Row,
  rowWidth,
  wrapped,
  wrappedText,
} from './rows.js';
import type { Size } from './stage.js';

/** In a window lower than this, blank lines are given up for content. */
const ROOMY = 16;

interface Asking {
  readonly answerer: Answerer;
  readonly minigame: Minigame | undefined;
  readonly status: Status | undefined;
  readonly words: Words;
  readonly extraHint: string | undefined;
}

export function hintRow(hints: readonly (string | false | undefined)[]): Row {
  return [{ ...DIM, text: hints.filter(Boolean).join(' · ') }];
}

export const promptRows = (question: Question, width: number): Row[] =>
  wrappedText(promptOf(question), width, { bold: true });

function statusRows({ shown, items }: Status, { width, height }: Size): Row[] {
  const parts: Piece[][] = shown.map(({ label, value }) => [
    { text: `${label}: `, color: 'yellow' },
    { text: value, color: 'yellow', bold: true },
  ]);
  if (items.length > 0) parts.push([{ text: items.join(', ').replace(/\s+/g, ' '), color: 'green' }]);
  const pieces = parts.flatMap((part, index) => (index === 0 ? part : [{ ...DIM, text: ' · ' }, ...part]));
  return pieces.length === 0 ? [] : clipped(wrapped(pieces, width - 1), height < ROOMY ? 1 : 2);
}

function footer({ answerer, words, extraHint }: Asking, size: Size): Row[] {
  const { question, editor, matchingCommands } = answerer;
  const hasOptions = optionsOf(question).length > 0;
  const arrows = question.kind === 'choices' ? '↑↓' : '←→';
  const hints = hintRow([
    hasOptions && `${arrows} ${words.say('key_move')}`,
    `${words.say('key_enter')} ${words.say('key_choose')}`,
    `/ ${words.say('key_commands')}`,
    extraHint,
  ]);
  if (matchingCommands.length > 0)
    return [editor.row(size.width), ...clipped(wrappedText(matchingCommands.join(' '), size.width, DIM), 2)];
  if (!hasOptions || editor.text === '') return [hints];
  const { foreseen } = answerer;
  const look: Look = foreseen.length === 1 ? { color: 'cyan' } : DIM;
  const sign = foreseen.length === 1 ? '  → ' : '  ? ';
  return [
    [...editor.row(size.width), ...(foreseen.length > 0 ? [{ ...look, text: sign + foreseen.join(' · ') }] : [])],
  ];
}

function choiceEntries(answerer: Answerer): MenuEntry[] {
  const { question } = answerer;
  return (question.kind === 'choices' ? question.choices : []).map(({ spans, number, locked }) => ({
    number,
    pieces: locked === undefined ? piecesOf(spans) : piecesOf([...spans, { text: locked && ` (${locked})` }], DIM),
  }));
}

/** Moves side by side, the selected one in brackets, on as many rows as they need. */
function optionRows(answerer: Answerer, { width, height }: Size): Row[] {
  const rows: Piece[][] = [[]];
  let selectedRow = 0;
  const { selected } = answerer;
  optionsOf(answerer.question).forEach((option, index) => {
    const piece: Piece =
      index + 1 === selected ? { text: `[${option}] `, color: 'cyan', bold: true } : { text: ` ${option}  ` };
    if (rows.at(-1)?.length && rowWidth([...(rows.at(-1) ?? []), piece]) > width) rows.push([]);
    rows.at(-1)?.push(piece);
    if (index + 1 === selected) selectedRow = rows.length - 1;
  });
  const first = Math.max(0, selectedRow + 1 - Math.max(1, height));
  return rows.slice(first, first + Math.max(1, height));
}

/** The live part of the screen. When room is short the question keeps its rows, and the minigame's view gives way. */
export function questionRows(asking: Asking, size: Size): Row[] {
  const { answerer, minigame, status } = asking;
  const { question } = answerer;
  const { width, height } = size;
  const gap = height < ROOMY ? [] : [BLANK];
  const bottom = [...gap, ...(status ? statusRows(status, size) : []), ...footer(asking, size)];
  const prompt = clipped(promptRows(question, width), height >> 1);
  const room = { width, height: Math.max(1, height - bottom.length - prompt.length - 1) };
  let body: Row[];
  if (question.kind === 'choices') body = menuRows(choiceEntries(answerer), answerer.selected, room);
  else body = optionsOf(question).length > 0 ? optionRows(answerer, room) : [answerer.editor.row(width)];
  const spare = room.height + 1 - body.length - 2 * gap.length;
  const view = minigame ? gameRows(minigame, undefined, width).slice(0, Math.max(0, spare)) : [];
  return [...(view.length > 0 ? [...gap, ...view, ...gap] : [BLANK]), ...prompt, ...body, ...bottom];
}
