// What each kind of node does to facts. This and `runtime/step.ts` must agree, which the oracle tests.

import { entryAt } from '../../base/maps.js';
import { risksOf } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { cellValue, type World } from '../../runtime/world.js';
import type { CompiledStory, DrawNode, GameNode, InputNode, MenuNode, Node } from '../../story/model.js';
import { casesOf, type GameCase, resultAt } from '../minigames/cases.js';
import type { GameSummaries } from '../minigames/summary.js';
import type { Effort } from '../portfolio/effort.js';
import { excusingRefills } from '../proof/refills.js';
import { Evaluator } from './evaluator.js';
import { type Fact, FactTable } from './fact.js';
import { oneOf } from './outcomes.js';
import { type FactState, FactStates } from './states.js';
import { Widening } from './widening.js';

/** The state on each way on from a node, in the order of `successors`. Undefined for a way that no play takes. */
type Onward = readonly (FactState | undefined)[];

/** The abstract domain of the forward analysis: its facts, and how nodes change them. Analyses of one story share it. */
export class FactDomain {
  readonly table = new FactTable();
  readonly states: FactStates;
  readonly evaluator: Evaluator;
  readonly widening: Widening;
  /** For each variable that excuses: the place that holds its values at earlier questions, and its refills. */
  private readonly excuses: readonly { slot: Slot; earlier: number; refills: Fact }[];

  constructor(
    readonly story: CompiledStory,
    tracked: readonly Slot[],
    private readonly games: GameSummaries,
    readonly effort: Effort,
  ) {
    const excusing = story.mayDoom.flat();
    const refills = excusingRefills(story);
    this.excuses = excusing.map((slot, index) => ({
      slot,
      earlier: tracked.length + index,
      refills: this.table.listing(refills.flatMap(([refilled, value]) => (refilled === slot ? value : []))),
    }));
    this.states = new FactStates([...tracked, ...excusing], story.slots.length, this.table, effort);
    this.evaluator = new Evaluator(story, this.table, this.states, effort);
    this.widening = new Widening(story, this.table);
  }

  stateOf(world: World): FactState {
    return this.states.made((slot) => this.table.only(cellValue(slot, world.cell(slot))));
  }

  get start(): FactState {
    return this.states.made((slot) => this.table.only(slot.start));
  }

  /** With the states that `may_doom` asks about at a question: had a variable kept its value, or been refilled. */
  withExcuses(state: FactState): FactState {
    const { states, table } = this;
    return this.excuses.reduce((known, { slot, earlier, refills }) => {
      const fact = table.join(table.join(states.get(known, slot), states.at(known, earlier)), refills);
      return states.put(states.put(known, earlier, fact), states.placeOf(slot), fact);
    }, state);
  }

  /** Calls and returns keep the state, whichever way they lead, and give undefined. */
  onward(node: Node, state: FactState): Onward | undefined {
    switch (node.kind) {
      case 'enter':
      case 'count':
      case 'assign': {
        const slot = node.kind === 'assign' ? node.slot : entryAt(this.story.slots, node.slot);
        const isNeeded = this.states.placeOf(slot) >= 0 || (node.kind === 'assign' && risksOf(node.value.tree));
        return isNeeded ? [this.states.set(state, slot, this.written(node, state))] : undefined;
      }
      case 'branch':
        return this.evaluator.split(node.condition.tree, state);
      case 'menu':
        return this.menu(node, state);
      case 'draw':
        return this.draw(node, state);
      case 'input':
        return [this.states.set(state, node.slot, this.answers(node, state))];
      case 'game':
        return this.game(node, state);
      case 'say':
      case 'call':
      case 'return':
      case 'forget-calls':
      case 'may-doom':
      case 'end':
      case 'no-route':
        return undefined;
    }
  }

  /** What a count or an assignment leaves in its slot. */
  written(node: Extract<Node, { kind: 'enter' | 'count' | 'assign' }>, state: FactState): Fact {
    const { table } = this;
    if (node.kind === 'assign') return table.stored(node.slot, this.evaluator.valueOf(node.value.tree, state));
    const { values, bounds } = this.states.get(state, entryAt(this.story.slots, node.slot));
    if (values) return table.listing(values.map((count) => Number(count) + 1));
    return table.between({ ...bounds, low: bounds.low + 1, high: bounds.high + 1 });
  }

  private menu({ choices, otherwise, invalid }: MenuNode, state: FactState): Onward {
    const { evaluator, states } = this;
    /** The states in which the choice is available, and those in which it is not. */
    const offer = ({ once, slot, condition, locked }: MenuNode['choices'][number], from: FactState): Onward => {
      const [used, unused] = once ? evaluator.splitAtZero(entryAt(this.story.slots, slot), from) : [undefined, from];
      const [shown, hidden] = condition ? evaluator.split(condition.tree, unused) : [unused, undefined];
      const [shut, open] = locked ? evaluator.split(locked.condition.tree, shown) : [undefined, shown];
      return [open, states.either(states.either(used, hidden), shut)];
    };
    const onward = choices.map((choice) => offer(choice, state)[0]);
    const isAsked = onward.some((open) => open);
    if (otherwise)
      onward.push(choices.reduce<FactState | undefined>((rest, choice) => rest && offer(choice, rest)[1], state));
    if (invalid) onward.push(isAsked ? state : undefined);
    return onward;
  }

  private draw({ cards }: DrawNode, state: FactState): Onward {
    const { evaluator } = this;
    return [
      ...cards.map(({ weight }) => evaluator.splitByWeight(weight.tree, state)[0]),
      cards.reduce<FactState | undefined>(
        (rest, { weight }) => rest && evaluator.splitByWeight(weight.tree, rest)[1],
        state,
      ),
    ];
  }

  private answers({ slot, min, max, whole }: InputNode, state: FactState): Fact {
    const { table, evaluator } = this;
    if (slot.type !== 'number') return table.declared(slot);
    const low = min ? evaluator.valueOf(min.tree, state).bounds.low : slot.min;
    const high = max ? evaluator.valueOf(max.tree, state).bounds.high : slot.max;
    return table.stored(slot, table.between({ low, high, whole }));
  }

  /** The game under each set of options that it may have. Undefined if some of its ends are not known. */
  casesAt(node: GameNode, state: FactState): GameCase[] | undefined {
    const options = node.computedOptions.map(({ value }) => this.evaluator.valueOf(value.tree, state).outcome);
    const cases = casesOf(node, options, this.games, this.effort);
    return cases?.some(({ summary }) => summary?.isPartial) ? undefined : cases;
  }

  private game(node: GameNode, state: FactState): Onward {
    const { table, states } = this;
    const ends = this.casesAt(node, state)?.flatMap((each) => each.summary?.ends.map((end) => ({ end, each })) ?? []);
    this.effort.charge(3 * (ends?.length ?? 0));
    return [...node.outcomes.keys()].map((outcome) => {
      const own = ends?.filter(({ end }) => end.outcome === outcome);
      if (own?.length === 0) return undefined;
      return node.into.reduce<FactState | undefined>((known, { slot, result }) => {
        const results = own?.flatMap(({ end, each }) => resultAt(end, result, each) ?? []);
        const isKnown = results && results.length === own?.length;
        return (
          known &&
          states.set(known, slot, isKnown ? table.stored(slot, table.of(oneOf(results, []))) : table.declared(slot))
        );
      }, state);
    });
  }
}
