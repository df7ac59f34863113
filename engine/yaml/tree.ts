import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { isRecord } from '../base/json.js';
import { limits } from '../base/limits.js';
import { Fault, type ProblemList } from '../base/problem.js';
import { describeLocation, type Location } from '../base/source.js';
import { canonical, isValue } from '../base/values.js';
import { grouped, quoted } from '../base/wording.js';
import type { Key, Mark, YamlDocument } from './document.js';
import { LostQuotes } from './lost-quotes.js';
import { type Context, Pitfalls } from './pitfalls.js';
import { roleOf } from './roles.js';
import { type Shape, shapeOfFile, usualShapeOf } from './shape.js';

interface Built {
  readonly value: unknown;
  readonly start: number;
  readonly end: number;
  readonly broken: boolean;
}

interface Anchored {
  built?: Built;
  /** Its size and height with aliases written out. */
  values: number;
  characters: number;
  height: number;
}

/** A mapping inherits from this, so that any name can be a key. With no prototype at all, V8 would make it a hash table. */
const NOTHING: object = Object.freeze(Object.create(null));

const contextOf = (shape: Shape | undefined, inFlow: boolean): Context => ({ shape, role: roleOf(shape), inFlow });

/** What aliases have added so far, over all of a story's files. */
export class AliasBudget {
  values = 0;
  characters = 0;
}

/** Turns YAML's nodes into plain data and marks. An alias shares its anchor's data, so it costs nothing here. */
export class TreeBuilder {
  private readonly pitfalls: Pitfalls;
  private readonly lostQuotes: LostQuotes;
  private readonly anchors = new Map<string, Anchored>();
  private readonly unusedAnchors = new Map<Anchored, () => Fault>();
  private values = 0;
  private characters = 0;
  private deepest = 0;

  constructor(
    private readonly doc: YamlDocument,
    private readonly problems: ProblemList,
    private readonly aliased: AliasBudget,
  ) {
    this.pitfalls = new Pitfalls(doc.file);
    this.lostQuotes = new LostQuotes(doc.file);
  }

  build(root: ParsedNode): void {
    this.doc.root = this.node(root, contextOf(shapeOfFile('story'), false), 0).value;
    for (const fault of this.unusedAnchors.values()) this.report(fault());
    for (const fault of this.lostQuotes.faults()) {
      this.doc.pitfalls.push(fault);
      this.report(fault);
    }
  }

  private report(fault: Fault): void {
    this.problems.addFault(fault);
  }

  private at(node: ParsedNode): Location {
    return { file: this.doc.file, start: node.range[0], end: node.range[1] };
  }

  private setAside(node: ParsedNode, fault: Fault): Built {
    this.report(fault);
    this.doc.skipped.push(this.doc.file.text.slice(Math.min(fault.at.start, node.range[0]), node.range[2]));
    return { value: '', start: node.range[0], end: node.range[1], broken: true };
  }

  private node(node: ParsedNode, context: Context, depth: number): Built {
    if (isAlias(node)) return this.alias(node, depth);
    if (!node.anchor) return this.content(node, context, depth);
    const anchored: Anchored = { values: this.values, characters: this.characters, height: 0 };
    this.anchors.set(node.anchor, anchored);
    if (isScalar(node)) this.unusedAnchors.set(anchored, () => this.pitfalls.unusedAnchor(node, context));
    const outerDeepest = this.deepest;
    this.deepest = depth;
    anchored.built = this.content(node, context, depth);
    anchored.values = this.values - anchored.values;
    anchored.characters = this.characters - anchored.characters;
    anchored.height = this.deepest - depth;
    this.deepest = Math.max(this.deepest, outerDeepest);
    return anchored.built;
  }

  private alias(node: Alias.Parsed, depth: number): Built {
    const anchored = this.anchors.get(node.source);
    if (!anchored) return this.setAside(node, this.pitfalls.unknownAlias(node, this.anchors.keys()));
    const refuse = (message: string): never => {
      throw new Fault('limit', message, this.at(node));
    };
    const built =
      anchored.built ??
      refuse(
        `The alias "*${node.source}" is inside the part that it stands for, so it never ends.\nUse "goto" to repeat.`,
      );
    this.unusedAnchors.delete(anchored);
    this.values += anchored.values;
    this.characters += anchored.characters;
    this.aliased.values += anchored.values;
    this.aliased.characters += anchored.characters;
    this.deepest = Math.max(this.deepest, depth + anchored.height);
    if (this.aliased.values > limits.aliasedValues || this.aliased.characters > limits.aliasedCharacters) {
      const limit = `${grouped(limits.aliasedValues)} values or ${grouped(limits.aliasedCharacters)} characters`;
      refuse(`Written out, the aliases pass the limit of ${limit}.\nMake the shared part a scene, and "call" it.`);
    }
    if (this.deepest > limits.yamlDepth)
      refuse(`Written out, this nests past the limit of ${limits.yamlDepth} levels.`);
    return built;
  }

  private content(node: Exclude<ParsedNode, Alias.Parsed>, context: Context, depth: number): Built {
    this.values++;
    this.deepest = Math.max(this.deepest, depth);
    const pitfall = this.pitfalls.find(node, context);
    if (pitfall) this.doc.pitfalls.push(pitfall);
    if (pitfall?.code === 'split-text') this.report(pitfall);
    else if (pitfall) return this.setAside(node, pitfall);
    if (isScalar(node)) this.lostQuotes.note(node, context);
    let value: unknown;
    if (isScalar(node)) value = this.scalar(node);
    else if (isMap(node)) value = this.mapping(node, context, depth + 1);
    else value = this.list(node, context, depth + 1);
    return { value, start: node.range[0], end: node.range[1], broken: false };
  }

  /** `null`, `~` and `.inf` count as typed; only an absent value is null. */
  private scalar({ value, source }: Scalar.Parsed): unknown {
    this.characters += source.length;
    if (isValue(value)) return value;
    return source === '' ? null : source;
  }

  private mark({ start, end, broken }: Built, keyStart: number, keyEnd: number): Mark {
    return { file: this.doc.file, start, end, keyStart, keyEnd, broken };
  }

  private list(node: YAMLSeq.Parsed, context: Context, depth: number): unknown[] {
    const inner = contextOf(context.shape?.entry(), context.inFlow || node.flow === true);
    const marks = new Map<Key, Mark>();
    const list = node.items.map((item, index) => {
      const built = this.node(item, inner, depth);
      marks.set(index, this.mark(built, item.range[0], item.range[1]));
      return built.value;
    });
    this.doc.marks.set(list, marks);
    return list;
  }

  private mapping(node: YAMLMap.Parsed, context: Context, depth: number): object {
    const mapping: Record<string, unknown> = Object.create(NOTHING);
    const marks = new Map<Key, Mark>();
    this.doc.marks.set(mapping, marks);
    const inFlow = context.inFlow || node.flow === true;
    const merged: unknown[] = [];
    for (const pair of node.items) {
      const key = this.key(pair.key);
      if (key === undefined) continue;
      const { 0: keyStart, 1: keyEnd } = pair.key.range;
      const shape = key === '<<' ? context.shape : (context.shape?.under(key) ?? usualShapeOf(key));
      const built = pair.value
        ? this.node(pair.value, contextOf(shape, inFlow), depth)
        : { value: null, start: keyStart, end: keyEnd, broken: false };
      const first = marks.get(key);
      if (key === '<<' && typeof built.value === 'object') merged.push(built.value);
      else if (first) this.duplicate(key, pair.key, first, built);
      else {
        mapping[key] = built.value;
        marks.set(key, this.mark(built, keyStart, keyEnd));
      }
    }
    for (const source of merged.length > 0 ? merged.flat().filter(isRecord) : []) {
      for (const [key, mark] of this.doc.marks.get(source) ?? []) {
        if (marks.has(key)) continue;
        mapping[key] = source[key];
        marks.set(key, mark);
      }
    }
    return mapping;
  }

  private key(node: ParsedNode): string | undefined {
    if (isScalar(node) && !node.tag) {
      if (node.anchor) this.node(node, contextOf(undefined, true), 0);
      return canonical(node.source);
    }
    const advice = 'Write a plain name before the colon. If this is text, put all of it in quotes.';
    this.problems.add('yaml', this.at(node), `YAML reads this as a key, but it is not a name.\n${advice}`);
    return undefined;
  }

  private duplicate(key: string, node: ParsedNode, first: Mark, { start, end }: Built): void {
    const where = describeLocation({ ...first, start: first.keyStart });
    const advice = 'Rename one, or merge them. If this starts a new list entry, it needs a dash.';
    const here = describeLocation(this.at(node));
    this.problems.add(
      'duplicate',
      this.at(node),
      `${quoted(key)} is defined twice: at ${where} and at ${here}.\n${advice}`,
    );
    this.doc.skipped.push(this.doc.file.text.slice(start, end));
  }
}
