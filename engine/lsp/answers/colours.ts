import { type SemanticTokens, SemanticTokensBuilder } from 'vscode-languageserver';
import type { Token } from '../../outline/tokens.js';
import { positionAt } from '../positions.js';
import type { Subject } from '../stories.js';
import { LOOKS } from './kinds.js';

const COLOURS: Readonly<Record<Exclude<Token['type'], 'word'>, string>> = {
  keyword: 'keyword',
  brace: 'keyword',
  number: 'number',
  string: 'string',
  sign: 'operator',
};

const ALL_COLOURS = [...Object.values(LOOKS).map(({ colour }) => colour), ...Object.values(COLOURS)];

export const LEGEND = { tokenTypes: [...new Set(ALL_COLOURS)], tokenModifiers: ['declaration'] };

export function coloursOf({ outline, draft }: Subject): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  let done = 0;
  for (const { type, names, start, end, declares } of draft.names
    .tokensOf(outline)
    .toSorted((a, b) => a.start - b.start)) {
    const colour = type === 'word' ? names && LOOKS[names.kind].colour : COLOURS[type];
    if (start < done || !colour) continue;
    done = end;
    // A token may not span lines.
    for (const { 0: part, index } of outline.file.text.slice(start, end).matchAll(/.+/g)) {
      const { line, character } = positionAt(outline, start + index);
      builder.push(line, character, part.length, LEGEND.tokenTypes.indexOf(colour), declares ? 1 : 0);
    }
  }
  return builder.build();
}
