import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { limits } from '../base/limits.js';
import { mediaTypeOf } from '../base/media.js';
import { quoted } from '../base/wording.js';
import type { CompiledStory } from '../story/model.js';
import { FileError, readText, reasonOf, statOf } from './disk.js';
import type { StoryFolder } from './story-folder.js';

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
/** Comments and strings are matched too, so that nothing inside one is taken for a request. */
const CSS_PART = new RegExp(
  String.raw`\/\*[^]*?\*\/|@import\b(?:${STRING}|\([^)]*\)|[^;])*;?|\burl\(\s*(${STRING}|[^)]*?)\s*\)|${STRING}`,
  'gi',
);
const NO_REQUEST = 'since the page makes no network request';

/** A story's pictures, sounds and theme, as a page holds them. Throws a FileError for one that cannot be read. */
export class Embedded {
  readonly media: Record<string, string> = {};
  readonly theme: string;
  /** What the theme asks for and cannot have. */
  readonly warnings: string[] = [];
  /** Files that the theme names and the folder lacks. */
  readonly errors: string[] = [];
  private bytes = 0;

  constructor(
    { media, theme }: CompiledStory,
    private readonly folder: StoryFolder,
  ) {
    for (const { kind, path } of media)
      if (kind !== 'style sheet') this.media[path] ??= this.address(path, mediaTypeOf(path, kind));
    this.theme = theme === undefined ? '' : this.styles(theme);
  }

  private address(written: string, type = ''): string {
    const path = this.folder.pathOf(written);
    this.bytes += statOf(path)?.size ?? 0;
    if (this.bytes > limits.embeddedBytes) {
      const limit = `the limit of ${limits.embeddedBytes / 2 ** 20} MB`;
      throw new FileError(`With ${path}, the page's pictures, sounds and fonts pass ${limit}. Use smaller files.`);
    }
    try {
      return `data:${type};base64,${readFileSync(path, 'base64')}`;
    } catch (error) {
      throw new FileError(`Cannot read ${path}: ${reasonOf(error)}.`);
    }
  }

  /** The page's policy is what forbids requests. This makes the theme's own files work, and says what will not. */
  private styles(theme: string): string {
    return readText(this.folder.pathOf(theme)).replace(CSS_PART, (part, target: string | undefined) => {
      if (target !== undefined) return this.resolved(target.replace(/^["']|["']$/g, ''), theme) ?? part;
      if (part.startsWith('@')) this.warnings.push(`${theme}: ${quoted(part)} is left out, ${NO_REQUEST}.`);
      return /^["']/.test(part) ? part : ' ';
    });
  }

  /** Undefined for what needs no file. */
  private resolved(target: string, theme: string): string | undefined {
    if (/^(?:data:|#|$)/i.test(target)) return undefined;
    const [, name = '', fragment = ''] = /^([^?#]*)[^#]*(#[\w-]*)?/.exec(target) ?? [];
    const decoded = name.replace(/(?:%[\da-f]{2})+/gi, (code) =>
      Buffer.from(code.replaceAll('%', ''), 'hex').toString(),
    );
    const path = posix.join(posix.dirname(theme.replaceAll('\\', '/')), decoded);
    const type = mediaTypeOf(path, 'picture') ?? mediaTypeOf(path, 'font');
    const isRemote = /^(?:[a-z][\w+.-]*:|\/\/)/i.test(target);
    const refusal = isRemote || !type ? undefined : this.folder.lacks(path);
    if (refusal) this.errors.push(`${theme}: ${refusal.message.replace('\n', ' ')}`);
    else if (isRemote) this.warnings.push(`${theme}: ${quoted(target)} is left out, ${NO_REQUEST}.`);
    else if (!type) this.warnings.push(`${theme}: ${quoted(target)} is left out, since it is no picture or font.`);
    else return `url("${this.address(path, type)}${fragment}")`;
    return 'url("")';
  }
}
