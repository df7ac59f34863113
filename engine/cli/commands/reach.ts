import { normalize, resolve, sep } from 'node:path';
import { passableGaps } from '../../analysis/check/caveats.js';
import type { Sites } from '../../analysis/proof/texts.js';
import { Destination, nodesNamed, sitesAt, sitesOnLine } from '../../analysis/reach/destination.js';
import { wayTo } from '../../analysis/reach/reach.js';
import { isClean } from '../../analysis/reach/trials.js';
import { rangeOf, SourceFile } from '../../base/source.js';
import { listed, oneLine, quoted, suggestion } from '../../base/wording.js';
import type { Formula } from '../../expr/formula.js';
import { storyReference } from '../../files/find.js';
import { walkthroughsFor } from '../../files/walkthroughs.js';
import type { CompiledStory } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { walkthroughText } from '../../walkthrough/write.js';
import { type Host, type Status, UsageError } from '../host.js';
import type { Force } from '../output/output-file.js';
import { walkthroughFile } from '../output/walkthrough-file.js';
import { withProgress } from '../progress.js';
import { jsonWay, prettyWay } from '../reports/reach.js';
import { openPlayable, type Trust } from '../stories.js';

interface ReachOptions extends Trust, Force {
  readonly format: string;
  readonly when?: string;
  readonly out?: string;
  readonly method?: 'search' | 'symbolic';
  readonly maxStates?: number;
}

function conditionFrom(text: string, story: CompiledStory): Formula {
  const condition = story.readCondition({
    text,
    at: { file: new SourceFile('--when', text), start: 0, end: text.length },
  });
  if (!Array.isArray(condition)) return condition;
  throw new UsageError(`--when cannot be read: ${condition[0]?.message ?? 'it is no condition.'}`);
}

/** A file may be named as reports name it, or by the end of that. */
function sitesAtPlace(path: string, line: number, story: CompiledStory): Sites {
  const names = [...new Set(story.nodes.map(({ at }) => at.file.name))];
  const exact = names.filter((name) => resolve(name) === resolve(path));
  const fitting = exact.length > 0 ? exact : names.filter((name) => resolve(name).endsWith(sep + normalize(path)));
  if (fitting.length !== 1)
    throw new UsageError(
      `${quoted(path)} is not one file of this story. Its scenes are in ${listed(names.map(quoted))}.`,
    );
  const sites = sitesOnLine((at) => {
    const range = at.file.name === fitting[0] ? rangeOf(at) : undefined;
    const last = range && range.endLine - Number(range.endColumn === 1);
    return range !== undefined && (line === range.line || (line > range.line && line <= Number(last)));
  }, story);
  if (sites.size === 0)
    throw new UsageError(`No paragraph, choice or scene is written on line ${line} of ${quoted(path)}.`);
  return sites;
}

function sitesNamed(name: string, story: CompiledStory): Sites {
  const nodes = nodesNamed(name, story);
  if (nodes.length > 0) return sitesAt(nodes);
  const [, path, line] = /^(.+?):(\d+)(?::\d+)?$/.exec(name) ?? [];
  if (path !== undefined) return sitesAtPlace(path, Number(line), story);
  const ids = story.nodes.flatMap((node) => (node.kind === 'menu' ? node.choices.flatMap(({ id }) => id ?? []) : []));
  const advice = suggestion(name, [...story.scenes.keys(), ...new Set(ids)]);
  throw new UsageError(`There is no scene or choice id ${quoted(name)}. ${advice}`);
}

export async function reach(path: string, target: string, options: ReachOptions, host: Host): Promise<Status> {
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const { when, out, method, maxStates, force } = options;
  const place = new Destination(sitesNamed(target.normalize('NFC'), story));
  const destination = when === undefined ? place : place.when(conditionFrom(when, story).tree);
  const file =
    out === undefined
      ? undefined
      : walkthroughFile(out, { command: 'reach', flag: '--out', story, folder, host, force });
  const walkthroughs = (): Walkthrough[] => walkthroughsFor(folder.name, host);
  const way = withProgress((onProgress) => {
    const means = { method, maxStates, walkthroughs, onProgress };
    const found = wayTo(destination, story, means);
    return found === 'impossible' && passableGaps(story, means).length > 0 ? 'open' : found;
  });
  const goal = `${quoted(target)}${when === undefined ? '' : ` when ${oneLine(when)}`}`;
  if (typeof way !== 'string' && file) {
    const heading = { name: `A way to ${goal}`, story: storyReference(folder.name, file.path, host) };
    file.deliver(walkthroughText(way.script, heading));
    if (!isClean(way))
      process.stderr.write(
        'No way was found that avoids a fault, so this walkthrough fails its test until that is mended. See "plankwalk check".\n',
      );
  }
  process.stdout.write(options.format === 'json' ? jsonWay(way) : prettyWay(way, goal));
  return typeof way === 'string' ? 1 : 0;
}
