import { CST, Lexer } from 'yaml';
import { normalised } from '../../base/decoding.js';

/** YAML with each comment cut down to its `#`, so that it means the same, at the same lines and columns. */
export function withoutComments(text: string): string {
  const markers: readonly string[] = [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END];
  const lexemes = [...new Lexer().lex(normalised(text))];
  const kept = lexemes.map((lexeme, index) => {
    if (lexemes[index - 1] === CST.SCALAR) return lexeme;
    return markers.includes(lexeme) ? '' : lexeme.startsWith('#') ? '#' : lexeme;
  });
  return kept.join('');
}
