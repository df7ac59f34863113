import type * as Written from '../../../schemas/generated/story.js';
import { remembered } from '../../base/maps.js';
import { type ProblemCode, type ProblemList, respelling } from '../../base/problem.js';
import { describeLocation, type Location, type Replacement, type Snippet } from '../../base/source.js';
import type { EndingKind } from '../../base/values.js';
import { quoted, suggestion } from '../../base/wording.js';
import { type Callable, callableOf } from '../../expr/calls.js';
import { clashOfCapitals } from '../../expr/capitals.js';
import { Checker, type Names, type Naming, UNREADABLE_ACHIEVEMENT } from '../../expr/checker.js';
import { fromPlugin } from '../../expr/functions.js';
import type { Operand } from '../../expr/operand.js';
import { Parser } from '../../expr/parser.js';
import type { Slot } from '../../expr/scope.js';
import type { Site } from '../../expr/site.js';
import { type Expression, type Mention, named, valueIn } from '../../expr/tree.js';
import type { Registry } from '../../plugin/registry.js';
import type { Field } from '../../yaml/document.js';
import { addSlot, unbounded } from '../slots.js';
import { Spellings } from '../spellings.js';
import type { Speaker } from '../text.js';
import type { Translator } from '../translator.js';
import type { Achievement, Declared, MediaFile, Member, Minigame, Target } from '../tree.js';
import { holding } from '../whereabouts.js';
import { testNaming } from './naming.js';

interface DeclaredVariable extends Declared {
  readonly show: string | undefined;
  /** Undefined for a named expression, and for a faulty declaration. */
  readonly slot: Slot | undefined;
  /** The source of a named expression. */
  readonly definition: Field | undefined;
  readonly mayDoom: boolean | 'shortage';
  readonly members: readonly Member[] | undefined;
}

type Spot = Mention['site'];

/** The names that a story declares, and the slots behind them. */
export class Symbols implements Names {
  readonly slots: Slot[] = [];
  readonly scenes = new Map<string, Declared & { readonly visits: Slot }>();
  readonly variables = new Map<string, DeclaredVariable>();
  readonly items = new Map<string, Declared & { readonly slot: Slot }>();
  readonly functions: Map<string, Callable>;
  readonly achievements = new Map<string, Achievement>();
  readonly cast = new Map<string, Speaker>();
  readonly endings = new Map<string, EndingKind>();
  readonly minigames = new Map<Minigame, string | undefined>();
  readonly media: MediaFile[] = [];
  language = 'en';
  readonly rooms = new Set<string>();
  /** The slot of the present room, in a story that has rooms. */
  room: Slot | undefined;
  /** The cards of each deck, as written. */
  readonly decks = new Map<string, Field<Written.Card>[]>();
  /** The variables that each scene needs from its callers. */
  readonly needs = new Map<string, readonly Target[]>();
  /** Source that could not be read: the names in it may well be meant as used. */
  readonly unread: string[] = [];
  readonly spellings = new Spellings();
  readonly totalFunctions = new Set<string>();
  /** The scene being read, which its problems are said to lie in. */
  scene: string | undefined;
  isInScreen = false;
  /** A migration reads values as they were saved, which the story may no longer allow. */
  isInMigration = false;
  /** How many texts have been read that vary by how often they are shown. */
  varyingTexts = 0;

  private readonly values = new Map<DeclaredVariable, Expression | 'being read' | undefined>();
  private readonly counters = new Map<string, Slot>();
  readonly choiceIds = new Map<string, Location>();
  private readonly idMentions: { name: string; site: Site; scene: string | undefined }[] = [];

  constructor(
    public problems: ProblemList,
    readonly registry: Registry,
    readonly knowsAllFunctions: boolean,
    /** False when an included file could not be read, so that an unknown name may well be in it. */
    readonly knowsAllNames: boolean,
    readonly translator?: Translator,
  ) {
    this.functions = new Map(
      [...registry.functions].map(([name, own]) => [
        name,
        callableOf(fromPlugin(own, registry.isPluginFunction(name))),
      ]),
    );
  }

  attempt<T>(work: () => T): T | undefined {
    return this.problems.attempt(work, this.scene);
  }

  /** A name or a label that has no `${ }`, in the language being read. */
  shown(field: Field, text = field.text): string {
    return this.translator?.text(field, text) ?? text;
  }

  note(expression: Expression): void {
    this.spellings.note(expression);
    const promiser = expression.kind === 'operation' ? expression.operation.hazard?.promisedBy : undefined;
    if (promiser !== undefined) this.totalFunctions.add(promiser);
    const clash = this.translator ? undefined : clashOfCapitals(expression);
    if (clash) this.report('misread', clash.at, clash.message, clash.fix);
  }

  report(code: ProblemCode, at: Location, message: string, fix?: Replacement): undefined {
    this.problems.add(code, at, message, this.scene, fix);
    return undefined;
  }

  /** Runs the reading of one scalar, and remembers its source if it had problems. */
  reading<T>(field: Field, read: () => T): T | undefined {
    if (field.at.broken) return undefined;
    const before = this.problems.all.length;
    const result = this.attempt(read);
    if (this.problems.all.length > before) this.unread.push(field.text);
    return result;
  }

  parser(snippet: Snippet): Parser {
    return new Parser(snippet, 0, (name) => this.functions.has(name));
  }

  /** For use inside `reading`. */
  operandIn(field: Snippet, { chance = false, depth = 0 } = {}): Operand | undefined {
    return new Checker(field, this, chance).check(this.parser(field).wholeExpression(), depth);
  }

  duplicate(kind: string, name: string, first: Location, second: Location): void {
    const places = `at ${describeLocation(first)} and at ${describeLocation(second)}`;
    this.report('duplicate', second, `The ${kind} ${quoted(name)} is defined twice: ${places}.\nRename one of them.`);
  }

  unknown(kind: string, name: string, known: Iterable<string>, at: Location, declare: string): undefined {
    if (!this.knowsAllNames) return undefined;
    const names = [...known];
    const advice = `${suggestion(name, names)} ${declare}`.trim();
    const message = `There is no ${kind} ${quoted(name)}.\n${advice}`;
    return this.report('unknown-name', at, message, respelling(name, names, at));
  }

  /** A scene, with the slot of its visits. */
  findScene(name: string, site: Spot): Target | undefined {
    const scene = this.scenes.get(name);
    if (scene) return { mention: { names: 'scene', name, site }, slot: scene.visits };
    return this.unknown('scene', name, this.scenes.keys(), site.at, 'A new scene goes under "scenes".');
  }

  findItem(name: string, site: Spot): Target | undefined {
    const item = this.items.get(name);
    if (item) return { mention: { names: 'item', name, site }, slot: item.slot };
    const instead = this.achievements.has(name) ? UNREADABLE_ACHIEVEMENT : this.setMisuse(name);
    if (instead) return this.report('unknown-name', site.at, `There is no item ${quoted(name)}.\n${instead}`);
    return this.unknown('item', name, this.items.keys(), site.at, 'A new item goes under "items".');
  }

  private findVariable(name: string, site: Spot): DeclaredVariable | undefined {
    const variable = this.variables.get(name);
    if (variable) return variable;
    const instead = this.misuse(name);
    if (instead) return this.report('unknown-name', site.at, `There is no variable ${quoted(name)}.\n${instead}`);
    const declare = 'A new variable goes under "vars"; text goes in quotes.';
    return this.unknown('variable', name, this.variables.keys(), site.at, declare);
  }

  private setMisuse(name: string): string | undefined {
    const sets = [...this.variables.values()].filter(({ members }) => members);
    const set = sets.find((other) => other.name === name || other.members?.some((member) => member.name === name));
    if (!set) return undefined;
    this.unread.push(set.name);
    const pair = `${set.name}, ${set.name === name ? (set.members?.[0]?.name ?? 'member') : name}`;
    const uses = `has(${pair}), add(${pair}), remove(${pair})`;
    if (set.name === name) return `It is a set: write ${uses}, count(${name}) or list(${name}).`;
    return `It is a member of the set ${quoted(set.name)}: write one of ${uses}.`;
  }

  /** A variable that holds one value, as a set does not. */
  private findValue(name: string, site: Spot): DeclaredVariable | undefined {
    const variable = this.findVariable(name, site);
    if (!variable?.members) return variable;
    return this.report('expression', site.at, `${quoted(name)} is not a single value.\n${this.setMisuse(name)}`);
  }

  private misuse(name: string): string | undefined {
    if (name === 'here' && this.room)
      return 'To test the present room, write in(room). "here" works in at() and put().';
    const own = this.functions.get(name);
    if (own && !this.registry.functions.has(name)) return `It is a function: write ${own.usage}.`;
    if (this.items.has(name)) return `It is an item: write has(${name}), give(${name}) or drop(${name}).`;
    if (this.achievements.has(name)) return UNREADABLE_ACHIEVEMENT;
    if (/^(?:yes|true)$/i.test(name)) return 'Write true, in small letters.';
    if (/^(?:no|false)$/i.test(name)) return 'Write false, in small letters.';
    return this.setMisuse(name);
  }

  /** A variable that is about to be written. */
  assignable(name: string, site: Spot): Target | undefined {
    const { slot, definition } = this.findValue(name, site) ?? {};
    if (!definition) return slot && { mention: { names: 'variable', name, site }, slot };
    const advice = 'Change the variables that it is made from instead.';
    return this.report(
      'expression',
      site.at,
      `${quoted(name)} names an expression, so it cannot be assigned.\n${advice}`,
    );
  }

  /** A variable that a bar can show. */
  bounded(name: string, site: Spot): Target | undefined {
    const { slot, definition } = this.findValue(name, site) ?? {};
    if (!slot && !definition) return undefined;
    if (slot && Number.isFinite(slot.min) && Number.isFinite(slot.max) && slot.min < slot.max)
      return { mention: { names: 'variable', name, site }, slot };
    const message = `A bar shows where a number stands between its bounds, so ${quoted(name)} needs a "min" and a greater "max".`;
    return this.report('expression', site.at, `${message}\nDeclare it as in: ${name}: {start: 50, min: 0, max: 100}`);
  }

  /** What a variable stands for. A named expression is read when it is first needed, so their order does not matter. */
  meaningOf(variable: DeclaredVariable, depth = 0): Expression | undefined {
    const { slot, definition } = variable;
    if (!this.values.has(variable)) {
      this.values.set(variable, 'being read');
      const defined = definition && this.reading(definition, () => this.operandIn(definition, { depth }));
      this.values.set(variable, slot ? valueIn(slot) : defined?.expression);
    }
    const value = this.values.get(variable);
    return value === 'being read' ? undefined : value;
  }

  variable(name: string, site: Site, depth: number): Expression | undefined {
    const variable = this.findValue(name, site);
    if (!variable) return undefined;
    if (this.values.get(variable) === 'being read')
      throw site.fault('expression', `${quoted(name)} is defined in terms of itself.\nBreak the circle.`);
    const { slot } = variable;
    const value = slot && this.isInMigration ? valueIn(unbounded(slot)) : this.meaningOf(variable, depth);
    if (!value) this.unread.push(name);
    return value && named('variable', name, site, value);
  }

  state(kind: 'has' | 'visits' | 'chosen', name: string, site: Site): Expression | undefined {
    if (kind === 'chosen') {
      // The choice may be written further down; `checkChoiceIds` settles it.
      this.idMentions.push({ name, site, scene: this.scene });
      return named('choice', name, site, valueIn(this.counter(name), 'boolean'));
    }
    const found = kind === 'has' ? this.findItem(name, site) : this.findScene(name, site);
    return (
      found && named(found.mention.names, name, site, kind === 'has' ? holding(found.slot, site) : valueIn(found.slot))
    );
  }

  naming(call: Naming): Expression | undefined {
    return testNaming(call, this);
  }

  private counter(id: string): Slot {
    return remembered(this.counters, id, () => addSlot(this.slots, 'chosen', id, 0));
  }

  /** A choice that an alias brings into several scenes is still one choice. */
  declareChoiceId(name: string, at: Location): Target {
    const first = this.choiceIds.get(name);
    if (!first) this.choiceIds.set(name, at);
    else if (first.file !== at.file || first.start !== at.start) this.duplicate('choice id', name, first, at);
    return { mention: { names: 'choice', name, site: { at } }, slot: this.counter(name) };
  }

  checkChoiceIds(skippedWords: ReadonlySet<string>): void {
    for (const { name, site, scene } of this.idMentions.splice(0)) {
      if (this.choiceIds.has(name) || skippedWords.has(name)) continue;
      this.scene = scene;
      this.unknown('choice id', name, this.choiceIds.keys(), site.at, 'A choice gets one from its "id" key.');
    }
    this.scene = undefined;
  }
}
