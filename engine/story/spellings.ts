import { isTypedAs, plainSigns, typingKey } from '../base/keyboards.js';
import { appendTo } from '../base/maps.js';
import { functions } from '../expr/functions.js';
import { constantOf, type Expression } from '../expr/tree.js';

const lower = (text: string): string => text.toLowerCase();

/** The story's spelling, with the typed capitals wherever they are capitals of the same letters. */
function withCapitalsOf(typed: string, wanted: string): string {
  const letters = [...typed].filter((letter) => lower(letter) !== letter.toUpperCase());
  let next = 0;
  const mixed = wanted.replace(/./gu, (sign) => {
    const letter = lower(sign) === sign.toUpperCase() ? undefined : letters[next++];
    return letter !== undefined && lower(letter) === lower(sign) ? letter : sign;
  });
  return lower(mixed) === lower(wanted) ? mixed : wanted;
}

/** The answer with the story's spelling of a part, if it holds the part as another keyboard types it. */
function withPart(typed: string, part: string): string {
  const [signs, wanted] = [[...typed], [...part]];
  const [keys, wantedKeys] = [
    signs.map((sign) => lower(plainSigns(sign))),
    wanted.map((sign) => lower(plainSigns(sign))),
  ];
  const from = keys.findIndex((_, start) => wantedKeys.every((key, offset) => keys[start + offset] === key));
  if (from < 0) return typed;
  const stretch = signs.slice(from, from + wanted.length).join('');
  return signs.toSpliced(from, wanted.length, withCapitalsOf(stretch, part)).join('');
}

/**
 * The texts that a story's expressions and variables hold. A typed text that is one of them on another keyboard takes
 * the story's spelling, so that comparisons stay exact and any other answer stays as it was typed.
 *
 * Proofs rest on this: an answer is left alone if it is one of these texts in any capitals, and becomes only such a text.
 */
export class Spellings {
  private readonly texts = new Set<string>();
  /** Those that are looked for inside another text. */
  private readonly parts = new Set<string>();
  private byKey: Map<string, string[]> | undefined;

  add(text: string): void {
    this.texts.add(text);
    this.byKey = undefined;
  }

  note(expression: Expression): void {
    if (expression.kind === 'literal' && typeof expression.value === 'string') this.add(expression.value);
    if (expression.kind !== 'operation') return;
    const { operation, args } = expression;
    const part = (operation === functions.contains || operation === functions.find) && args[1] && constantOf(args[1]);
    if (typeof part === 'string') this.parts.add(part);
  }

  copy(): Spellings {
    const copy = new Spellings();
    for (const text of this.texts) copy.texts.add(text);
    for (const part of this.parts) copy.parts.add(part);
    return copy;
  }

  private textsLike(typed: string): readonly string[] {
    if (!this.byKey) {
      this.byKey = new Map();
      for (const text of this.texts) appendTo(this.byKey, typingKey(text), text);
    }
    return this.byKey.get(typingKey(typed)) ?? [];
  }

  of(typed: string): string {
    const alike = this.textsLike(typed);
    if (typed === '' || alike.some((text) => lower(text) === lower(typed))) return typed;
    const whole = alike.find((text) => isTypedAs(typed, text));
    if (whole !== undefined) return withCapitalsOf(typed, whole);
    const holds = (text: string, part: string): boolean => lower(text).includes(lower(part));
    let answer = typed;
    for (const part of this.parts) {
      const better = holds(answer, part) ? answer : withPart(answer, part);
      if (better !== answer && [...this.parts].every((other) => !holds(answer, other) || holds(better, other)))
        answer = better;
    }
    return answer;
  }
}
