import { appendTo } from '../base/maps.js';
import { clip, oneLine, printable } from '../base/wording.js';
import { type Choice, isFollowUp, type Node, successors } from '../story/model.js';

export interface MapLink {
  readonly from: string;
  readonly to: string;
  readonly lines: readonly string[];
  readonly kind: 'open' | 'guarded' | 'call' | 'dead';
}

/** What a drawing calls the scene that play enters at this node. */
export const sceneId = (entry: Node): string => `s${entry.id}`;

/** A way from one scene to the next. */
interface Way {
  readonly label: string;
  readonly kind: MapLink['kind'];
}

const LABEL_LENGTH = 26;
const KINDS: readonly MapLink['kind'][] = ['call', 'open', 'guarded', 'dead'];

const short = (text: string): string => printable(clip(oneLine(text), LABEL_LENGTH));

const stricter = (a: Way['kind'], b: Way['kind']): Way['kind'] => (KINDS.indexOf(a) > KINDS.indexOf(b) ? a : b);

/** What a tracing of links needs to know of the choices that it meets. */
interface Tracing {
  isDead(choice: Choice): boolean;
  /** The choices that every room has are drawn once, from a box of their own, and all others from their scene. */
  readonly isShared: boolean;
}

/** Each way on from a node, with the label and the guard that it has gathered. */
function waysFrom(node: Node, way: Way, { isDead, isShared }: Tracing): [Node | undefined, Way][] {
  const guardedAs = (label: string): Way => ({ label: way.label || label, kind: stricter(way.kind, 'guarded') });
  switch (node.kind) {
    case 'menu':
      return [
        ...node.choices
          .filter((choice) => choice.isShared === isShared && !choice.deck)
          .map((choice): [Node, Way] => {
            const kind = isDead(choice) ? 'dead' : choice.condition || choice.locked ? 'guarded' : 'open';
            return [choice.next, { label: short(choice.label.snippet.text), kind: stricter(way.kind, kind) }];
          }),
        [isShared && !isFollowUp(node) ? undefined : node.otherwise, guardedAs('otherwise')],
        [isShared ? undefined : node.invalid, guardedAs('invalid answer')],
      ];
    case 'draw':
      return [];
    case 'game':
      return [...node.outcomes].map(([outcome, next]) => [
        next,
        { ...way, label: new Set(node.outcomes.values()).size > 1 ? outcome : '' },
      ]);
    case 'call':
      return [
        [node.place && node.entry, { ...way, kind: way.kind === 'dead' ? 'dead' : 'call' }],
        [node.next, way],
      ];
    case 'branch':
      if (node.rejoins || node.yes === node.no) return [[node.no, way]];
      return [
        [node.yes, guardedAs(short(`if ${node.source}`))],
        [node.no, way],
      ];
    case 'enter':
    case 'count':
    case 'assign':
    case 'say':
    case 'input':
    case 'end':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return successors(node).map((next) => [next, way]);
  }
}

/** The decks that a node leads to, each with what it does there. */
function decksAt(node: Node, { isShared }: Tracing): [deck: string, label: string][] {
  if (node.kind === 'draw') return [[node.deck, 'draw']];
  if (node.kind !== 'menu') return [];
  return node.choices.flatMap((choice) =>
    choice.deck && choice.isShared === isShared ? [[choice.deck, 'offer']] : [],
  );
}

export function linksFrom(
  from: string,
  starts: readonly Node[],
  deckIds: ReadonlyMap<string, string>,
  tracing: Tracing,
): MapLink[] {
  const ways = new Map<string, Way[]>();
  const seen = new Set<string>();
  const pending = starts.map((start): [Node | undefined, Way] => [start, { label: '', kind: 'open' }]);
  for (const [node, way] of pending) {
    const key = node?.kind === 'menu' ? `${node.id}` : `${node?.id} ${way.kind} ${way.label}`;
    if (!node || seen.has(key)) continue;
    seen.add(key);
    for (const [deck, label] of decksAt(node, tracing))
      appendTo(ways, deckIds.get(deck) ?? '', { ...way, label: way.label || label });
    if (node.kind === 'enter') appendTo(ways, sceneId(node.scene?.entry ?? node), way);
    else for (const next of waysFrom(node, way, tracing)) pending.push(next);
  }
  return [...ways].flatMap(([to, all]) =>
    KINDS.flatMap((kind) => {
      const labels = [...new Set(all.filter((way) => way.kind === kind).map((way) => way.label))];
      const shown = labels.filter((label) => label !== '').map((label) => (kind === 'dead' ? `✗ ${label}` : label));
      const lines = shown.length > 3 ? [...shown.slice(0, 2), `and ${shown.length - 2} more`] : shown;
      return labels.length > 0 ? [{ from, to, lines, kind }] : [];
    }),
  );
}
