import { Document, isScalar, visit } from 'yaml';
import type { Script, ScriptStep } from './script.js';

export interface Heading {
  readonly name?: string;
  readonly story: string;
  readonly ending?: string | undefined;
}

const unlessEmpty = (chance: readonly string[]): readonly string[] | undefined =>
  chance.length > 0 ? chance : undefined;

function stepOf({ answer, chance }: ScriptStep): object {
  return {
    ...(answer.choice === undefined ? { answer: answer.line } : { choose: answer.choice }),
    chance: unlessEmpty(chance),
  };
}

export function walkthroughText({ seed, opening, chance, steps }: Script, { name, story, ending }: Heading): string {
  const set = Object.entries(opening.set ?? {}).map(([variable, value]) => [variable, String(value)]);
  const data = {
    name,
    story,
    seed: String(seed),
    start: opening.at,
    set: set.length > 0 ? Object.fromEntries(set) : undefined,
    chance: unlessEmpty(chance),
    steps: steps.map(stepOf),
    ending,
  };
  // A walkthrough's scalars count as typed, so under the failsafe schema `4` and `true` need no quotes.
  const written = new Document(data, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(written, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
    Scalar(_key, scalar) {
      if (scalar.value === '') scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return written.toString({ lineWidth: 0, flowCollectionPadding: false, blockQuote: false });
}
