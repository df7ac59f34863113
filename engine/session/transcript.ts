import type { Output } from '../runtime/events.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { promptBefore } from './entry.js';

/** A minigame's lines run on, and all else stands in paragraphs. */
function paragraphsOf(told: readonly Output[]): string[] {
  const paragraphs: string[] = [];
  let isInGame = false;
  for (const output of told) {
    if (output.kind === 'view' || output.text === '') continue;
    const isGame = output.kind === 'game';
    paragraphs.push(isGame && isInGame ? `${paragraphs.pop()}\n${output.text}` : output.text);
    isInGame = isGame;
  }
  return paragraphs;
}

/** The game so far as text to read, without the moves that were undone. */
export function transcriptOf(play: Playthrough): string {
  const { title, author, words } = play.story;
  const moves = play.history.filter(({ answer }) => answer !== undefined);
  const told = moves.flatMap(({ arrival, prompt = '', answer }) => {
    const text = answer?.label ?? '';
    const asked = promptBefore({ kind: 'echo', prompt, text }, words.say('prompt'));
    return [...paragraphsOf(arrival.told ?? []), `> ${asked && `${asked} `}${text}`];
  });
  const gap = play.hasWholeHistory ? [] : [words.say('transcript_gap')];
  const heading = [title, author ?? []].flat().join('\n');
  return `${[heading, ...gap, ...told, ...paragraphsOf(play.arrival.told ?? play.look())].join('\n\n')}\n`;
}
