// Lays a story out as files: a scene for each knot, stitch or label, in the file and the order in which it was written.
import { appendTo, entryAt, remembered } from '../../base/maps.js';
import type { Location, SourceFile } from '../../base/source.js';
import { type Node, nodeOf, onward, reachable, termsOf } from '../flow/graph.js';
import { type Cell, forEachPart, literal, type Named } from '../flow/terms.js';
import { type Beat, BeatWriter, blankBeat } from './beats.js';
import { type Draft, type Fields, list, mapping, oneOrList, table } from './draft.js';
import { Expressions } from './expressions.js';
import type { Lowered } from './lowered.js';
import { Names } from './names.js';
import { fallInto, type Item, structure } from './structure.js';

export interface DraftFile {
  readonly name: string;
  readonly source: SourceFile;
  readonly root: Draft;
}

type Entry = readonly [name: string, draft: Draft];

const isScene = (node: Node): boolean => node.kind === 'label' && node.label.isScene;
const inOrder = (entries: readonly Entry[]): Entry[] => entries.toSorted(([, a], [, b]) => a.at.start - b.at.start);

class StoryWriter {
  private readonly expressions: Expressions;
  private readonly writer: BeatWriter;
  private readonly blocks: Map<Node, Item[]>;
  /** Each scene, with the anchors that are its beats. */
  private readonly scenes = new Map<Node, Node[]>();
  private readonly ownEndings = new Set<Node>();
  private start: Node;
  private sharedEnding: Named | undefined;

  constructor(
    private readonly story: Lowered,
    nodes: ReadonlySet<Node>,
    private readonly isPlayed: boolean,
  ) {
    this.expressions = new Expressions(isPlayed);
    const { roots, declared } = story.builder;
    const counted = new Set<Named>();
    for (const term of [...nodes].flatMap(termsOf))
      forEachPart(term, (part) => 'subject' in part && counted.add(part.subject));
    const named = [...nodes].flatMap((node) => {
      if (node.kind === 'call') return node.entry;
      return node.kind === 'label' && (node.label.isScene || counted.has(node.label)) ? node : [];
    });
    this.blocks = structure(nodes, [...roots, ...named]);
    this.start = entryAt(roots, 0);
    const [first] = this.blocks.get(this.start) ?? [];
    if (
      first?.kind === 'goto' &&
      isScene(first.node) &&
      ![...nodes].some((node) => onward(node).includes(this.start))
    ) {
      this.blocks.delete(this.start);
      this.start = first.node;
    }
    const ids = [...nodes].flatMap((node) => (node.kind === 'menu' ? node.options.map(({ id }) => id) : []));
    const written = new Set<Named>(ids.filter((id) => id.isAuthors || counted.has(id)));
    this.expressions.choices.claim(written);
    this.expressions.variables.claim(declared.map((cell) => cell.set ?? cell));
    this.expressions.scenes.claim([...this.blocks.keys()].flatMap((node) => (node.kind === 'label' ? node.label : [])));
    this.writer = new BeatWriter({
      expressions: this.expressions,
      nameOf: (place) => this.nameOf(place),
      ending: (node) => this.ending(node),
      hasId: (id) => written.has(id),
    });
    this.arrange();
    this.chooseEndings();
  }

  private readonly unnamed = new Map<Node, Named>();

  private nameOf(place: Node, wishes?: readonly string[]): string {
    const named =
      place.kind === 'label' ? place.label : remembered(this.unnamed, place, () => ({ names: [], at: place.at }));
    return this.expressions.scenes.of(named, named.names.length > 0 ? named.names : wishes);
  }

  /** An anchor belongs to the scene that stands last before it. */
  private arrange(): void {
    const { files } = this.story;
    const anchors = [...this.blocks.keys()].sort(
      (a, b) =>
        files.indexOf(a.at.file) - files.indexOf(b.at.file) ||
        a.at.start - b.at.start ||
        Number(isScene(b)) - Number(isScene(a)),
    );
    let scene: Node | undefined;
    for (const anchor of anchors) {
      if (!scene || isScene(anchor) || scene.at.file !== anchor.at.file) scene = anchor;
      appendTo(this.scenes, scene, anchor);
      this.nameOf(anchor, [this.nameOf(scene)]);
    }
  }

  /**
   * A scene that only tells and ends is an ending of its own. Every other end shares one, since an ending that no play
   * reaches is an error. If only implied ends would lead to that one, all share it.
   */
  private chooseEndings(): void {
    for (const [scene, { length }] of this.scenes) {
      const items = this.blocks.get(scene) ?? [];
      const last = items.at(-1);
      const isTold = items.every(({ kind, node }) => kind !== 'menu' && node.kind !== 'input');
      if (length === 1 && isTold && last?.kind === 'stop' && last.node.kind === 'end' && !last.node.isImplied) {
        const own = nodeOf({ kind: 'end' }, last.node.at);
        items.splice(-1, 1, { kind: 'stop', node: own });
        this.ownEndings.add(own);
      }
    }
    const live = reachable(this.story.builder.roots.slice(0, 1));
    const stops = (items: readonly Item[]): Node[] =>
      items.flatMap((item) => {
        if (item.kind === 'if') return stops([...item.yes, ...item.no]);
        return item.kind === 'menu' ? stops(item.arms.flat()) : item.kind === 'stop' ? item.node : [];
      });
    const shared = stops([...this.blocks.values()].flat()).filter(
      (node) => (node.kind === 'end' || node.kind === 'unsupported') && !this.ownEndings.has(node),
    );
    const written = shared.find((node) => node.kind === 'end' && !node.isImplied && live.has(node));
    if (shared.length > 0 && !written) this.ownEndings.clear();
    this.sharedEnding = written && { names: ['the_end'], at: written.at };
  }

  private ending(node: Node): Fields {
    if (this.ownEndings.has(node)) return { ending: 'neutral' };
    this.sharedEnding ??= { names: ['the_end'], at: node.at };
    return { goto: { at: node.at, value: this.expressions.scenes.of(this.sharedEnding) } };
  }

  private scene(anchors: readonly Node[]): Draft {
    const beats = anchors.flatMap((anchor, index): Beat[] => {
      const [items, next] = [this.blocks.get(anchor) ?? [], anchors[index + 1]];
      if (next) fallInto(next, items);
      const [first, ...others] = this.writer.beats(items);
      const id = index > 0 ? { at: anchor.at, value: this.nameOf(anchor) } : undefined;
      // A problem with a question stands at its beat, and one with a scene at its name.
      const isApart =
        !first || first.test || (first.call && others.length + anchors.length > 1) || (this.isPlayed && first.question);
      const head = { ...(isApart ? blankBeat(anchor.at) : first), id, at: anchor.at };
      return [head, ...(isApart && first ? [first] : []), ...others];
    });
    const head = entryAt(beats, 0);
    const standsAlone = beats.length === 1 || !(head.exit || head.call);
    const isScenes =
      standsAlone && Object.keys(head.marks).length === 0 && !head.exit?.fail && !(head.call && !head.exit);
    const own = isScenes ? { ...head, rest: beats.slice(1) } : { ...blankBeat(head.at), rest: beats };
    return mapping(head.at, this.writer.fields(own));
  }

  private variable({ at, start, min, max, isConstant }: Cell): Draft {
    if (isConstant)
      return mapping(at, {
        is: typeof start === 'string' || this.isPlayed ? this.expressions.write(literal(start)) : start,
      });
    return min === undefined && max === undefined ? { at, value: start } : mapping(at, { start, min, max });
  }

  private variables(): Entry[] {
    const { expressions } = this;
    for (const cell of this.story.builder.declared) expressions.nameOf(cell);
    const sets = new Map<Named, Cell[]>();
    for (const cell of expressions.cells) if (cell.set) appendTo(sets, cell.set, cell);
    const membersOf = (set: Named, cells: readonly Cell[]): Draft | undefined =>
      list(
        cells
          .toSorted((a, b) => a.at.start - b.at.start)
          .map((cell) => ({ at: set.at, value: expressions.memberOf(set, cell) })),
      );
    return [
      ...[...expressions.cells]
        .filter(({ set }) => !set)
        .map((cell): Entry => [expressions.nameOf(cell), this.variable(cell)]),
      ...[...sets].map(
        ([set, cells]): Entry => [
          expressions.variables.of(set),
          mapping(set.at, {
            members: membersOf(set, cells),
            start: membersOf(
              set,
              cells.filter(({ start }) => start),
            ),
          }),
        ],
      ),
    ];
  }

  files(): DraftFile[] {
    const { expressions, story } = this;
    const scenes = [...this.scenes].map(([scene, anchors]): Entry => [this.nameOf(scene), this.scene(anchors)]);
    const { sharedEnding } = this;
    if (sharedEnding)
      scenes.push([expressions.scenes.of(sharedEnding), mapping(sharedEnding.at, { ending: 'neutral' })]);
    const screens = story.screens.map(
      ({ name, title, at, items, unsupported }): Entry => [
        name,
        mapping(at, { title, unsupported, text: oneOrList(items.map((item) => this.writer.paragraph(item))) ?? '' }),
      ],
    );
    const rules = story.rules.map(({ at, holds }): Draft => ({ at, value: expressions.write(holds) }));
    const formulas: Entry[] = [];
    for (const formula of expressions.formulas)
      formulas.push([expressions.signature(formula), { at: formula.at, value: expressions.write(formula.body) }]);
    const variables = this.variables();
    const [main, ...others] = story.files;
    const partOf = (file: SourceFile | undefined): Fields => {
      const isHere = ({ at }: { at: Location }): boolean => at.file === file;
      const own = (entries: readonly Entry[]): Entry[] => entries.filter(([, draft]) => isHere(draft));
      return {
        vars: table(inOrder(own(variables))),
        functions: table(inOrder(own(formulas))),
        always: list(rules.filter(isHere)),
        achievements: table(own(story.achievements)),
        screens: table(own(screens)),
        scenes: table(own(scenes)),
      };
    };
    const stems = new Names((name) => name.toLowerCase(), ['story']);
    const parts = others
      .map((source) => ({ source, root: mapping({ file: source, start: 0, end: 0 }, partOf(source)) }))
      .filter(({ root }) => root.value.size > 0)
      .map(
        (part): DraftFile => ({
          ...part,
          name: `${stems.of({ names: [stemOf(part.source)], at: part.root.at })}.yaml`,
        }),
      );
    const { start } = this;
    const { at } = entryAt(story.builder.roots, 0);
    const include = list(parts.map(({ name }) => ({ at, value: name })));
    const root = mapping(at, { ...story.heading, start: this.nameOf(start), include, ...partOf(main) });
    return [{ name: 'story.yaml', source: main ?? at.file, root }, ...parts];
  }
}

/** A release's files are named like `v1:gate.ink`. */
export const stemOf = ({ name }: SourceFile): string => name.replace(/^.*[\\/:]/, '').replace(/\.\w+$/, '');

export const draftStory = (story: Lowered, nodes: ReadonlySet<Node>, isPlayed: boolean): DraftFile[] =>
  new StoryWriter(story, nodes, isPlayed).files();
