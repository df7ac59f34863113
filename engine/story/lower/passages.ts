import { type Read, unite } from '../../expr/reads.js';
import { guardedBy } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { countedBy } from '../../expr/template.js';
import type { Passage } from '../model.js';
import { NO_TEXT, type Text } from '../tree.js';
import type { PartBuilder } from './parts.js';

type Dangers = Pick<Passage, 'risks' | 'showings'>;

const SAFE: Dangers = { risks: undefined, showings: [] };

export const SILENCE: Passage = { kind: 'list', parts: [], ...SAFE };

/** Passages that have been shown, to be shown again. No prover sees it, so it has no dangers. */
export function recapOf(passages: readonly Passage[]): Passage {
  const parts = passages.filter((passage) => passage !== SILENCE);
  return parts.length < 2 ? (parts[0] ?? SILENCE) : { kind: 'list', parts, ...SAFE };
}

/** The dangers of showing some of the parts, where `deciders` settle which. */
function dangersOf(parts: readonly Passage[], deciders?: readonly Read[]): Dangers {
  const risks = unite(parts.map((part) => part.risks));
  return { risks: risks && unite([risks, deciders]), showings: parts.flatMap((part) => part.showings) };
}

function firstWordsOf(text: Text | undefined): string {
  if (!text || 'template' in text) return text?.template.snippet.text ?? '';
  return firstWordsOf(
    'entries' in text ? text.entries[0] : 'parts' in text ? text.parts[0] : 'yes' in text ? text.yes : undefined,
  );
}

/** `counter` counts the visits or takings by which `sequence` and `cycle` advance. */
export function passageOf(text: Text, counter: Slot, builder: PartBuilder): Passage {
  if (text === NO_TEXT) return SILENCE;
  const lowered = (part: Text): Passage => passageOf(part, counter, builder);
  const slot = counter.index;
  switch (text.kind) {
    case 'paragraph':
    case 'title':
      return {
        kind: text.kind,
        template: countedBy(text.template, counter),
        manner: text.manner,
        risks: text.template.risks,
        showings: SAFE.showings,
      };
    case 'bar': {
      const [label, opposite] = [countedBy(text.label, counter), countedBy(text.opposite, counter)];
      return { ...text, label, opposite, ...SAFE, risks: unite([label.risks, opposite?.risks]) };
    }
    case 'image':
      return { ...text, alt: countedBy(text.alt, counter), ...SAFE, risks: text.alt.risks };
    case 'page':
      return { kind: 'page', label: countedBy(text.label, counter), ...SAFE };
    case 'art':
    case 'music':
    case 'sound':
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
    case 'shuffle':
    case 'random': {
      const shuffles = text.kind === 'shuffle';
      const entries = text.entries.map(lowered);
      const { risks, showings } = dangersOf(entries);
      const owner = builder.ownerOf(counter);
      const name = builder.unique(`${counter.name} > ${text.kind} ${text.opening}`, owner.isShared && text);
      // A shuffle goes by its own words alone, so that it keeps its order through any other edit.
      const salt = shuffles ? firstWordsOf(text) : name;
      if (!risks) return { kind: 'random', entries, counter: slot, salt, shuffles, ...SAFE };
      const own = builder.counter(name);
      builder.add(owner, { kind: 'text', written: text }, own);
      return { kind: 'random', entries, counter: own.index, salt, shuffles, risks, showings: [...showings, own.index] };
    }
  }
}
