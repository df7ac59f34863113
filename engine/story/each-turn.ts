import type * as Written from '../../schemas/generated/story.js';
import { oneLine } from '../base/wording.js';
import type { Field } from '../yaml/document.js';
import { effectsIn } from './effects.js';
import { conditionIn } from './expressions.js';
import type { GraphBuilder } from './graph.js';
import type { Node } from './model.js';
import { passageIn } from './passages.js';
import { StepCompiler } from './steps.js';

/** Compiles `each_turn` once, as a routine that every choice calls. */
export function compileEachTurn(steps: readonly Field<Written.TurnStep>[], graph: GraphBuilder): void {
  const [first] = steps;
  if (!first) return;
  const { symbols } = graph;
  // The entry exists before its steps, since a route in one of them may hold choices that call it.
  const entry = graph.branch(undefined, first.at, false);
  graph.eachTurn = entry;

  const compileStep = (next: Node, field: Field<Written.TurnStep>): Node => {
    const { value: step, doc } = field;
    const test = doc.optional(step, 'if');
    const goto = doc.optional(step, 'goto');
    const name = symbols.unique(`each turn > ${test ? oneLine(test.text) : 'always'}`);
    const counter = symbols.counter(name);
    const branch = graph.branch(conditionIn(test, symbols, { chance: true }), (test ?? field).at, !goto);
    return graph.within(branch, () => {
      const around = { exit: () => graph.nowhere, sceneMenu: undefined, counter, labels: name, path: name };
      const exit = goto
        ? graph.add({ kind: 'forget-calls', at: goto.at, next: new StepCompiler(graph).goto(goto, around) })
        : next;
      const said = graph.say(passageIn(doc.optional(step, 'say'), counter, symbols), field.at, exit);
      const body = effectsIn(doc.optional(step, 'do'), counter, said, graph);
      branch.yes = graph.add({ kind: 'count', at: field.at, slot: counter.index, next: body });
      branch.no = next;
    });
  };

  entry.yes = steps.reduceRight(compileStep, graph.add({ kind: 'return', at: first.at }));
  entry.no = entry.yes;
}
