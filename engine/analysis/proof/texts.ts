// Where each piece of an author's text can be shown, and what must hold there.

import { entryAt, remembered } from '../../base/maps.js';
import { locationKey, type Snippet } from '../../base/source.js';
import { arithmetic, denial, equalities, orders } from '../../expr/operators.js';
import { Site } from '../../expr/site.js';
import { applied, type Expression, literal, logic, valueIn } from '../../expr/tree.js';
import { type CompiledStory, isWaiting, type Node, type Passage } from '../../story/model.js';
import { partsOfPassage } from '../reduce/formulas.js';

/** By node: the test that must hold there, if there is one. At a node that waits, it is looked at or opened by the player. */
export type Sites = Map<Node, Expression | undefined>;

/** Paragraphs that are always shown together. One that aliases bring into several places is there once. */
export interface Stretch {
  readonly paragraphs: readonly Snippet[];
  readonly sites: Sites;
  /** What picks it out: a route or step that runs, an `if`, an `else`, or a count of showings. */
  readonly reason: 'step' | 'if' | 'else' | 'count';
  /** The stretch that it lies within, which is shown whenever this one is. */
  readonly outer: Stretch | undefined;
  /** It follows at once on some scene, choice or other text, and so is no question of its own. */
  isImplied: boolean;
}

function ownParagraphs(passage: Passage): Snippet[] {
  if (passage.kind === 'list') return passage.parts.flatMap(ownParagraphs);
  if (passage.kind === 'random') return passage.entries.flatMap(ownParagraphs);
  const isWritten =
    passage.kind === 'paragraph' && !passage.template.isOwn && passage.template.snippet.text.trim() !== '';
  return isWritten ? [passage.template.snippet] : [];
}

/** Whether some part of it is shown only at times. */
const isConditional = (passage: Passage): boolean =>
  passage.kind === 'list' || passage.kind === 'random'
    ? partsOfPassage(passage).some(isConditional)
    : partsOfPassage(passage).length > 0;

/** Where play goes on from a node whatever the state, passing over any steps that an `if` guards. */
function surelyAfter(node: Node): Node | undefined {
  if (node.kind === 'branch') {
    let next: Node | undefined = node.rejoins ? node.no : undefined;
    while (next && next.guard !== node.guard) next = surelyAfter(next);
    return next;
  }
  return node.kind !== 'call' && 'next' in node ? node.next : undefined;
}

/** The `say` nodes that are sure to run once some scene, choice or other `say` does. */
function impliedSays({ nodes }: CompiledStory): Uint8Array {
  const [isPassed, isImplied] = [new Uint8Array(nodes.length), new Uint8Array(nodes.length)];
  const follow = (first: Node | undefined): void => {
    for (let node = first; node && !isPassed[node.id]; node = surelyAfter(node))
      isPassed[node.id] = isImplied[node.id] = 1;
  };
  for (const node of nodes) {
    if (node.kind === 'menu') for (const { next } of node.choices) follow(next);
    if (node.kind === 'enter' && node.scene?.entry === node) follow(node);
    if (node.kind === 'say' && ownParagraphs(node.passage).length > 0) follow(node.next);
  }
  return isImplied;
}

class Collector {
  readonly stretches = new Map<string, Stretch>();

  constructor(private readonly story: CompiledStory) {}

  /** That an entry of a `sequence` or a `cycle` is the one shown, as `entryOf` has it. */
  private isEntry(
    { kind, counter, entries }: Extract<Passage, { entries: unknown }>,
    index: number,
    site: Site,
  ): Expression {
    const count = valueIn(entryAt(this.story.slots, counter));
    const compared = (left: Expression, sign: '==' | '<=' | '>=', right: number): Expression =>
      applied(sign === '==' ? equalities.number[sign] : orders[sign], [left, literal(right)], site);
    if (kind === 'sequence' && index > 0) return compared(count, index === entries.length - 1 ? '>=' : '==', index + 1);
    if (kind === 'sequence') return entries.length > 1 ? compared(count, '<=', 1) : literal(true);
    const turn = compared(
      applied(arithmetic['%'], [count, literal(entries.length)], site),
      '==',
      (index + 1) % entries.length,
    );
    return index === 0
      ? logic('or', compared(count, '<=', 1), turn, site)
      : logic('and', compared(count, '>=', 2), turn, site);
  }

  add(
    passage: Passage,
    nodes: readonly Node[],
    test: Expression | undefined,
    reason: Stretch['reason'],
    outer?: Stretch,
  ): Stretch | undefined {
    const site = Site.of(entryAt(nodes, 0).at);
    const paragraphs = ownParagraphs(passage);
    const [first] = paragraphs;
    const make = (): Stretch => ({ paragraphs, sites: new Map(), reason, outer, isImplied: false });
    const stretch = first && remembered(this.stretches, locationKey(first.at), make);
    for (const node of stretch ? nodes : []) {
      const known = stretch?.sites.get(node);
      stretch?.sites.set(node, stretch.sites.has(node) ? known && test && logic('or', known, test, site) : test);
    }
    const within = (part: Passage, own: Expression, why: Stretch['reason']): unknown =>
      this.add(part, nodes, test ? logic('and', test, own, site) : own, why, stretch ?? outer);
    const visit = (part: Passage): void => {
      if (part.kind === 'if') {
        within(part.yes, part.condition.tree, 'if');
        within(part.no, applied(denial, [part.condition.tree], site), 'else');
      } else if (part.kind === 'sequence' || part.kind === 'cycle')
        for (const [index, entry] of part.entries.entries()) within(entry, this.isEntry(part, index, site), 'count');
      else for (const inner of partsOfPassage(part)) visit(inner);
    };
    visit(passage);
    return stretch;
  }
}

/** With `isWhole`, even the text that is plainly shown wherever its scene or choice is. */
export function stretchesOf(story: CompiledStory, isWhole = false): Stretch[] {
  const collector = new Collector(story);
  const isImplied = impliedSays(story);
  const plain: Passage[] = [];
  for (const node of story.nodes) {
    if (node.kind !== 'say') continue;
    const isPlain = isImplied[node.id] && !isWhole && !isConditional(node.passage);
    const stretch = isPlain ? undefined : collector.add(node.passage, [node], undefined, 'step');
    if (isPlain) plain.push(node.passage);
    else if (stretch && isImplied[node.id]) stretch.isImplied = true;
  }
  const waiting = story.nodes.filter(isWaiting);
  const again = [
    ...waiting.filter(({ recap }) => isConditional(recap)).map((node) => [node.recap, [node]] as const),
    ...(waiting.length > 0 ? story.screens.map(({ passage }) => [passage, waiting] as const) : []),
  ];
  for (const [passage, nodes] of again) {
    const stretch = collector.add(passage, nodes, undefined, 'step');
    // A screen is there to be opened.
    if (stretch && nodes === waiting) stretch.isImplied = true;
  }
  // An alias may bring the same text to a place where it is plainly shown.
  const { stretches } = collector;
  const starts = new Set([...stretches.values()].map(({ paragraphs }) => paragraphs[0]?.at.start));
  for (const { at } of starts.size > 0 ? plain.flatMap(ownParagraphs) : []) {
    const twin = starts.has(at.start) ? stretches.get(locationKey(at)) : undefined;
    if (twin) twin.isImplied = true;
  }
  return [...stretches.values()];
}
