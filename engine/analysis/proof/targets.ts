import { entryAt, remembered } from '../../base/maps.js';
import { type Location, locationKey } from '../../base/source.js';
import {
  type Choice,
  type CompiledStory,
  isWaiting,
  lateEndsOf,
  type MenuNode,
  type Node,
  type Scene,
  successors,
} from '../../story/model.js';
import type { Achievement } from '../../story/tree.js';
import { reachableFrom } from '../reduce/flow.js';
import { type Stretch, stretchesOf } from './texts.js';

/** Something that some play ought to reach. It is reached once any of its nodes has run. */
export type Target = {
  readonly nodes: Node[];
} /** A scene whose ending comes late is two targets: its start, and its end. */ & (
  | { readonly kind: 'scene'; readonly scene: Scene; readonly part?: 'start' | 'end' }
  | { readonly kind: 'achievement'; readonly achievement: Achievement }
  /** Text that is shown only at times. Running its nodes is not enough, so it is settled by itself. */
  | { readonly kind: 'text'; readonly stretch: Stretch }
  /** A choice that aliases bring into several scenes is one target. */
  | { readonly kind: 'choice'; readonly first: Choice; readonly menus: MenuNode[] }
);

export type TextTarget = Extract<Target, { kind: 'text' }>;
type ChoiceTarget = Extract<Target, { kind: 'choice' }>;

interface Knowledge {
  readonly isReached: Uint8Array;
  readonly isRuledOut: Uint8Array;
  readonly isShown: ReadonlyMap<Stretch, boolean>;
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
  // A front end may lower one knot several times, and it is reached once any copy is.
  const scenes = new Map<string, Target>();
  const add = (scene: Scene, node: Node, part?: 'start' | 'end'): void => {
    const make = (): Target => ({ kind: 'scene', scene, nodes: [], ...(part && { part }) });
    remembered(scenes, `${locationKey(scene.at)} ${part === 'end'}`, make).nodes.push(node);
  };
  for (const scene of story.scenes.values()) {
    const end = lateEndsOf(story).get(scene);
    add(scene, scene.entry, end && 'start');
    if (end) add(scene, end, 'end');
  }
  const achievements = story.achievements.map(
    (achievement): Target => ({
      kind: 'achievement',
      achievement,
      nodes: story.nodes.filter((node) => node.kind === 'assign' && node.slot === achievement.slot),
    }),
  );
  const texts = stretchesOf(story)
    .filter(({ isImplied }) => !isImplied)
    .map((stretch): Target => ({ kind: 'text', stretch, nodes: [...stretch.sites.keys()] }));
  return [...scenes.values(), ...byPlace.values(), ...achievements, ...texts];
}

export function placeOfTarget(target: Target): { at: Location; scene: string | undefined } {
  if (target.kind === 'text') {
    const isOnScreen = target.nodes.every(isWaiting);
    return {
      at: entryAt(target.stretch.paragraphs, 0).at,
      scene: isOnScreen ? undefined : target.nodes[0]?.scene?.name,
    };
  }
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
  if (target.kind === 'text') {
    const isShown = known.isShown.get(target.stretch);
    return isShown === undefined ? 'open' : isShown ? 'reached' : 'impossible';
  }
  const standing = standingOfAny(target.nodes, known);
  if (standing !== 'impossible' || target.kind !== 'choice') return standing;
  return ({ reached: 'impossible', impossible: 'unasked', open: 'open' } as const)[standingOfAny(target.menus, known)];
}

/** The nodes that a prover must reach or rule out next, for a target that is open. */
export function nodesInQuestion(target: Target, known: Knowledge): Node[] {
  if (target.kind === 'text') return target.nodes;
  const nodes = target.kind === 'choice' && standingOfAny(target.nodes, known) !== 'open' ? target.menus : target.nodes;
  return nodes.filter(({ id }) => !known.isRuledOut[id]);
}

/** Whether a node is neither in nor behind any of some others. One that nothing leads to goes by its scene. */
function isFirstOf(barriers: ReadonlySet<Node>, { start }: CompiledStory): (node: Node) => boolean {
  const linked = reachableFrom(start.entry);
  const unbarred = reachableFrom(start.entry, (node) => (barriers.has(node) ? [] : successors(node)));
  return (node) => (linked.has(node) ? unbarred.has(node) : !node.scene || !barriers.has(node.scene.entry));
}

/** The targets that are never reached, leaving out the questions and texts that lie in or behind another of them. */
export function firstMissed(
  targets: readonly Target[],
  story: CompiledStory,
  known: Knowledge,
): Record<'impossible' | 'following', Target[]> {
  const standing = (wanted: Standing): Target[] => targets.filter((target) => standingOf(target, known) === wanted);
  const never = standing('impossible');
  const impossible = never.filter(({ kind }) => kind !== 'text');
  const unasked = standing('unasked').filter((target) => target.kind === 'choice');
  const texts = never.filter((target) => target.kind === 'text');
  if (unasked.length + texts.length === 0) return { impossible, following: [] };

  const barriers = new Set([...impossible.flatMap(({ nodes }) => nodes), ...unasked.flatMap(({ menus }) => menus)]);
  const isFirstMenu = isFirstOf(barriers, story);
  for (const { stretch, nodes } of texts) if (stretch.reason === 'step') for (const node of nodes) barriers.add(node);
  const isFirstText = isFirstOf(barriers, story);
  const isWithinAnother = ({ outer }: Stretch): boolean => outer !== undefined && known.isShown.get(outer) === false;
  const following = [
    ...unasked.filter(({ menus }) => menus.some(isFirstMenu)),
    ...texts.filter(({ stretch, nodes }) => !isWithinAnother(stretch) && nodes.some(isFirstText)),
  ];
  return { impossible, following: impossible.length + following.length > 0 ? following : texts.slice(0, 1) };
}
