import type { MapLink } from './links.js';
import { FILLS, INK, KEY_LINES, LINKS, MARKS } from './palette.js';
import type { MapScene, StoryMap } from './scene-graph.js';

/** DOT reads backslashes as escapes and ampersands as entities. */
const text = (...lines: readonly string[]): string =>
  `"${lines.map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')).join('\\n')}"`;

const LINE_STYLES = { open: 'solid', guarded: 'dashed', call: 'bold', dead: 'dotted' } as const;
const LARGE = 400;

function sceneLine({ id, lines, kind, mark }: MapScene): string {
  const isEnding = kind === 'win' || kind === 'lose' || kind === 'neutral';
  const style = ['filled', isEnding && 'rounded', mark === 'unreachable' && 'dashed'].filter(Boolean).join(',');
  const attributes = [
    `label=${text(...lines)}, style="${style}", fillcolor="${mark === 'unreachable' ? '#eeeeee' : FILLS[kind]}"`,
    kind === 'game' && 'shape=hexagon, margin=0',
    isEnding && 'peripheries=2',
    (kind === 'start' || mark) && 'penwidth=2.5',
    mark && `color="${MARKS[mark]}"`,
    `class="${kind}${mark ? ` ${mark}` : ''}"`,
  ];
  return `    ${id} [${attributes.filter(Boolean).join(', ')}];`;
}

function linkLine({ from, to, lines, kind }: MapLink, leavesFile: boolean): string {
  // Room between files lets them stack, where they would otherwise step sideways.
  const length = leavesFile && kind !== 'call' ? 'minlen=3, ' : '';
  const label = lines.length > 0 ? `label=${text(...lines.map((line) => ` ${line} `))}, ` : '';
  return `  ${from} -> ${to} [${label}${length}style=${LINE_STYLES[kind]}, color="${LINKS[kind]}", fontcolor="${LINKS[kind]}", class=${kind}];`;
}

export interface DotOptions {
  /** For a page that has its own title and key, and gives each class its own colours. */
  readonly isBare?: boolean;
}

export function dotOf({ title, files, links }: StoryMap, { isBare }: DotOptions = {}): string {
  // On one line, the key would be wider than most maps.
  const heading = isBare ? 'bgcolor=transparent' : `label=${text(title, ...KEY_LINES, ' ')}, labelloc=t, bgcolor=white`;
  const groups = [...files].flatMap(([file, scenes], index) => [
    `  subgraph ${files.size > 1 ? 'cluster_' : 'file_'}${index} {`,
    `    label=${text(file)}; labeljust=l; fontsize=18; style="filled,rounded"; color="#c9ced6"; fillcolor="#f5f6f8";`,
    ...scenes.map(sceneLine),
    '  }',
  ]);
  const fileOf = new Map([...files].flatMap(([file, scenes]) => scenes.map(({ id }) => [id, file])));
  // A large graph gets a rougher layout, or it would take minutes.
  const effort = links.length > 3 * LARGE ? ', nslimit=1, nslimit1=1, mclimit=0.1, splines=line' : ', mclimit=4';
  return [
    'digraph story {',
    `  graph [${heading}, fontname="Helvetica", fontcolor="${INK}", nodesep=0.25, ranksep=0.25, pad=0.2${effort}];`,
    `  node [shape=box, fontname="Helvetica", fontsize=13, fontcolor="${INK}", color="${LINKS.open}", height=0.35];`,
    '  edge [fontname="Helvetica", fontsize=11, arrowsize=0.7];',
    ...groups,
    ...links.map((link) => linkLine(link, fileOf.get(link.from) !== fileOf.get(link.to))),
    '}',
    '',
  ].join('\n');
}
