// Read counts, TURNS and TURNS_SINCE. Where ink counts as our `visits` or `chosen` does, those stand in.
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import { insertAfter, type Label, type Node, type Option } from '../flow/graph.js';
import { type Cell, choose, compare, ONE, sum, type Term, TRUE, valueIn, ZERO } from '../flow/terms.js';
import type { Compiled } from './compile.js';
import { Choice, FlowBase, type ParsedObject } from './inkjs.js';
import type { Program } from './program.js';
import { flowsAround, type Place, pathOf } from './tree.js';
import type { InkValue } from './values.js';

export class Counts {
  /** The places whose label must be in the story, since `visits` names it. */
  readonly visited = new Set<Place>();
  private readonly labels = new Map<Place, Label>();
  private readonly ids = new Map<Choice, Option['id']>();
  private readonly cells = new Map<string, Cell>();
  private readonly clocks = new Set<Cell>();
  private nextTurn: Node | undefined;

  constructor(
    private readonly builder: Builder,
    private readonly program: Program,
    private readonly compiled: Compiled,
  ) {}

  private fact(what: string, place: Place): string {
    return `${what} ${this.program.starts.get(place)}`;
  }

  labelOf(place: Place): Label {
    return remembered(this.labels, place, () => {
      const isStory = place === this.compiled.story;
      const names = isStory ? ['opening'] : place.name ? [...new Set([place.name, pathOf(place)])] : [];
      const at = isStory ? this.compiled.top : (this.compiled.placeOf(place) ?? this.builder.at);
      return { names, at, isScene: place instanceof FlowBase };
    });
  }

  idOf(choice: Choice): Option['id'] {
    return remembered(this.ids, choice, () => ({ ...this.labelOf(choice), isAuthors: Boolean(choice.name) }));
  }

  private cell(what: 'count' | 'turns_since', place: Place): Cell {
    return remembered(this.cells, this.fact(what, place), () => {
      const { names, at } = this.labelOf(place);
      const own = (names.length > 0 ? names : ['choice']).map((name) =>
        what === 'count' ? `${name}_count` : `turns_since_${name}`,
      );
      return { names: own, at, type: 'number', start: what === 'count' ? 0 : -1, isCounter: true };
    });
  }

  /** Notes that a place is counted otherwise than by passing its one label, or taking its one option. */
  markIrregular(place: Place): void {
    this.builder.inferred.learn(this.fact('irregular', place));
  }

  isRegular(place: Place): boolean {
    return !this.builder.inferred.holds(this.fact('irregular', place));
  }

  count(place: Place): void {
    const { builder } = this;
    const [counter, clock] = [this.cell('count', place), this.cell('turns_since', place)];
    if (builder.inferred.holds(this.fact('count', place))) builder.set(counter, sum('+', valueIn(counter), ONE));
    if (builder.inferred.holds(this.fact('turns_since', place))) builder.set(clock, ZERO);
  }

  /**
   * A divert counts each knot and stitch that it enters from outside. One that goes by a value, and so comes from
   * nowhere, counts its target alone. A gather or a choice counts itself.
   */
  jump(from: ParsedObject | undefined, to: Place): void {
    const left = from ? flowsAround(from) : flowsAround(to).filter((flow) => flow !== to);
    const entered = [
      ...flowsAround(to).filter((flow) => !left.includes(flow)),
      ...(from ? this.program.gathersOpenedBy(to) : []),
    ];
    if (to instanceof Choice || (to instanceof FlowBase && (to.isFunction || !entered.includes(to))))
      this.markIrregular(to);
    for (const place of entered) {
      if (place !== to) this.markIrregular(place);
      this.count(place);
    }
  }

  read(place: Place): InkValue {
    const { inferred } = this.builder;
    const isRegular = this.isRegular(place);
    if (isRegular && !(place instanceof Choice) && !(place instanceof FlowBase && place.isFunction)) {
      this.visited.add(place);
      return [{ when: TRUE, kind: 'whole', term: { kind: 'visits', type: 'number', subject: this.labelOf(place) } }];
    }
    inferred.learn(this.fact('count', place));
    const term = valueIn(this.cell('count', place));
    const isOption = isRegular && place instanceof Choice && inferred.holds(this.fact('offered', place));
    const truth: Term = isOption
      ? { kind: 'chosen', type: 'boolean', subject: this.idOf(place) }
      : compare('>', term, ZERO);
    return [{ when: TRUE, kind: 'whole', term, truth }];
  }

  markOffered(choice: Choice): void {
    this.builder.inferred.learn(this.fact('offered', choice));
  }

  private clock(cell: Cell): Term {
    this.builder.inferred.learn('turns');
    this.clocks.add(cell);
    return valueIn(cell);
  }

  turnsSince(place: Place): Term {
    this.builder.inferred.learn(this.fact('turns_since', place));
    return this.clock(this.cell('turns_since', place));
  }

  get turns(): Term {
    return this.clock(this.builder.helper('turns', 0, { isCounter: true }));
  }

  /** Comes first in each choice that the player takes. */
  takeTurn(): void {
    if (!this.builder.inferred.holds('turns')) return;
    this.nextTurn ??= this.builder.label({ names: ['next_turn'], at: this.compiled.top, isScene: true });
    this.builder.add({ kind: 'call', entry: this.nextTurn });
  }

  finish(): void {
    const ticks = [...this.clocks].map((cell) => {
      const [now, next] = [valueIn(cell), sum('+', valueIn(cell), ONE)];
      return {
        kind: 'set',
        cell,
        value: cell.start === 0 ? next : choose(compare('<', now, ZERO), now, next),
      } as const;
    });
    if (this.nextTurn) insertAfter(this.nextTurn, ...ticks, { kind: 'return' });
  }
}
