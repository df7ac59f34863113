import { basename } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { printable, quoted } from '../../base/wording.js';
import { readText } from '../../files/disk.js';
import { Embedded } from '../../files/embedded.js';
import { homeOf } from '../../files/save-folder.js';
import { isUnsealedPage } from '../../files/unsealed.js';
import { hashText } from '../../runtime/dice.js';
import { loadFrom, sourceInMemory } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import type { Heading } from '../../story/tree.js';
import { pageHtml, storyInPage } from '../../ui/web/html.js';
import { withoutComments } from '../../ui/web/without-comments.js';
import type { Host, Status } from '../host.js';
import { idToWrite, writeId } from '../lasting-id.js';
import { contentOf, type Force, OutputFile } from '../output.js';
import { openPlayable, type Trust } from '../stories.js';

interface ExportOptions extends Trust, Force {
  readonly out: string;
  readonly seed?: number;
}

/** Why a plug-in cannot go into a page, if it cannot. */
function objectionTo(name: string, source: string): string | undefined {
  const [imports, exports] = parse(source);
  const imported = imports.map(({ start, end }) => source.slice(start, end));
  if (imported.length === 0 && exports.length > 0) return undefined;
  const fault = imported[0] === undefined ? 'is not an ES module' : `imports ${quoted(imported[0])}`;
  return `The plug-in ${quoted(name)} ${fault}, so it cannot go into a page. Make it one .mjs file with no imports.`;
}

interface OldPage {
  readonly heading: Heading;
  readonly isFromSameFile: boolean;
  readonly isOfStory: boolean;
}

/** The page that is at a path, if one is, as far as it tells which story it is of. */
async function pageAt(path: string, story: CompiledStory, home: string, host: Host): Promise<OldPage | undefined> {
  const data = storyInPage(contentOf(path));
  const { tree } = data ? await loadFrom(sourceInMemory('story.yaml', data.text), host.registry()) : {};
  if (!tree) return undefined;
  const { heading } = tree;
  const isFromSameFile = data?.home === home;
  const isOfStory =
    heading.id === story.id || (!heading.hasWrittenId && (isFromSameFile || heading.title === story.title));
  return { heading, isFromSameFile, isOfStory };
}

export async function exportPage(path: string, options: ExportOptions, host: Host): Promise<Status> {
  const opened = await openPlayable(path, host, options);
  if (!opened) return 1;
  const { story, folder } = opened;
  const home = hashText(homeOf(story)).toString(36);
  const { out, force } = options;
  const old = await pageAt(out, story, home, host);
  const newId = idToWrite(story, old?.isFromSameFile ? old.heading : undefined, host);
  const knows = (text: string): boolean => old?.isOfStory === true && isUnsealedPage(text);
  const claim = (id: string | undefined): OutputFile => {
    const identified = id === undefined ? story : { ...story, id, hasWrittenId: true };
    return new OutputFile(out, {
      command: 'export',
      flag: '--out',
      syntax: 'markup',
      story: identified,
      folder,
      host,
      force,
      knows,
    });
  };
  const claimed = claim(newId);
  const translated =
    story.translations.length > 0 ? await (await import('../translations.js')).forPage(story, folder) : {};
  if (!translated) return 1;
  const plugins = [...folder.plugins].map(([name, file]): [string, string] => [name, readText(file)]);
  await init();
  const { media, theme, warnings, errors } = new Embedded(story, folder);
  const objections = [...plugins.flatMap(([name, source]) => objectionTo(name, source) ?? []), ...errors];
  for (const message of [...warnings, ...objections]) process.stderr.write(`plankwalk: ${printable(message)}\n`);
  if (objections.length > 0) return 1;
  const withId = newId === undefined ? undefined : writeId(story.file, newId);
  const file = newId !== undefined && withId === undefined ? claim(undefined) : claimed;
  const data = {
    name: basename(folder.name),
    text: withoutComments(withId ?? folder.mainText),
    files: Object.fromEntries([...folder.included].map(([name, text]) => [name, withoutComments(text)])),
    media,
    plugins: Object.fromEntries(plugins),
    home: story.hasWrittenId && !story.id.includes('~') ? undefined : home,
    translations: translated,
    seed: options.seed,
  };
  file.deliver(pageHtml(story, data, readText(host.pageScript), theme));
  return 0;
}
