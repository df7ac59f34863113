import type * as Written from '../../schemas/generated/story.js';
import type { Location } from '../base/source.js';
import { oneLine } from '../base/wording.js';
import type { Field } from '../yaml/document.js';
import { checkName } from './declarations.js';
import { effectsIn } from './effects.js';
import { conditionIn, templateIn } from './expressions.js';
import type { GraphBuilder } from './graph.js';
import type { BranchNode, Choice, MenuNode, Node, Passage, Slot } from './model.js';
import { NO_TEXT, passageIn } from './passages.js';

type WrittenStep = Extract<Written.Step, object> & { repeat?: boolean };
type WrittenChoice = Exclude<Written.Choice, Written.Choice[]>;

/** Finds an exit only if something needs it, since a missing one is an error only then. */
export type Exit = () => Node;

/** What a step inherits from the scene and the steps around it. */
export interface Surroundings {
  readonly exit: Exit;
  /** The scene's own choices, if it has any. */
  readonly sceneMenu: MenuNode | undefined;
  readonly counter: Slot;
  /** The scene and the labels above, which a choice's default identity starts with. */
  readonly labels: string;
  /** The steps above, which name a follow-up question or a call in saves. */
  readonly path: string;
}

export function once(find: Exit): Exit {
  let found: Node | undefined;
  return () => {
    found ??= find();
    return found;
  };
}

/** Compiles steps, choices and routes, which nest in one another. */
export class StepCompiler {
  constructor(private readonly graph: GraphBuilder) {}

  noExit(field: Field, written: object, message: string): Node {
    if (!field.doc.damaged.has(written) && !field.at.broken) this.graph.symbols.report('no-exit', field.keyAt, message);
    return this.graph.nowhere;
  }

  sceneNamed(field: Field): Node {
    return (
      (field.at.broken ? undefined : this.graph.symbols.findScene(field.name, field.at)?.entry) ?? this.graph.nowhere
    );
  }

  step(field: Field<Written.Step>, around: Surroundings, name: string): Node {
    if (typeof field.value !== 'object') return this.sceneNamed(field);
    return this.body(field, field.value, { ...around, path: `${around.path} > ${name}` }, false);
  }

  private body(field: Field, step: WrittenStep, around: Surroundings, isChoice: boolean): Node {
    const { graph } = this;
    const { doc } = field;
    const own = this.exitOf(field, step, around);
    const exit = own ? () => own : doc.damaged.has(step) ? () => graph.nowhere : around.exit;
    const said = passageIn(doc.optional(step, 'say'), around.counter, graph.symbols);
    let next: Node;
    if (step.choices) {
      const menu = this.emptyMenu(doc.required(step, 'choices').keyAt, around.path, said);
      next = menu;
      this.fillMenu(menu, field, step, { ...around, exit });
    } else {
      for (const key of ['otherwise', 'repeat'] as const) if (step[key]) this.needsChoices(field, step, key);
      next = exit();
    }
    if (isChoice && graph.eachTurn)
      next = graph.add({ kind: 'call', at: field.at, place: undefined, entry: graph.eachTurn, next });
    return effectsIn(doc.optional(step, 'do'), around.counter, graph.say(said, field.at, next), graph);
  }

  needsChoices<T extends object>({ doc }: Field, written: T, key: keyof T & string): void {
    if (doc.damaged.has(written)) return;
    const message = `"${key}" works only beside "choices".\nAdd the choices, or remove it.`;
    this.graph.symbols.report('schema', doc.required(written, key).keyAt, message);
  }

  /** The exit written on a scene or step, if it has one. */
  exitOf(field: Field, written: Pick<WrittenStep, 'goto' | 'call' | 'return'>, around: Surroundings): Node | undefined {
    const { graph } = this;
    const { doc } = field;
    const call = doc.optional(written, 'call');
    const goto = doc.optional(written, 'goto');
    const onward = goto && this.goto(goto, around);
    if (written.return) {
      const { keyAt } = doc.required(written, 'return');
      const other = goto ?? call;
      if (other) graph.symbols.report('schema', keyAt, `"return" and "${other.key}" are two exits.\nKeep one of them.`);
      return graph.add({ kind: 'return', at: keyAt });
    }
    if (!call) return onward;
    const message = 'After this call returns there is nowhere to go.\nAdd a "goto" beside the "call".';
    const next = onward ?? around.sceneMenu ?? this.noExit(call, written, message);
    const place = graph.place(`${around.path} > call ${call.name}`);
    return graph.register(graph.add({ kind: 'call', at: call.at, place, entry: this.sceneNamed(call), next }));
  }

  goto(field: Field<Written.Goto>, around: Surroundings): Node {
    if (!Array.isArray(field.value)) return this.sceneNamed(field);
    const { graph } = this;
    if (field.value.length === 0) return this.noExit(field, field.value, 'This "goto" has no routes.\nName a scene.');
    const branches = field.doc.items(field.value).map((route) => this.route(route, around));
    const none = graph.add({ kind: 'no-route', at: field.keyAt });
    return branches.reduceRight<Node>((later, [branch, target]) => {
      if (!branch) return target;
      branch.yes = target;
      branch.no = later;
      return branch;
    }, none);
  }

  private route(field: Field<Written.Route>, around: Surroundings): [BranchNode | undefined, Node] {
    const { value: route, doc } = field;
    if (typeof route !== 'object') return [undefined, this.sceneNamed(field)];
    const test = doc.optional(route, 'if');
    const branch = test && this.graph.branch(conditionIn(test, this.graph.symbols, { chance: true }), test.at, false);
    const exit = once(() =>
      this.noExit(field, route, 'This route leads nowhere.\nGive it a "goto", "call" or "return".'),
    );
    const path = `${around.path} > ${test ? `if ${oneLine(test.text)}` : 'route'}`;
    return [branch, this.body(field, route, { ...around, exit, path }, false)];
  }

  emptyMenu(at: Location, path: string, recap: Passage = NO_TEXT, invalid?: Node): MenuNode {
    const { graph } = this;
    const choices: Choice[] = [];
    return graph.register(
      graph.add({ kind: 'menu', at, place: graph.place(path), recap, choices, otherwise: undefined, invalid }),
    );
  }

  fillMenu(menu: MenuNode, { doc }: Field, written: WrittenStep, around: Surroundings): void {
    const inner = written.repeat ? { ...around, exit: () => menu } : around;
    const splice = (field: Field<Written.Choice>): void => {
      if (Array.isArray(field.value)) doc.items(field.value).forEach(splice);
      else menu.choices.push(this.choice(field, field.value, inner));
    };
    doc.items(written.choices).forEach(splice);
    const otherwise = doc.optional(written, 'otherwise');
    if (otherwise) menu.otherwise = this.step(otherwise, around, 'otherwise');
    else if (written.repeat) menu.otherwise = around.exit();
  }

  private choice(field: Field, written: WrittenChoice, around: Surroundings): Choice {
    const { graph } = this;
    const { symbols } = graph;
    const { doc } = field;
    const text = doc.required(written, 'text');
    const label = oneLine(text.name);
    if (label === '' && !text.at.broken)
      symbols.report('schema', text.keyAt, 'This choice has an empty label.\nSay what it does.');
    const labels = `${around.labels} > ${label}`;
    const identity = symbols.unique(labels);
    const id = doc.optional(written, 'id');
    if (id && !id.at.broken) checkName('choice id', id.name, id.at, symbols);
    const counter = id ? symbols.declareChoiceId(id.name, id.at) : symbols.counter(identity);
    // A save made before the id was added still finds the choice.
    symbols.chosen.set(identity, counter);
    const path = id ? `choice ${id.name}` : `${around.path} > ${label}`;
    const body = this.body(field, written, { ...around, counter, labels, path }, true);
    const lock = written.locked && conditionIn(doc.required(written.locked, 'if'), symbols);
    const reason = written.locked && doc.optional(written.locked, 'text');
    const reasonTemplate = reason && templateIn(reason, symbols);
    return {
      id: id?.name,
      at: text.at,
      label: templateIn(text, symbols),
      slot: counter.index,
      once: written.once === true,
      condition: conditionIn(doc.optional(written, 'if'), symbols),
      locked: lock && { condition: lock, reason: reasonTemplate },
      next: graph.add({ kind: 'count', at: text.at, slot: counter.index, next: body }),
    };
  }
}
