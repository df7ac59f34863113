// ink gathers choices as it flows, and asks when the flow stops. So choices are pending until then.
import { entryAt } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import type { Node, Option } from '../flow/graph.js';
import { and, type Cell, FALSE, is, not, oneIf, type Term, TRUE, total, valueIn } from '../flow/terms.js';
import { trimmedEnd, trimmedStart } from '../flow/text.js';
import type { Evaluator, Shared } from './expressions.js';
import type { Choice } from './inkjs.js';
import { tagIn } from './statements.js';

export interface Offer {
  /** The order in which offers were made. Two copies of one offer, under different tests, have one number. */
  readonly number: number;
  /** Tells it from every other offer and copy. */
  readonly key: string;
  readonly choice: Choice;
  /** The frame that it was made in. */
  readonly maker: string;
  readonly text: Term;
  readonly tags: readonly string[];
  readonly test: Term;
  body(): Node;
}

export class Offers {
  private made = 0;
  private readonly asked = new Set<Choice>();

  constructor(private readonly shared: Shared) {}

  /** `isLast` says that nothing can change between here and the question. */
  make(choice: Choice, evaluator: Evaluator, maker: string, isLast: boolean, body: () => Node): Offer {
    const { builder, operators, purity } = this.shared;
    const tags: string[] = [];
    const label = evaluator.string([choice.startContent, choice.choiceOnlyContent], (tag) =>
      tags.push(...tagIn(tag, evaluator)),
    );
    const words = trimmedEnd(trimmedStart(label));
    const text = isLast && !purity.callsOut(choice.condition) ? words : builder.spill(words, 'label');
    const test = choice.condition ? operators.truth(evaluator.value(choice.condition)) : TRUE;
    const number = this.made++;
    return {
      number,
      key: String(number),
      choice,
      maker,
      text,
      tags,
      test: isLast ? test : builder.spill(test, 'is_offered'),
      body,
    };
  }

  /** Where ways meet, an offer that only some have made gets a flag, which each way sets. */
  merge(ways: readonly { cursor: Node; readonly pending: readonly Offer[] }[]): Offer[] {
    const { builder } = this.shared;
    const all = new Map(ways.flatMap(({ pending }) => pending.map((offer) => [offer.number, offer] as const)));
    return [...all.values()]
      .sort((a, b) => a.number - b.number)
      .map((offer) => {
        if (ways.every(({ pending }) => pending.includes(offer))) return offer;
        const flag: Cell = { names: ['is_offered'], at: builder.at, type: 'boolean', start: false };
        for (const way of ways) {
          const own = way.pending.find(({ number }) => number === offer.number);
          way.cursor = builder.from(way.cursor, () => builder.set(flag, own?.test ?? FALSE));
        }
        return { ...offer, key: String(this.made++), test: valueIn(flag) };
      });
  }

  private isShown({ choice, test }: Offer): Term {
    const { operators, counts } = this.shared;
    return choice.onceOnly ? and(test, not(operators.truth(counts.read(choice)))) : test;
  }

  count(pending: readonly Offer[]): Term {
    return total(pending.map((offer) => oneIf(this.isShown(offer))));
  }

  private option(offer: Offer): Option {
    const { counts } = this.shared;
    const { choice, text, test, tags } = offer;
    if (this.asked.has(choice)) counts.markIrregular(choice);
    this.asked.add(choice);
    counts.markOffered(choice);
    const [id, isRegular] = [counts.idOf(choice), counts.isRegular(choice)];
    const own = isRegular
      ? { id, test, once: choice.onceOnly }
      : { id: { names: [], at: id.at }, test: this.isShown(offer), once: false };
    return { at: id.at, text, tags, locked: FALSE, ...own };
  }

  /** The flow has stopped: asks, or takes a fallback, or ends, or has run out. */
  ask(pending: readonly Offer[], isDone: boolean, isImplied: boolean): void {
    const { builder, counts } = this.shared;
    const shown = pending.filter(({ choice }) => !choice.isInvisibleDefault);
    const fallbacks = pending.filter(({ choice }) => choice.isInvisibleDefault);
    if (shown.length > 0) {
      const options = shown.map((offer) => this.option(offer));
      builder.at = entryAt(options, 0).at;
      const menu = builder.add({ kind: 'menu', options });
      menu.to = shown.map(({ body }) => taken(body(), builder, () => counts.takeTurn()));
      builder.cursor = builder.loose();
      if (fallbacks.length === 0 && (!isDone || options.some(({ once, test }) => !once && is(test, true)))) return;
      menu.to.push(builder.cursor);
    }
    for (const offer of fallbacks) builder.branch(this.isShown(offer)).to = [offer.body()];
    builder.stop(
      isDone ? { kind: 'end', isImplied: isImplied || pending.length > 0 } : { kind: 'fail', message: RUNS_OUT },
    );
  }
}

export const RUNS_OUT =
  'The story runs out of content here.\nAdd a divert, a choice that is always there, or a fallback. To stop on purpose, write -> END.';

function taken(body: Node, builder: Builder, first: () => void): Node {
  const start = builder.loose();
  builder.from(start, first).to = [body];
  return start;
}
