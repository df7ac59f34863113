// An edit cannot matter if the two graphs can be walked in step: every save is then a state that new games reach too.
import type { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import { type Expression, partsOf, pass } from '../../expr/tree.js';
import { type Choice, type CompiledStory, isWaiting, type Node, perStory } from '../../story/model.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import type { Wins } from './bridge.js';
import { isAlike, rewordedIn } from './conversion.js';
import type { Correspondence } from './correspondence.js';

/** The slots that anything but text reads. */
export const steeringSlots = perStory((story: CompiledStory): ReadonlySet<number> => {
  const readsAt = (node: Node): number[] =>
    [...(steeringReads(node, story) ?? []), ...valueReads(node)].flatMap(({ slot, use }) =>
      use === 'shift' ? [] : slot,
    );
  return new Set(story.nodes.flatMap(readsAt));
});

const MOST_PASSED_OVER = 1000;

/** One release's nodes, in terms of the present story's slots. */
class Side {
  constructor(
    private readonly indexOf: (slot: number) => number | undefined,
    private readonly steering: ReadonlySet<number>,
  ) {}

  private readonly written: (expression: Expression) => string = pass((expression) => {
    const inner = `(${partsOf(expression).map(this.written)})`;
    if (expression.kind === 'literal') return JSON.stringify(expression.value);
    if (expression.kind === 'slot') return `${expression.type} ${this.indexOf(expression.slot.index)}`;
    if (expression.kind === 'chance') return expression.gamble.usage + inner;
    if (expression.kind !== 'operation') return (expression.kind === 'logic' ? expression.operator : 'if') + inner;
    // A text that is filled in keeps its words to itself.
    return (
      expression.operation.usage + (expression.operation.usage === 'Filling in' ? expression.site.source : '') + inner
    );
  });

  private formulas(...formulas: (Formula | undefined)[]): string {
    return String(formulas.map((formula) => formula && this.written(formula.tree)));
  }

  private steers(slot: number): boolean {
    return this.steering.has(this.indexOf(slot) ?? -1);
  }

  /** The first node from here on that can matter. */
  from(start: Node): Node {
    let node = start;
    for (let passed = 0; passed < MOST_PASSED_OVER; passed++) {
      if (node.kind === 'say' || node.kind === 'may-doom') node = node.next;
      else if ((node.kind === 'enter' || node.kind === 'count') && !this.steers(node.slot)) node = node.next;
      else if (node.kind === 'branch' && node.rejoins && this.from(node.yes) === this.from(node.no)) node = node.no;
      else break;
    }
    return node;
  }

  private choice({ once, slot, condition, locked }: Choice): string {
    return `${once && this.indexOf(slot)} ${this.formulas(condition, locked?.condition)}`;
  }

  /** What a node does, and where it leads. `order` ranks its choices as the other side has them. */
  describe(node: Node, order: (choice: Choice) => number): [string, ...(Node | undefined)[]] {
    switch (node.kind) {
      case 'enter':
      case 'count':
        return [`count ${this.indexOf(node.slot)}`, node.next];
      case 'assign':
        return [`${this.indexOf(node.slot.index)} = ${this.formulas(node.value)} in ${node.slot.values}`, node.next];
      case 'branch':
        return [`if ${this.formulas(node.condition)}`, node.yes, node.no];
      case 'draw':
        return [
          `draw ${this.formulas(...node.cards.map(({ weight }) => weight))}`,
          node.otherwise,
          ...node.cards.map(({ next }) => next),
        ];
      case 'menu': {
        const choices = node.choices.toSorted((a, b) => order(a) - order(b));
        return [
          `ask ${choices.map((one) => this.choice(one)).join(';')}`,
          node.otherwise,
          node.invalid,
          ...choices.map(({ next }) => next),
        ];
      }
      case 'input':
        return [`input ${this.indexOf(node.slot.index)} ${node.whole} ${this.formulas(node.min, node.max)}`, node.next];
      case 'game': {
        const options = node.computedOptions.map(({ name, value }) => name + this.formulas(value));
        const into = node.into.map(({ slot, result }) => `${this.indexOf(slot.index)} ${result}`);
        const { name, outcomes } = node.registered.type;
        return [
          `play ${name} ${node.fixedOptions} ${options} ${into}`,
          ...outcomes.map((outcome) => node.outcomes.get(outcome)),
        ];
      }
      case 'call':
        return [`call ${node.place !== undefined}`, node.entry, node.next];
      case 'say':
      case 'may-doom':
      case 'forget-calls':
        return [node.kind, node.next];
      case 'end':
      case 'return':
      case 'no-route':
        return [node.kind];
    }
  }
}

export function hasSameRules(pairs: Correspondence, wins: Wins | undefined): boolean {
  const { story, release, places, parts } = pairs;
  const old = release.story;
  const isForgetful = release.savesLabels && rewordedIn(pairs).length > 0;
  if (pairs.migrations.length > 0 || !release.hasSamePlugins || isForgetful) return false;
  const steering = steeringSlots(story);
  const kept = new Set([...pairs.slots].flatMap(([from, to]: [Slot, Slot]) => (isAlike(from, to) ? to.index : [])));
  if (![...steering].every((slot) => kept.has(slot) || story.slots[slot]?.name.startsWith('(next)'))) return false;
  const images = old.slots.map(
    (slot) =>
      (pairs.slots.get(slot) ?? story.slotsByName.vars.get(slot.name.startsWith('(next)') ? slot.name : ''))?.index,
  );
  const [earlier, present] = [new Side((slot) => images[slot], steering), new Side((slot) => slot, steering)];
  const matched = new Map<Node, Node>();
  const pending: [Node, Node][] = [[old.start.entry, story.start.entry]];
  for (const [first, second] of pending) {
    const [a, b] = [earlier.from(first), present.from(second)];
    if (matched.get(a) === b) continue;
    if (matched.has(a) || ((isWaiting(a) || a.kind === 'call') && (places.get(a) ?? b) !== b)) return false;
    if (a.kind === 'end' && a.scene && wins?.earlier.includes(a.scene) && !(b.scene && wins.present.includes(b.scene)))
      return false;
    matched.set(a, b);
    const ranks = new Map((b.kind === 'menu' ? b.choices : []).map(({ part }, index) => [part, index]));
    const isPaired = a.kind === 'menu' && a.choices.every(({ part }) => ranks.has(parts.get(part) ?? part));
    const [what, ...ways] = earlier.describe(a, ({ part }) =>
      isPaired ? (ranks.get(parts.get(part) ?? part) ?? 0) : 0,
    );
    const [other, ...others] = present.describe(b, () => 0);
    if (what !== other) return false;
    for (const [index, way] of ways.entries()) {
      const match = others[index];
      if (way && match) pending.push([way, match]);
      else if (way !== match) return false;
    }
  }
  return true;
}
