import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { locationKey } from '../../base/source.js';
import {
  type Choice,
  type CompiledStory,
  type MenuNode,
  type Node,
  type Scene,
  successors,
} from '../../story/model.js';
import type { Achievement } from '../../story/tree.js';
import { reachableFrom } from '../reduce/flow.js';

/** Something that some play ought to reach. It is reached once any of its nodes has run. */
export type Target = { readonly nodes: Node[] } & (
  | { readonly kind: 'scene'; readonly scene: Scene }
  | { readonly kind: 'achievement'; readonly achievement: Achievement }
  /** A choice that aliases bring into several scenes is one target. */
  | { readonly kind: 'choice'; readonly first: Choice; readonly menus: MenuNode[] }
);

type ChoiceTarget = Extract<Target, { kind: 'choice' }>;

interface Knowledge {
  readonly isReached: Uint8Array;
  readonly isRuledOut: Uint8Array;
}

/** `unasked` is a choice whose question no play comes to. */
type Standing = 'reached' | 'impossible' | 'unasked' | 'open';

export function targetsOf(story: CompiledStory): Target[] {
  const byPlace = new Map<string, ChoiceTarget>();
  for (const menu of story.nodes) {
    if (menu.kind !== 'menu') continue;
    for (const choice of menu.choices.filter(({ builtIn }) => !builtIn)) {
      const make = (): ChoiceTarget => ({ kind: 'choice', first: choice, nodes: [], menus: [] });
      const target = remembered(byPlace, locationKey(choice.at), make);
      target.nodes.push(choice.next);
      target.menus.push(menu);
    }
  }
  const scenes = [...story.scenes.values()].map((scene): Target => ({ kind: 'scene', scene, nodes: [scene.entry] }));
  const achievements = story.achievements.map(
    (achievement): Target => ({
      kind: 'achievement',
      achievement,
      nodes: story.nodes.filter((node) => node.kind === 'assign' && node.slot === achievement.slot),
    }),
  );
  return [...scenes, ...byPlace.values(), ...achievements];
}

export function placeOfTarget(target: Target): { at: Location; scene: string | undefined } {
  const { at } = target.kind === 'choice' ? target.first : target.kind === 'scene' ? target.scene : target.achievement;
  return { at, scene: target.kind === 'achievement' ? undefined : target.nodes[0]?.scene?.name };
}

function standingOfAny(nodes: readonly Node[], { isReached, isRuledOut }: Knowledge): Exclude<Standing, 'unasked'> {
  let standing: 'impossible' | 'open' = 'impossible';
  for (const { id } of nodes) {
    if (isReached[id]) return 'reached';
    if (!isRuledOut[id]) standing = 'open';
  }
  return standing;
}

export function standingOf(target: Target, known: Knowledge): Standing {
  const standing = standingOfAny(target.nodes, known);
  if (standing !== 'impossible' || target.kind !== 'choice') return standing;
  return ({ reached: 'impossible', impossible: 'unasked', open: 'open' } as const)[standingOfAny(target.menus, known)];
}

/** The nodes that a prover must reach or rule out next, for a target that is open. */
export function nodesInQuestion(target: Target, known: Knowledge): Node[] {
  const nodes = target.kind === 'choice' && standingOfAny(target.nodes, known) !== 'open' ? target.menus : target.nodes;
  return nodes.filter(({ id }) => !known.isRuledOut[id]);
}

/** The choices whose question is never asked, but for those that lie in or behind another target that is never reached. */
export function firstUnasked(targets: readonly Target[], story: CompiledStory, known: Knowledge): Target[] {
  const unasked = targets.filter(
    (target): target is ChoiceTarget => target.kind === 'choice' && standingOf(target, known) === 'unasked',
  );
  if (unasked.length === 0) return [];
  const barriers = new Set([
    ...targets.flatMap((target) => (standingOf(target, known) === 'impossible' ? target.nodes : [])),
    ...unasked.flatMap(({ menus }) => menus),
  ]);
  const linked = reachableFrom(story.start.entry);
  const unbarred = reachableFrom(story.start.entry, (node) => (barriers.has(node) ? [] : successors(node)));
  const isFirst = (menu: MenuNode): boolean =>
    linked.has(menu) ? unbarred.has(menu) : !menu.scene || !barriers.has(menu.scene.entry);
  return unasked.filter(({ menus }) => menus.some(isFirst));
}
