import { type DotOptions, dotOf } from './dot.js';
import type { StoryMap } from './scene-graph.js';

export const MOST_LINKS_DRAWN = 5000;

/** Undefined for a map with too many arrows to lay out. */
export async function svgOf(storyMap: StoryMap, options?: DotOptions): Promise<string | undefined> {
  if (storyMap.links.length > MOST_LINKS_DRAWN) return undefined;
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  return (await Graphviz.load()).dot(dotOf(storyMap, options));
}
