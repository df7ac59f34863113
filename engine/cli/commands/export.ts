import { basename, extname } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { printable, quoted } from '../../base/wording.js';
import { Assets } from '../../files/assets.js';
import { readText, statOf } from '../../files/disk.js';
import { homeOf } from '../../files/save-folder.js';
import type { StoryFolder } from '../../files/story-folder.js';
import { isUnsealedPage } from '../../files/unsealed.js';
import { hashText } from '../../runtime/dice.js';
import type { TextFile } from '../../story/load.js';
import { withoutComments } from '../../ui/web/without-comments.js';
import { guideFrom } from '../export/guide.js';
import { idToWrite, ifidOf, writeId } from '../export/lasting-id.js';
import { pageAt } from '../export/old-page.js';
import { PAGE, type Packaging, ZIP } from '../export/packaging.js';
import { type Host, type Status, UsageError } from '../host.js';
import { type Force, OutputFile, type Writer } from '../output/output-file.js';
import { type OpenedStory, openPlayable, type Trust } from '../stories.js';

interface ExportOptions extends Trust, Force {
  readonly out: string;
  readonly seed?: number;
  readonly playtest?: boolean;
  readonly walkthrough?: readonly string[];
  readonly url?: URL;
}

type Exporter = Omit<Writer, 'syntax' | 'knows'>;

function complain(messages: readonly string[]): void {
  for (const message of messages) process.stderr.write(`plankwalk: ${printable(message)}\n`);
}

/** Why a plug-in cannot go into a page, if it cannot. */
function objectionTo(name: string, source: string): string | undefined {
  const [imports, exports] = parse(source);
  const imported = imports.map(({ start, end }) => source.slice(start, end));
  if (imported.length === 0 && exports.length > 0) return undefined;
  const fault = imported[0] === undefined ? 'is not an ES module' : `imports ${quoted(imported[0])}`;
  return `The plug-in ${quoted(name)} ${fault}, so it cannot go into a page. Make it one .mjs file with no imports.`;
}

/** The story's files, the main one first. A page carries a story in another language as YAML, and so needs no front end. */
async function yamlOf(folder: StoryFolder, mainText = folder.mainText): Promise<readonly TextFile[]> {
  if (folder.language)
    return (await (await import('../../import/load.js')).asYaml(folder, folder.language, { isPlayed: true })).files;
  return [
    { name: basename(folder.name), text: mainText },
    ...[...folder.included].map(([name, text]) => ({ name, text })),
  ];
}

async function exportGame(
  packaging: Packaging,
  exporter: Exporter,
  opened: OpenedStory,
  options: ExportOptions,
): Promise<Status> {
  const { story, folder, host } = exporter;
  const { out, seed, playtest, url } = options;
  const home = hashText(homeOf(story)).toString(36);
  const old = await pageAt(out, story, home, host);
  const newId = idToWrite(story, old?.isFromSameFile ? old.heading : undefined, host);
  const knows = (text: string): boolean => packaging === PAGE && old?.isOfStory === true && isUnsealedPage(text);
  const claim = (id: string | undefined): OutputFile => {
    const identified = id === undefined ? story : { ...story, id, hasWrittenId: true };
    return new OutputFile(out, { ...exporter, story: identified, syntax: packaging.syntax, knows });
  };
  const claimed = claim(newId);
  const translations =
    story.translations.length > 0 ? await (await import('../translations.js')).forPage(story, folder) : {};
  const walkthrough = options.walkthrough && guideFrom(options.walkthrough, story);
  if (!translations || (options.walkthrough && walkthrough === undefined)) return 1;
  const plugins = [...folder.plugins].map(([name, file]): [string, string] => [name, readText(file)]);
  await init();
  const assets = new Assets(story, folder);
  packaging.admit(assets);
  const objections = [...plugins.flatMap(([name, source]) => objectionTo(name, source) ?? []), ...assets.errors];
  complain([...assets.warnings, ...objections]);
  if (objections.length > 0) return 1;
  if (old?.isOfStory)
    await (await import('../export/stranded-saves.js')).warnOfStrandedSaves(out, { ...opened, story }, host, options);
  const withId = newId === undefined ? undefined : writeId(story.file, newId);
  const file = newId !== undefined && withId === undefined ? claim(undefined) : claimed;
  const [main, ...parts] = await yamlOf(folder, withId);
  const data = {
    name: main?.name ?? '',
    text: withoutComments(main?.text ?? ''),
    files: Object.fromEntries(parts.map(({ name, text }) => [name, withoutComments(text)])),
    plugins: Object.fromEntries(plugins),
    home: story.hasWrittenId && !story.id.includes('~') ? undefined : home,
    ...{ translations, seed, playtest },
  };
  const ifid = ifidOf(story, newId);
  file.deliver(packaging.content({ story, assets, data, script: readText(host.pageScript), ifid, url, walkthrough }));
  complain(packaging.objections(assets, statOf(out)?.size ?? 0));
  return 0;
}

function exportGuide(exporter: Exporter, { out, walkthrough }: ExportOptions): Status {
  if (!walkthrough) throw new UsageError(`Say what ${out} is to be made from, as in --walkthrough win.test.yaml.`);
  const file = new OutputFile(out, { ...exporter, syntax: 'text', knows: () => false });
  const text = guideFrom(walkthrough, exporter.story);
  if (text !== undefined) file.deliver(text);
  return text === undefined ? 1 : 0;
}

export async function exportStory(path: string, options: ExportOptions, host: Host): Promise<Status> {
  const ending = extname(options.out).toLowerCase();
  if (options.walkthrough && ending !== '.txt' && ending !== '.zip')
    throw new UsageError('A walkthrough goes into a zip, or a file of its own. End --out with .zip or .txt.');
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const exporter = { command: 'export', flag: '--out', story, folder, host, force: options.force };
  return ending === '.txt'
    ? exportGuide(exporter, options)
    : exportGame(ending === '.zip' ? ZIP : PAGE, exporter, opened, options);
}
