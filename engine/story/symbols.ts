import { type ProblemCode, type ProblemList, respelling } from '../base/problem.js';
import { describeLocation, type Location, type Replacement } from '../base/source.js';
import { typeOfValue, type Value } from '../base/values.js';
import { quoted, suggestion } from '../base/wording.js';
import type { Names } from '../expr/compiler.js';
import { type Expression, flagIn, numberIn, textIn } from '../expr/expression.js';
import type { Site } from '../expr/site.js';
import type { StoryFunction } from '../plugin/api.js';
import type { Registry } from '../plugin/registry.js';
import type { Field } from '../yaml/document.js';
import type { Scene, Slot } from './model.js';

export interface Variable {
  readonly name: string;
  readonly at: Location;
  readonly show: string | undefined;
  /** Undefined for a named expression, and for a faulty declaration. */
  readonly slot?: Slot;
  /** The source of a named expression. */
  readonly definition?: Field;
  value?: Expression;
  isRead: boolean;
}

export interface Item {
  readonly at: Location;
  readonly slot: Slot;
  readonly description: string;
  canBeHeld: boolean;
}

const UNBOUNDED = { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };

export function valueIn(slot: Slot): Expression {
  if (slot.type === 'boolean') return flagIn(slot.index);
  if (slot.type === 'text') return textIn(slot.index, slot.values);
  return numberIn(slot.index, { low: slot.min, high: slot.max, whole: false });
}

/** The names that a story declares, and the slots behind them. */
export class Symbols implements Names {
  readonly slots: Slot[] = [];
  readonly scenes = new Map<string, Scene>();
  readonly variables = new Map<string, Variable>();
  readonly items = new Map<string, Item>();
  /** Counters by choice id and by default identity. */
  readonly chosen = new Map<string, Slot>();
  readonly functions: ReadonlyMap<string, StoryFunction>;
  /** Expressions that did not compile: the names in them may well be meant as used. */
  readonly unread: string[] = [];
  /** The scene being compiled, which its problems are said to lie in. */
  scene: Scene | undefined;
  /** Compiles a named expression when it is first needed. */
  define: (variable: Variable, site: Site | undefined, depth: number) => void = () => {};

  private readonly uses = new Map<string, number>();
  private readonly choiceIds = new Map<string, Location>();
  private readonly idMentions: { name: string; site: Site; scene: string | undefined }[] = [];

  constructor(
    readonly problems: ProblemList,
    readonly registry: Registry,
    readonly knowsAllFunctions: boolean,
    /** False when an included file could not be read, so that an unknown name may well be in it. */
    readonly knowsAllNames: boolean,
  ) {
    this.functions = registry.functions;
  }

  attempt<T>(work: () => T): T | undefined {
    return this.problems.attempt(work, this.scene?.name);
  }

  report(code: ProblemCode, at: Location, message: string, fix?: Replacement): undefined {
    this.problems.add(code, at, message, this.scene?.name, fix);
    return undefined;
  }

  addSlot(
    kind: Slot['kind'],
    name: string,
    start: Value,
    limits: Pick<Slot, 'min' | 'max' | 'values'> = UNBOUNDED,
  ): Slot {
    const { min, max, values } = limits;
    const slot = { index: this.slots.length, kind, name, type: typeOfValue(start), start, min, max, values };
    this.slots.push(slot);
    return slot;
  }

  duplicate(kind: string, name: string, first: Location, second: Location): void {
    const places = `at ${describeLocation(first)} and at ${describeLocation(second)}`;
    this.report('duplicate', second, `The ${kind} ${quoted(name)} is defined twice: ${places}.\nRename one of them.`);
  }

  private unknown(kind: string, name: string, known: Iterable<string>, at: Location, declare: string): undefined {
    if (!this.knowsAllNames) return undefined;
    const names = [...known];
    const advice = `${suggestion(name, names)} ${declare}`.trim();
    return this.report(
      'unknown-name',
      at,
      `There is no ${kind} ${quoted(name)}.\n${advice}`,
      respelling(name, names, at),
    );
  }

  findScene(name: string, at: Location): Scene | undefined {
    return (
      this.scenes.get(name) ?? this.unknown('scene', name, this.scenes.keys(), at, 'A new scene goes under "scenes".')
    );
  }

  findItem(name: string, site: { at: Location }): Item | undefined {
    return (
      this.items.get(name) ?? this.unknown('item', name, this.items.keys(), site.at, 'A new item goes under "items".')
    );
  }

  findVariable(name: string, site: { at: Location }): Variable | undefined {
    const variable = this.variables.get(name);
    if (variable) return variable;
    const instead = this.misuse(name);
    if (instead) return this.report('unknown-name', site.at, `There is no variable ${quoted(name)}.\n${instead}`);
    return this.unknown(
      'variable',
      name,
      this.variables.keys(),
      site.at,
      'A new variable goes under "vars"; text goes in quotes.',
    );
  }

  private misuse(name: string): string | undefined {
    if (this.items.has(name)) return `It is an item: write has(${name}), give(${name}) or drop(${name}).`;
    if (/^(?:yes|true)$/i.test(name)) return 'Write true, in small letters.';
    if (/^(?:no|false)$/i.test(name)) return 'Write false, in small letters.';
    return undefined;
  }

  /** The slot of a variable that is about to be written. */
  assignable(name: string, site: { at: Location }): Slot | undefined {
    const variable = this.findVariable(name, site);
    if (!variable?.definition) return variable?.slot;
    const advice = 'Change the variables that it is made from instead.';
    return this.report(
      'expression',
      site.at,
      `${quoted(name)} names an expression, so it cannot be assigned.\n${advice}`,
    );
  }

  variable(name: string, site: Site, depth: number): Expression | undefined {
    const variable = this.findVariable(name, site);
    if (!variable) return undefined;
    variable.isRead = true;
    if (variable.definition) this.define(variable, site, depth);
    return variable.value;
  }

  slot(kind: 'has' | 'visits' | 'chosen', name: string, site: Site): number | undefined {
    if (kind === 'has') return this.findItem(name, site)?.slot.index;
    if (kind === 'visits') return (this.scenes.get(name) ?? this.findScene(name, site.at))?.visits;
    // The choice may be written further down; `checkChoiceIds` settles it.
    this.idMentions.push({ name, site, scene: this.scene?.name });
    return this.counter(name).index;
  }

  /** The name itself at its first use, and numbered from the second. */
  unique(name: string): string {
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    return use === 1 ? name : this.unique(`${name} (${use})`);
  }

  counter(name: string): Slot {
    const slot = this.chosen.get(name) ?? this.addSlot('chosen', name, 0);
    this.chosen.set(name, slot);
    return slot;
  }

  /** A choice that an alias brings into several scenes is still one choice. */
  declareChoiceId(name: string, at: Location): Slot {
    const first = this.choiceIds.get(name);
    if (!first) this.choiceIds.set(name, at);
    else if (first.file !== at.file || first.start !== at.start) this.duplicate('choice id', name, first, at);
    return this.counter(name);
  }

  checkChoiceIds(skippedWords: ReadonlySet<string>): void {
    for (const { name, site, scene } of this.idMentions.splice(0)) {
      if (this.choiceIds.has(name) || skippedWords.has(name)) continue;
      this.scene = scene === undefined ? undefined : this.scenes.get(scene);
      this.unknown('choice id', name, this.choiceIds.keys(), site.at, 'A choice gets one from its "id" key.');
    }
    this.scene = undefined;
  }
}
