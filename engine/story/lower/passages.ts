import { type Read, unite } from '../../expr/reads.js';
import { guardedBy } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import type { Passage } from '../model.js';
import { NO_TEXT, type Text } from '../tree.js';
import type { PartBuilder } from './parts.js';

type Dangers = Pick<Passage, 'risks' | 'showings'>;

const SAFE: Dangers = { risks: undefined, showings: [] };

export const SILENCE: Passage = { kind: 'list', parts: [], ...SAFE };

/** The dangers of showing some of the parts, where `deciders` settle which. */
function dangersOf(parts: readonly Passage[], deciders?: readonly Read[]): Dangers {
  const risks = unite(parts.map((part) => part.risks));
  return { risks: risks && unite([risks, deciders]), showings: parts.flatMap((part) => part.showings) };
}

/** `counter` counts the visits or takings by which `sequence` and `cycle` advance. */
export function passageOf(text: Text, counter: Slot, builder: PartBuilder): Passage {
  if (text === NO_TEXT) return SILENCE;
  const lowered = (part: Text): Passage => passageOf(part, counter, builder);
  const slot = counter.index;
  switch (text.kind) {
    case 'paragraph':
    case 'title':
      return { kind: text.kind, template: text.template, risks: text.template.risks, showings: SAFE.showings };
    case 'bar':
      return { ...text, ...SAFE, risks: unite([text.label.risks, text.opposite?.risks]) };
    case 'image':
      return { ...text, ...SAFE, risks: text.alt.risks };
    case 'art':
    case 'music':
    case 'sound':
    case 'page':
      return { ...text, ...SAFE };
    case 'list': {
      const parts = text.parts.map(lowered);
      return { kind: 'list', parts, ...dangersOf(parts) };
    }
    case 'if': {
      const [yes, no, condition] = [lowered(text.yes), lowered(text.no), text.condition.formula];
      if (!condition) return yes;
      const risks = guardedBy(condition.tree, [yes.risks, no.risks]);
      return { kind: 'if', condition, yes, no, risks, showings: [...yes.showings, ...no.showings] };
    }
    case 'sequence':
    case 'cycle': {
      const entries = text.entries.map(lowered);
      const decider: Read =
        text.kind === 'cycle'
          ? { slot, use: 'modulo', period: entries.length }
          : { slot, use: 'compare', operator: '>=', value: entries.length };
      return { kind: text.kind, entries, counter: slot, salt: '', ...dangersOf(entries, [decider]) };
    }
    case 'random': {
      const entries = text.entries.map(lowered);
      const { risks, showings } = dangersOf(entries);
      const owner = builder.ownerOf(counter);
      const salt = builder.unique(`${counter.name} > random ${text.opening}`, owner.isShared && text);
      if (!risks) return { kind: 'random', entries, counter: slot, salt, ...SAFE };
      const own = builder.counter(salt);
      builder.add(owner, { kind: 'text', written: text }, own);
      return { kind: 'random', entries, counter: own.index, salt, risks, showings: [...showings, own.index] };
    }
  }
}
