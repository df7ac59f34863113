import { clip } from '../../base/wording.js';
import type { Speech, StoryEvent } from '../../runtime/events.js';
import { type Entry, promptBefore } from '../../session/entry.js';
import type { CompiledStory } from '../../story/model.js';
import { unpainted } from '../text/paint.js';
import { problemText } from '../text/problem-text.js';
import { gameRows } from './game-rows.js';
import type { Block } from './pager.js';
import { BLANK, DIM, hanging, type Piece, piecesOf, type Row, rowWidth, wrapped, wrappedText } from './rows.js';

const LONGEST_ECHO = 1000;
const LONGEST_BAR = 30;
const INDENT = '  ';
const ENDING_COLOURS = { win: 'green', lose: 'red', neutral: 'cyan' } as const;

export function titleRows({ title, author }: CompiledStory, width: number): Row[] {
  return [
    BLANK,
    ...wrappedText(title, width, { bold: true, color: 'yellow' }),
    ...wrappedText(author ?? '', width, DIM),
  ];
}

function endingRows({ text, ending }: Extract<StoryEvent, { kind: 'ending' }>, width: number): Row[] {
  if (text === '') return [];
  const color = ENDING_COLOURS[ending];
  const lines = wrappedText(text, width - 8, { color, bold: true });
  const inner = Math.max(...lines.map(rowWidth)) + 6;
  const framed = lines.map(
    (line): Row => [{ color, text: '│   ' }, ...line, { color, text: `${' '.repeat(inner - 3 - rowWidth(line))}│` }],
  );
  return [[{ color, text: `╭${'─'.repeat(inner)}╮` }], ...framed, [{ color, text: `╰${'─'.repeat(inner)}╯` }]];
}

/** The bar is drawn under its words, so that it needs no room beside them. */
function barRows({ text, percent }: Extract<StoryEvent, { kind: 'bar' }>, width: number): Row[] {
  const length = Math.min(width - 1, LONGEST_BAR);
  const filled = Math.round((length * percent) / 100);
  const drawn: Row = [
    { text: '█'.repeat(filled), color: 'cyan' },
    { ...DIM, text: '░'.repeat(length - filled) },
  ];
  return [...wrappedText(text, width), drawn];
}

/** The name stands out in its colour, and later rows are set in under it. */
function speechRows({ text, line, spans, colour }: Speech, width: number): Row[] {
  const start = text.lastIndexOf(line);
  const name: Piece = {
    text: text.slice(0, Math.max(0, start)),
    bold: true,
    color: colour === 'grey' ? 'gray' : colour,
  };
  const close = { text: start < 0 ? '' : text.slice(start + line.length) };
  return wrapped([name, ...piecesOf(spans), close], width - INDENT.length).map((row, index) =>
    index === 0 ? row : [{ text: INDENT }, ...row],
  );
}

function entryRows(entry: Entry, width: number, choicePrompt: string): Row[] {
  switch (entry.kind) {
    case 'speech':
      return speechRows(entry, width);
    case 'text':
      return wrapped(piecesOf(entry.spans), width);
    case 'title':
      return wrapped(piecesOf(entry.spans, { bold: true, color: 'yellow' }), width);
    case 'art':
      return entry.text.split('\n').map((line) => [{ text: line.replaceAll('\t', '    ') || ' ' }]);
    case 'bar':
      return barRows(entry, width);
    case 'image':
      return entry.text === '' ? [] : wrappedText(entry.text, width, DIM);
    case 'achievement':
      return entry.text === '' ? [] : wrappedText(entry.text, width, { bold: true, color: 'green' });
    case 'music':
    case 'sound':
    case 'page':
      return [];
    case 'game':
      return wrappedText(entry.text, width);
    case 'notice':
    case 'way-back':
    case 'warning':
      return wrappedText(entry.text, width, { color: entry.kind === 'warning' ? 'red' : 'yellow' });
    case 'broken-rule':
      return wrappedText(problemText(entry.problem, unpainted), width, { color: 'red' });
    case 'ending':
      return endingRows(entry, width);
    case 'view':
      return entry.isOver ? gameRows(entry.minigame, undefined, width) : [];
    case 'echo': {
      const prompt = promptBefore(entry, choicePrompt);
      return hanging(
        { text: '› ', color: 'cyan' },
        [
          { ...DIM, text: prompt && `${prompt} ` },
          { text: clip(entry.text, LONGEST_ECHO), color: 'cyan' },
        ],
        width,
      );
    }
  }
}

/** Entries for the scrollback: a blank line before each, but none between a minigame's lines. */
export function logBlocks(entries: readonly Entry[], previous: Entry | undefined, story: CompiledStory): Block[] {
  const choicePrompt = story.words.say('prompt');
  return entries.map((entry, index) => {
    const before = (entries[index - 1] ?? previous)?.kind;
    const runsOn = entry.kind === 'game' && (before === 'game' || before === 'echo');
    const rowsAt = (width: number): Row[] => {
      const rows = entryRows(entry, width, choicePrompt);
      return runsOn || rows.length === 0 ? rows : [BLANK, ...rows];
    };
    return { rowsAt, isKnown: entry.kind === 'echo', pause: entry.kind === 'page' ? entry.label : undefined };
  });
}
