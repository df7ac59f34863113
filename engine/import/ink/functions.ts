// A function becomes a formula if it only works out a value, is written out if it only assigns, and is else a call.
import { limits } from '../../base/limits.js';
import { remembered } from '../../base/maps.js';
import { erase, type Node } from '../flow/graph.js';
import { and, type Cell, type Formula, forEachPart, type Named, not, type Term, TRUE, ZERO } from '../flow/terms.js';
import { given, only } from '../flow/variables.js';
import { Evaluator, type Shared } from './expressions.js';
import {
  Conditional,
  type Divert,
  FlowBase,
  type FunctionCall,
  type ParsedObject,
  ReturnType,
  VariableAssignment,
  VariableReference,
} from './inkjs.js';
import { type Frame, ownerKey, parametersOf } from './names.js';
import { isAssignment, run } from './statements.js';
import { calleeOf, flowOf, type Place, pathOf, plainStatementsIn, type TagText } from './tree.js';
import { type InkValue, type InkVariable, mergedValue } from './values.js';

export const NOTHING: InkValue = only('void', TRUE);

export interface Passed {
  readonly frame: Frame;
  /** Where the arguments start to be stored. */
  readonly opening: Node;
  readonly keeps: (cell: Cell) => boolean;
}

/** Works out a divert's arguments, and gives them to the parameters of the place that it leads to. */
export function pass(divert: Divert, target: Place, caller: Evaluator, instance: string, isCall: boolean): Passed {
  const { builder, names } = caller.shared;
  const [flow, from] = [flowOf(target), caller.situation.frame];
  const [parameters, references] = [target === flow ? parametersOf(flow) : [], new Map<string, InkVariable>()];
  if (parameters.length !== divert.args.length)
    builder.giveUpIf(TRUE, 'This passes more or fewer values than its target takes.');
  const byValue = divert.args.flatMap((arg, index) => {
    const name = parameters[index];
    const variable =
      flow.args?.[index]?.isByReference && arg instanceof VariableReference
        ? names.find(arg.name, from, arg)
        : undefined;
    if (name && variable) references.set(name, variable);
    return name && !variable ? [{ name, arg }] : [];
  });
  const values = caller.values(byValue.map(({ arg }) => arg));
  const frame = !isCall && target !== flow && flow === from.flow ? from : { flow, instance, references };
  if ([...references.values()].some(({ declaration }) => declaration.frame === ownerKey(frame)))
    builder.giveUpIf(TRUE, 'This passes a temporary variable by reference to the flow that it belongs to.');
  const opening = isCall ? builder.mark() : builder.cursor;
  const assignments = byValue.flatMap(({ name }, index) =>
    (isCall ? names.temp(name, frame) : names.declare(name, frame)).assignments(values[index] ?? [], true),
  );
  builder.setAll(assignments);
  if (isCall) names.clear(frame);
  const lent = new Set<Named>([...references.values()].map(({ declaration }) => declaration));
  return { frame, opening, keeps: (cell) => cell.frame === ownerKey(from) && !(cell.owner && lent.has(cell.owner)) };
}

export class Functions {
  /** The entry of each function that is called, and whether it prints into a string. */
  readonly entries = new Map<Node, boolean>();
  readonly called = new Set<FlowBase>();
  private readonly formulas = new Map<string, { formula?: Formula; value: InkValue }>();

  constructor(
    private readonly shared: Shared,
    private readonly entryOf: (frame: Frame, isCaptured: boolean) => Node,
  ) {}

  /** Formulas that each use the next twice double at every step. */
  private bounded(value: InkValue): InkValue {
    let parts = 0;
    for (const { term } of value)
      forEachPart(term, () => this.shared.builder.limit(++parts, limits.expressionSize, 'parts'));
    return value;
  }

  private returned(
    statements: readonly (ParsedObject | TagText)[],
    flow: FlowBase,
    outer: ReadonlyMap<string, InkValue>,
  ): InkValue {
    const known = new Map(outer);
    const evaluator = new Evaluator(this.shared, {
      frame: { flow, instance: '', references: new Map() },
      isCaptured: false,
      known,
    });
    for (const [index, one] of statements.entries()) {
      if (one instanceof ReturnType)
        return one.returnedExpression ? this.bounded(evaluator.value(one.returnedExpression)) : NOTHING;
      if (one instanceof VariableAssignment && one.expression)
        known.set(one.variableName, evaluator.value(one.expression));
      if (!(one instanceof Conditional)) continue;
      let none = TRUE;
      const cases = evaluator.cases(one, (arm) =>
        this.returned([...plainStatementsIn(arm), ...statements.slice(index + 1)], flow, known),
      );
      return mergedValue(
        cases.flatMap(([test, value]) => {
          const taken = given(and(none, test), value);
          none = and(none, not(test));
          return taken;
        }),
      );
    }
    return NOTHING;
  }

  /** Under its own name if it takes and gives plain values and cannot fail, and else written out. */
  private formula(flow: FlowBase, args: readonly InkValue[]): InkValue {
    const { builder, compiled } = this.shared;
    const parameters = parametersOf(flow);
    const valueWith = (values: readonly InkValue[]): InkValue =>
      this.returned(
        plainStatementsIn(flow.content),
        flow,
        new Map(parameters.map((name, index) => [name, values[index] ?? []])),
      );
    const isPlain = ([one, other]: InkValue): boolean =>
      one !== undefined && !other && !['list', 'divert', 'void'].includes(one.kind);
    if (!args.every(isPlain)) return valueWith(args);
    const cases = args.flat();
    const { formula, value } = remembered(
      this.formulas,
      [pathOf(flow), ...cases.map(({ kind }) => kind)].join(' '),
      () => {
        const stand = cases.map(({ kind, term: { type } }, index) =>
          only(kind, { kind: 'parameter', type, name: parameters[index] ?? '' }),
        );
        const { result, isBare } = builder.tryOut(() => valueWith(stand));
        const at = compiled.placeOf(flow) ?? builder.at;
        const body = isBare && isPlain(result) ? result[0]?.term : undefined;
        return { value: result, formula: body && { names: [flow.name ?? ''], at, parameters, body } };
      },
    );
    if (!formula) return valueWith(args);
    const term: Term = { kind: 'formula', type: formula.body.type, formula, args: cases.map((one) => one.term) };
    return value.map(({ kind }) => ({ when: TRUE, kind, term }));
  }

  private perform(call: FunctionCall, flow: FlowBase, caller: Evaluator): InkValue {
    const { builder, purity, names, counts } = this.shared;
    this.called.add(flow);
    if (purity.isFormula(flow)) return this.formula(flow, caller.values(call.args));
    const { isCaptured } = caller.situation;
    const { frame, opening, keeps } = pass(call.proxyDivert, flow, caller, '', true);
    if (purity.isShorthand(flow)) {
      erase(opening);
      const evaluator = new Evaluator(this.shared, { frame, isCaptured });
      for (const statement of plainStatementsIn(flow.content).filter(isAssignment)) run(statement, evaluator);
      return NOTHING;
    }
    counts.jump(calleeOf(call) && call, flow);
    const entry = this.entryOf(frame, isCaptured);
    this.entries.set(entry, isCaptured);
    builder.add({ kind: 'call', entry, opening, keeps });
    return names.resultOf(flow).read();
  }

  call(call: FunctionCall, caller: Evaluator): InkValue {
    const { builder, compiled, names } = this.shared;
    const flow = calleeOf(call);
    if (flow) return this.perform(call, flow, caller);
    if (compiled.story.IsExternal(call.name)) {
      caller.values(call.args);
      builder.passOver(`The EXTERNAL function ${call.name} has no fallback in ink. It is not run, and gives 0.`);
      return only('whole', ZERO);
    }
    const result = names.temp(`${call.name}_result`, caller.situation.frame);
    builder.oneOf(caller.places(caller.variable(call.name, call) ?? []), (place) => {
      if (place instanceof FlowBase && place.isFunction)
        builder.setAll(result.assignments(this.perform(call, place, caller), true));
      else builder.giveUpIf(TRUE, 'This calls a knot as if it were a function.');
    });
    return result.read();
  }
}
