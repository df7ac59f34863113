// Which variable a name means, where it is written.
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import { type Cell, literal, type Term, TRUE, valueIn } from '../flow/terms.js';
import { UNSET } from '../flow/variables.js';
import type { Compiled } from './compile.js';
import { Choice, Conditional, type FlowBase, Gather, type ParsedObject, Sequence } from './inkjs.js';
import type { Lists } from './lists.js';
import { descendants, pathOf } from './tree.js';
import { InkVariable } from './values.js';

/** One use of a knot, stitch or function. A function is lowered once for each way to fill its `ref` parameters. */
export interface Frame {
  readonly flow: FlowBase;
  /** Threads can be in one flow at once, each with temporary variables of its own. This tells them apart. */
  readonly instance: string;
  readonly references: ReadonlyMap<string, InkVariable>;
}

export const parametersOf = ({ args }: FlowBase): string[] =>
  (args ?? []).map(({ identifier }) => identifier?.name ?? '');
export const tempsOf = (flow: FlowBase): string[] => [
  ...parametersOf(flow),
  ...[...flow.variableDeclarations].flatMap(([name, { isGlobalDeclaration }]) => (isGlobalDeclaration ? [] : name)),
];
export const ownerKey = ({ flow, instance }: Frame): string => `${pathOf(flow)}#${instance}`;
export const frameKey = (frame: Frame): string =>
  [ownerKey(frame), ...[...frame.references.values()].map(({ declaration }) => declaration.key)].join(' ');

export class Names {
  private readonly variables = new Map<string, InkVariable>();
  private readonly constants = new Map<string, Cell>();
  private readonly labelled = new Map<FlowBase, boolean>();
  private readonly knots: FlowBase[];

  constructor(
    private readonly compiled: Compiled,
    private readonly builder: Builder,
    private readonly lists: Lists,
  ) {
    const within = (flow: FlowBase): FlowBase[] => [flow, ...[...flow.subFlowsByName.values()].flatMap(within)];
    this.knots = within(compiled.story).filter(({ isFunction }) => !isFunction);
  }

  global(name: string): InkVariable | undefined {
    const declaration = this.compiled.story.variableDeclarations.get(name);
    if (!declaration?.isGlobalDeclaration) return undefined;
    const at = this.compiled.placeOf(declaration) ?? this.builder.at;
    return remembered(
      this.variables,
      name,
      () => new InkVariable({ key: name, names: [name], at, isAuthors: true }, this.builder, this.lists),
    );
  }

  temp(name: string, frame: Frame): InkVariable {
    const [owner, { flow }] = [ownerKey(frame), frame];
    const key = `${owner} ${name}`;
    return remembered(this.variables, key, () => {
      const at = this.compiled.placeOf(flow.variableDeclarations.get(name) ?? flow) ?? this.builder.at;
      return new InkVariable(
        { key, names: [`${flow.name ?? 'opening'}_${name}`], at, frame: owner },
        this.builder,
        this.lists,
      );
    });
  }

  resultOf(flow: FlowBase): InkVariable {
    const [key, at] = [`result of ${pathOf(flow)}`, this.compiled.placeOf(flow) ?? this.builder.at];
    return remembered(
      this.variables,
      key,
      () => new InkVariable({ key, names: [`${flow.name}_result`], at }, this.builder, this.lists),
    );
  }

  constant(name: string, term: Term, declaration: ParsedObject): Term {
    if (term.kind !== 'literal') return term;
    const at = this.compiled.placeOf(declaration) ?? this.builder.at;
    return valueIn(
      remembered(this.constants, name, () => ({
        names: [name],
        at,
        type: term.type,
        start: term.value,
        isConstant: true,
        possible: new Set([term.value]),
      })),
    );
  }

  /** Whether every way to a use passes the declaration. The rest is left to constant propagation, and the provers. */
  private isPlainlyDeclared(name: string, flow: FlowBase, use: ParsedObject): boolean {
    const hasLabel = (one: ParsedObject): boolean =>
      (one instanceof Gather || one instanceof Choice) && Boolean(one.name);
    if (remembered(this.labelled, flow, () => descendants(flow._rootWeave ?? flow).some(hasLabel))) return false;
    const declaration = flow.variableDeclarations.get(name);
    if (!declaration || !flow.isFunction) return !declaration;
    const arm = declaration.ancestry.find(
      ({ parent }, index, all) =>
        (parent instanceof Conditional || parent instanceof Sequence) &&
        !all.slice(index + 1).some((one) => one instanceof Conditional || one instanceof Sequence),
    );
    const isLater = (use.debugMetadata?.startLineNumber ?? 0) > (declaration.debugMetadata?.startLineNumber ?? 0);
    return isLater && (!arm || use.ancestry.includes(arm));
  }

  /** The variable that is read or assigned here, if the name is a variable's. */
  find(name: string, frame: Frame, use: ParsedObject): InkVariable | undefined {
    const known = frame.references.get(name) ?? this.global(name);
    if (known) return known;
    const flow = [frame.flow, this.compiled.story].find((one) => tempsOf(one).includes(name));
    if (!flow) return undefined;
    const variable = this.temp(name, flow === frame.flow ? frame : { flow, instance: '', references: new Map() });
    const isForeign = flow !== frame.flow && frame.flow.isFunction;
    const message = `Play can come here before the temporary variable "${name}" is declared, and ink then only warns.`;
    if (isForeign || flow !== frame.flow || !this.isPlainlyDeclared(name, flow, use))
      this.builder.giveUpIf(isForeign ? TRUE : variable.isUnset, message);
    return variable;
  }

  /** Knots share their temporary variables by name, so declaring one ends the life of its namesakes. */
  declare(name: string, frame: Frame): InkVariable {
    for (const flow of frame.flow.isFunction || frame.instance ? [] : this.knots)
      if (flow !== frame.flow && tempsOf(flow).includes(name))
        this.builder.set(this.temp(name, { ...frame, flow }).tag, literal(UNSET));
    return this.temp(name, frame);
  }

  move(from: Frame, to: Frame): void {
    const { builder } = this;
    for (const name of tempsOf(from.flow).filter((one) => !from.references.has(one))) {
      const [source, target] = [this.temp(name, from), this.temp(name, to)];
      builder.setAll(target.assignments(source.read(), true));
      builder.when(source.isUnset, () => builder.set(target.tag, literal(UNSET)));
    }
  }

  /** A call starts with no temporary variables. */
  clear(frame: Frame): void {
    for (const name of frame.flow.variableDeclarations.keys())
      this.builder.set(this.temp(name, frame).tag, literal(UNSET));
  }
}
