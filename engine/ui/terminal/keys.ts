import type { Key as Keypress } from 'node:readline';
import { printable } from '../../base/wording.js';

export interface Key {
  /** Such as `up`, `return`, `ctrl-u` or `paste`; empty for an ordinary character. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
}

function keyOf(sequence: string | undefined, { name = '', ctrl, meta }: Keypress): Key {
  if (ctrl || meta) return { name: `${ctrl ? 'ctrl' : 'meta'}-${name}`, text: '' };
  const isTyped = sequence !== undefined && !/\p{Cc}/u.test(sequence);
  return isTyped ? { name: '', text: sequence } : { name: name === 'enter' ? 'return' : name, text: '' };
}

/** Turns keypresses into keys. What the terminal marks as a paste is one key, whose line breaks are spaces. */
export class KeyReader {
  private pasted: string | undefined;
  private lastSequence: string | undefined;

  read(sequence: string | undefined, keypress: Keypress): Key | undefined {
    const isSecondHalfOfCrlf = sequence === '\n' && this.lastSequence === '\r';
    this.lastSequence = sequence;
    const key = keyOf(sequence, keypress);
    const { pasted } = this;
    if (key.name === 'ctrl-c') return key;
    if (key.name === 'paste-start') this.pasted = '';
    else if (pasted === undefined) return isSecondHalfOfCrlf ? undefined : key;
    else if (key.name !== 'paste-end') this.pasted = pasted + (sequence ?? '');
    else {
      this.pasted = undefined;
      const lines = pasted.split(/[\r\n]+/).filter((line) => line !== '');
      return { name: 'paste', text: printable(lines.join(' ').replaceAll('\t', ' ')) };
    }
    return undefined;
  }
}
