import { posix } from 'node:path';
import { remembered } from '../base/maps.js';
import { mediaTypeOf } from '../base/media.js';
import { quoted } from '../base/wording.js';
import type { CompiledStory } from '../story/model.js';
import { chunksOf } from './chunks.js';
import { readText, statOf } from './disk.js';
import { digestOf } from './seal.js';
import type { StoryFolder } from './story-folder.js';

// Unrolled: with an alternation in the loop, a font of some megabytes in a string would overflow the stack.
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'`;
/** Comments and strings are matched too, so that nothing inside one is taken for a request. */
const CSS_PART = new RegExp(
  String.raw`\/\*[^]*?\*\/|@import\b(?:${STRING}|\([^)]*\)|[^;])*;?|\burl\(\s*(${STRING}|[^)]*?)\s*\)|${STRING}`,
  'gi',
);
const NO_REQUEST = 'since the page makes no network request';

/** A picture, sound or font. */
export interface Asset {
  readonly path: string;
  readonly type: string;
  readonly bytes: number;
  /** Where it lies beside a page. It is plain ASCII, which every site serves alike. */
  readonly name: string;
}

export function* dataAddressOf({ path, type }: Asset): Generator<string> {
  yield `data:${type};base64,`;
  for (const chunk of chunksOf(path)) yield chunk.toString('base64');
}

type ThemePart = string | Asset;

/** The files that a story's page needs, none of which is read yet but the theme. */
export class Assets {
  /** By the path that the story gives. */
  readonly media = new Map<string, Asset>();
  /** The style sheet, with each file that it names where that file's address belongs. */
  readonly theme: ThemePart[];
  /** What the theme asks for and cannot have. */
  readonly warnings: string[] = [];
  /** Files that the theme names and the folder lacks. */
  readonly errors: string[] = [];
  private readonly byPath = new Map<string, Asset>();

  constructor(
    { media, theme }: CompiledStory,
    private readonly folder: StoryFolder,
  ) {
    for (const { kind, path } of media)
      if (kind !== 'style sheet') this.media.set(path, this.asset(path, mediaTypeOf(path, kind)));
    this.theme = theme === undefined ? [] : this.styles(theme);
  }

  get all(): Asset[] {
    return [...this.byPath.values()];
  }

  private asset(written: string, type = ''): Asset {
    const path = this.folder.pathOf(written);
    return remembered(this.byPath, path, () => {
      const { name, ext } = posix.parse(written.replaceAll('\\', '/').toLowerCase());
      const words = [...(name.slice(0, 40).match(/[a-z\d]+/g) ?? []), digestOf(written)];
      return { path, type, bytes: statOf(path)?.size ?? 0, name: `media/${words.join('-')}${ext}` };
    });
  }

  /** The page's policy is what forbids requests. This makes the theme's own files work, and says what will not. */
  private styles(theme: string): ThemePart[] {
    const text = readText(this.folder.pathOf(theme));
    const parts: ThemePart[] = [];
    let done = 0;
    for (const { 0: part, 1: target, index } of text.matchAll(CSS_PART)) {
      if (part.startsWith('@')) this.warnings.push(`${theme}: ${quoted(part)} is left out, ${NO_REQUEST}.`);
      const blank = /^["']/.test(part) ? undefined : [' '];
      const replaced = target === undefined ? blank : this.resolved(target.replace(/^["']|["']$/g, ''), theme);
      if (!replaced) continue;
      parts.push(text.slice(done, index), ...replaced);
      done = index + part.length;
    }
    return [...parts, text.slice(done)];
  }

  /** Undefined for what needs no file. */
  private resolved(target: string, theme: string): ThemePart[] | undefined {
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
    else return ['url("', this.asset(path, type), `${fragment}")`];
    return ['url("")'];
  }
}
