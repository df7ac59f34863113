// Reads a file as it stands while it is being typed. Loading a story says what is wrong with it; this never complains,
// and keeps every key and value that it can make out, each with its place in the format.

import { isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { marginOf, normalised } from '../base/decoding.js';
import { remembered } from '../base/maps.js';
import { faultOf } from '../base/problem.js';
import { SourceFile } from '../base/source.js';
import { canonical } from '../base/values.js';
import { type Parsed, parseYaml } from '../yaml/parse.js';
import type { FileKind, Meaning, Shape } from '../yaml/shape.js';
import { KeyPath, typedText } from './key-path.js';
import { type Piece, piecesOf, withoutStrayLines } from './pieces.js';

/** A key or a value. Its offsets take in any quotes. */
export interface Written {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** For a key, the place of its value. */
  readonly place: KeyPath;
  readonly isKey: boolean;
  readonly meaning: Meaning;
  /** For a key, its value and the offset past that. */
  readonly value?: ParsedNode | null;
  readonly valueEnd: number;
  /** Met again through an alias, in another place. */
  readonly isAliased: boolean;
}

class Walk {
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly visited = new Map<ParsedNode, Set<Shape | string | undefined>>();

  constructor(
    private readonly found: Written[],
    private readonly shift: number,
  ) {}

  node(node: ParsedNode | null, place: KeyPath, isAliased = false): void {
    if (!node) return;
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      if (anchored) this.node(anchored, place, true);
      return;
    }
    if (node.anchor) {
      if (!isAliased) this.anchors.set(node.anchor, node);
      // Once for each kind of place, however many aliases lead here. A variable's parts belong to that variable.
      const kind = place.trail.startsWith('vars.') ? place.owner : place.shape;
      const kinds = remembered(this.visited, node, () => new Set());
      if (kinds.has(kind)) return;
      kinds.add(kind);
    }
    if (isScalar(node)) this.scalar(node, place, isAliased);
    else if (isMap(node)) this.mapping(node, place, isAliased);
    else for (const item of node.items) this.node(item, place.entry(), isAliased);
  }

  private mapping(mapping: YAMLMap.Parsed, place: KeyPath, isAliased: boolean): void {
    for (const { key, value } of mapping.items) {
      if (!isScalar(key)) continue;
      const inner = key.source === '<<' ? place : place.under(canonical(typedText(key)), mapping);
      if (key.anchor && !isAliased) this.anchors.set(key.anchor, key);
      if (inner !== place) this.scalar(key, inner, isAliased, { value });
      this.node(value, inner, isAliased);
    }
  }

  private scalar(node: Scalar.Parsed, place: KeyPath, isAliased: boolean, pair?: { value: ParsedNode | null }): void {
    const [start, end] = [node.range[0] + this.shift, node.range[1] + this.shift];
    const value = pair?.value;
    const valueEnd = value ? value.range[1] + this.shift : end;
    const [isKey, meaning] = pair ? [true, place.keyMeaning] : [false, place.meaning];
    this.found.push({ text: typedText(node), start, end, place, isKey, meaning, value, valueEnd, isAliased });
  }
}

function parsed(text: string): Parsed | undefined {
  try {
    return parseYaml(new SourceFile('', text));
  } catch (thrown) {
    faultOf(thrown);
    return undefined;
  }
}

export class Outline {
  readonly file: SourceFile;
  /** What an editor adds to a column of the first line. */
  readonly margin: number;
  private whole: { written: Written[]; isSound: boolean } | undefined;

  constructor(
    name: string,
    text: string,
    readonly kind: FileKind,
  ) {
    this.file = new SourceFile(name, normalised(text));
    this.margin = marginOf(text);
  }

  /** Every key and value, in written order but for those that aliases repeat. */
  get written(): readonly Written[] {
    return this.read().written;
  }

  /** False when YAML cannot read it, so that some of it may have been missed. */
  get isSound(): boolean {
    return this.read().isSound;
  }

  private read(): { written: Written[]; isSound: boolean } {
    if (this.whole) return this.whole;
    const { text } = this.file;
    const all = parsed(text);
    const isSound = all?.slips.length === 0;
    const written: Written[] = [];
    if (isSound) for (const { contents } of all.documents) new Walk(written, 0).node(contents, KeyPath.root(this.kind));
    else if (all) for (const piece of piecesOf(text)) this.readPiece(piece, text, written);
    this.whole = { written, isSound };
    return this.whole;
  }

  private readPiece({ start, end, section }: Piece, text: string, found: Written[]): Written[] {
    const root = KeyPath.root(this.kind);
    const source = text.slice(start, end);
    let { documents = [], slips = [] } = parsed(source) ?? {};
    if (slips.length > 0) documents = parsed(withoutStrayLines(source))?.documents ?? [];
    for (const { contents } of documents)
      new Walk(found, start).node(contents, section === undefined ? root : root.under(section));
    return found;
  }

  /** What would stand around an offset if `typed` were put there. Only that piece of the file is read. */
  withTyped(offset: number, typed: string): { text: string; written: Written[] } {
    const text = this.file.text.slice(0, offset) + typed + this.file.text.slice(offset);
    const piece = piecesOf(text).find(({ end }) => offset < end);
    return { text, written: piece ? this.readPiece(piece, text, []) : [] };
  }

  /** Where a top-level key starts a line. Undefined if the layout is unusual, so that only reading it all can tell. */
  private lineOfTop(key: string): number | undefined {
    const { text } = this.file;
    if (!text.includes(key)) return -1;
    const start = text.search(new RegExp(`^["']?${key}["']?[ \\t]*:`, 'm'));
    return start >= 0 || /^["']?[\w-]+["']?:/m.test(text) ? start : undefined;
  }

  hasTop(key: string): boolean {
    const start = this.lineOfTop(key);
    return start === undefined ? this.top(key).length > 0 : start >= 0;
  }

  /** A top-level key and its values. In a file of the usual layout, the rest is not read. */
  top(key: string): Written[] {
    const { text } = this.file;
    const start = this.lineOfTop(key);
    if (start === -1) return [];
    const length = text.slice(start).search(/\n[^\s#\]-]|$/);
    const piece = start === undefined ? undefined : { start, end: start + length, section: undefined };
    return (piece ? this.readPiece(piece, text, []) : this.written).filter(({ place }) => place.trail === key);
  }
}
