import type { Scalar } from 'yaml';
import { Fault } from '../base/problem.js';
import type { SourceFile } from '../base/source.js';
import type { Context } from './pitfalls.js';
import { inQuotes, writeReplacing } from './rewrite.js';

/** What YAML would misread without quotes, and quotation marks, which say that the outer ones are YAML's. */
const NEEDS_QUOTES = /^[\s\-?:,[\]{}#&*!|>'%@`$]|[\s:]$|: | #|["“”„«»「\\\n\t]/;
/** Inside brackets quotes are a sound precaution, so only a question or a cry with no comma is taken for speech. */
const SPEECH_IN_FLOW = /^[^,[\]{}]*[?!？！]$/;
const ENDS_AS_SPEECH = /\p{L}.*[.!?…—。！？-]\**$/u;

/** The texts of one kind, such as paragraphs or choices' labels, that needed no quotes. */
class Tally {
  bare = 0;
  readonly quoted: Scalar.Parsed[] = [];
}

/** Finds speech whose quotation marks YAML takes for its own. An author who quotes by habit is left alone. */
export class LostQuotes {
  private readonly paragraphs = new Tally();
  private readonly labels = new Tally();
  private quotesByHabit = false;

  constructor(private readonly file: SourceFile) {}

  note(node: Scalar.Parsed, { role, shape, inFlow }: Context): void {
    if (role !== 'text' || this.quotesByHabit) return;
    const tally = shape?.has('text') ? this.paragraphs : this.labels;
    const { type, source } = node;
    if (type !== 'QUOTE_DOUBLE' && type !== 'QUOTE_SINGLE') tally.bare++;
    else if (!/\p{L}/u.test(source) || NEEDS_QUOTES.test(source) || (inFlow && !SPEECH_IN_FLOW.test(source))) return;
    else if (ENDS_AS_SPEECH.test(source.slice(-200))) tally.quoted.push(node);
    else this.quotesByHabit = true;
  }

  faults(): Fault[] {
    if (this.quotesByHabit) return [];
    return [this.paragraphs, this.labels]
      .flatMap(({ bare, quoted }) => (quoted.length <= bare ? quoted : []))
      .map(({ range: [start, end], source, type }) => {
        const at = { file: this.file, start, end };
        const text = inQuotes(type === 'QUOTE_DOUBLE' ? `"${source}"` : `'${source}'`);
        const what = 'YAML takes these quotation marks for its own, so they are not shown.';
        return new Fault(
          'misread',
          `${what}\n${writeReplacing(at, text)}\nIf they are not meant to be, remove them.`,
          at,
          { at, text },
        );
      });
  }
}
