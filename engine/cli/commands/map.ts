import { extname } from 'node:path';
import { explore } from '../../analysis/check/check.js';
import { grouped } from '../../base/wording.js';
import { isUnsealedMap } from '../../files/unsealed.js';
import { dotOf } from '../../map/dot.js';
import { mermaidLimitPassed, mermaidOf } from '../../map/mermaid.js';
import { mapOf, type StoryMap } from '../../map/scene-graph.js';
import { MOST_LINKS_DRAWN, svgOf } from '../../map/svg.js';
import { type Host, type Status, UsageError } from '../host.js';
import { type Force, OutputFile } from '../output/output-file.js';
import { openPlayable, type Trust } from '../stories.js';

interface MapOptions extends Trust, Force {
  readonly format?: string;
  readonly out?: string;
}

const FORMATS_BY_ENDING: Readonly<Record<string, string>> = { '.svg': 'svg', '.dot': 'dot', '.gv': 'dot' };
const UNDRAWN = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.pdf', '.html'];

async function drawn(storyMap: StoryMap): Promise<string> {
  const svg = await svgOf(storyMap);
  if (svg !== undefined) return svg;
  throw new UsageError(
    `This map has more than ${grouped(MOST_LINKS_DRAWN)} arrows, too many to lay out here. Use --format dot.`,
  );
}

function warnedMermaidOf(storyMap: StoryMap): string {
  const drawing = mermaidOf(storyMap);
  const limit = mermaidLimitPassed(storyMap, drawing);
  if (limit)
    process.stderr.write(
      `warning: Mermaid refuses a map of more than ${limit}, as this is. For an SVG picture, use --out map.svg.\n`,
    );
  return drawing;
}

export async function map(path: string, options: MapOptions, host: Host): Promise<Status> {
  const ending = extname(options.out ?? '').toLowerCase();
  if (!options.format && UNDRAWN.includes(ending))
    throw new UsageError(`A map cannot be written as ${ending}. For a picture, end the name with .svg.`);
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const { out, force, format = FORMATS_BY_ENDING[ending] } = options;
  const syntax = format === 'svg' ? 'markup' : format === 'dot' ? 'dot' : 'mermaid';
  const knows = (text: string): boolean => {
    const labels = [...mapOf(story, []).files.values()].flat().flatMap(({ lines }) => lines.slice(0, 1));
    return isUnsealedMap(text, story.title, labels);
  };
  const file =
    out === undefined
      ? undefined
      : new OutputFile(out, { command: 'map', flag: '--out', syntax, story, folder, host, force, knows });
  const { findings, exhaustive } = explore(story, { isQuick: true });
  const settled = findings.filter(({ problem }) => problem.code !== 'undecided' && problem.code !== 'incomplete');
  const storyMap = mapOf(
    story,
    settled.map(({ problem }) => problem),
  );
  if (!exhaustive)
    process.stderr.write('note: The map marks only what was quickly settled. "plankwalk check" goes further.\n');
  const text =
    format === 'svg' ? await drawn(storyMap) : format === 'dot' ? dotOf(storyMap) : warnedMermaidOf(storyMap);
  if (file) file.deliver(text);
  else process.stdout.write(text);
  return 0;
}
