import type { Slot } from '../../expr/scope.js';
import type { CountNode, Scene } from '../model.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';

export interface Entry {
  readonly scene: Scene;
  readonly node: CountNode;
}

type Particulars = Pick<Scene, 'name' | 'part'> & Partial<Pick<Scene, 'owner' | 'card' | 'dark'>>;

/** A scene's entry exists before any scene's body, since they lead to one another. */
export function addScene(
  { at, title, ending }: Tree.Body,
  { name, part, owner, card, dark }: Particulars,
  { index: visits }: Slot,
  graph: GraphBuilder,
): Entry {
  const deck = card?.deck.name;
  const scene: Scene = { name, at, visits, part, owner, title, ending, deck, card, dark, entry: graph.nowhere };
  const node = graph.inScene(scene, () => graph.add({ kind: 'enter', at, slot: visits, next: graph.nowhere }));
  scene.entry = node;
  graph.scenes.set(name, scene);
  return { scene, node };
}
