import type { StoryFunction } from '../../engine/plugin/api.js';

const LETTER_VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function inFives(parts: readonly string[], separator: string): string[] {
  return Array.from({ length: Math.ceil(parts.length / 5) }, (_, group) =>
    parts.slice(group * 5, group * 5 + 5).join(separator),
  );
}

const pirate: StoryFunction<['text'], 'text'> = {
  name: 'pirate',
  parameters: ['text'],
  returns: 'text',
  total: true,
  call: (text) => (/r/i.test(text) ? text.replace(/r/gi, '$&rr') : `${text} arrrr`),
};

const scrabble: StoryFunction<['text'], 'number'> = {
  name: 'scrabble',
  parameters: ['text'],
  returns: 'number',
  total: true,
  call: (word) =>
    (word.match(/[a-z]/gi) ?? []).reduce(
      (sum, letter) => sum + (LETTER_VALUES[ALPHABET.indexOf(letter.toLowerCase())] ?? 0),
      0,
    ),
};

const blocks: StoryFunction<['text'], 'text'> = {
  name: 'blocks',
  parameters: ['text'],
  returns: 'text',
  total: true,
  // A letter keeps its accents and vowel signs.
  call: (text) => inFives(inFives(text.match(/\p{L}\p{M}*/gu) ?? [], ''), ' ').join('\n'),
};

const pwok: StoryFunction<['text', 'number', 'number'], 'boolean'> = {
  name: 'pwok',
  parameters: ['text', 'number', 'number'],
  returns: 'boolean',
  total: true,
  call: (text, letters, digits) =>
    (text.match(/[a-z]/g)?.length ?? 0) >= letters && (text.match(/[0-9]/g)?.length ?? 0) >= digits,
};

export const wordFunctions = [pirate, scrabble, blocks, pwok];
