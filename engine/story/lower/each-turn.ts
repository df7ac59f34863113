import type { Node } from '../model.js';
import type { TurnStep } from '../tree.js';
import type { StepLowering } from './steps.js';

const KINDS = { eachTurn: 'each_turn', eachRoom: 'each_room' } as const;

/** Lowers `each_turn` or `each_room` once, as a routine that every choice or every room calls. */
export function lowerRoutine(routine: keyof typeof KINDS, turnSteps: readonly TurnStep[], steps: StepLowering): void {
  const [first] = turnSteps;
  if (!first) return;
  const { graph } = steps;
  // The entry exists before its steps, since a route in one of them may hold choices that call it.
  const entry = graph.branch(undefined, first.at, false);
  graph[routine] = entry;

  const { parts } = graph;
  const whole = parts.add(parts.root, { kind: KINDS[routine] });

  const lowerStep = (next: Node, written: TurnStep): Node => {
    const { at, condition, effects, say, goto } = written;
    const name = parts.unique(`${whole.kind.replace('_', ' ')} > ${condition?.source ?? 'always'}`);
    const counter = parts.counter(name);
    const part = parts.add(whole, { kind: 'step', written }, counter);
    const branch = graph.branch(condition, at, !goto);
    return graph.within(branch, () => {
      const around = steps.outermost(part, counter);
      const exit = goto ? graph.add({ kind: 'forget-calls', at: goto.at, next: steps.exit(goto.to, around) }) : next;
      const body = graph.effects(effects, counter, graph.say(graph.passage(say, counter), at, exit));
      branch.yes = graph.add({ kind: 'count', at, slot: counter.index, next: body });
      branch.no = next;
    });
  };

  entry.yes = turnSteps.reduceRight(lowerStep, graph.add({ kind: 'return', at: first.at }));
  entry.no = entry.yes;
}
