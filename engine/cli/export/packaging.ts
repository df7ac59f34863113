// The two forms of an exported game: one page that holds everything, or a zip with the page's files beside it.
import { limits } from '../../base/limits.js';
import { grouped } from '../../base/wording.js';
import { type Asset, type Assets, dataAddressOf } from '../../files/assets.js';
import { chunksOf } from '../../files/chunks.js';
import { type Syntax, sealLength } from '../../files/seal.js';
import type { Chunk } from '../../files/write.js';
import { zipOf } from '../../files/zip.js';
import type { CompiledStory } from '../../story/model.js';
import { type Address, type PageParts, pageHtml } from '../../ui/web/html.js';
import { UsageError } from '../host.js';

export interface Game extends Pick<PageParts, 'data' | 'script' | 'ifid' | 'url'> {
  readonly story: CompiledStory;
  readonly assets: Assets;
  readonly walkthrough: string | undefined;
}

export interface Packaging {
  readonly syntax: Syntax;
  /** Throws a UsageError if these files are too much for it. */
  admit(assets: Assets): void;
  content(game: Game): Iterable<Chunk>;
  /** Why a games site would refuse it, once it has been written with this size. */
  objections(assets: Assets, bytes: number): string[];
}

const MB = 2 ** 20;
/** What itch.io takes. */
const SITE = { fileBytes: 200 * MB, bytes: 500 * MB, files: 1000 };
const TO_ZIP = 'Export a zip instead, with --out game.zip: its pictures and sounds load when they are needed.';

const size = (bytes: number): string => `${grouped(Math.ceil(bytes / MB))} MB`;
const total = (files: readonly Asset[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

function html({ story, assets, ...parts }: Game, hasFilesBeside: boolean): Iterable<string> {
  const addressOf = (asset: Asset): Address =>
    hasFilesBeside ? [asset.name] : { [Symbol.iterator]: () => dataAddressOf(asset) };
  return pageHtml(story, {
    ...parts,
    hasFilesBeside,
    media: new Map([...assets.media].map(([file, asset]) => [file, addressOf(asset)])),
    theme: assets.theme.map((part) => (typeof part === 'string' ? part : addressOf(part))),
  });
}

export const PAGE: Packaging = {
  syntax: 'markup',
  admit({ media, theme }) {
    const bytes = total([...media.values(), ...theme.filter((part) => typeof part !== 'string')]);
    if (bytes > limits.embeddedBytes)
      throw new UsageError(
        `The pictures, sounds and fonts come to ${size(bytes)}, past the limit of ${size(limits.embeddedBytes)} for one page. ${TO_ZIP}`,
      );
  },
  content: (game) => html(game, false),
  objections: (_assets, bytes) =>
    bytes > SITE.fileBytes
      ? [`The page has ${size(bytes)}, and itch.io takes no file of over ${size(SITE.fileBytes)}. ${TO_ZIP}`]
      : [],
};

export const ZIP: Packaging = {
  syntax: 'text',
  admit({ all }) {
    if (total(all) > limits.zippedBytes)
      throw new UsageError(
        `The pictures, sounds and fonts come to ${size(total(all))}, past the limit of ${size(limits.zippedBytes)} for a zip.`,
      );
  },
  *content(game) {
    const { assets, walkthrough } = game;
    const files = [
      { name: 'index.html', content: html(game, true) },
      ...(walkthrough === undefined ? [] : [{ name: 'walkthrough.txt', content: walkthrough }]),
      ...assets.all.map(({ name, path }) => ({
        name,
        content: chunksOf(path),
        isPacked: !/\.(?:svg|wav|[ot]tf)$/.test(name),
      })),
    ];
    // The seal is the archive's comment, on a line of its own.
    yield* zipOf(files, 1 + sealLength('text', 'export'));
    yield '\n';
  },
  objections({ all }) {
    const large = all.filter(({ bytes }) => bytes > SITE.fileBytes);
    return [
      ...large.map(
        ({ path, bytes }) => `${path} has ${size(bytes)}, and itch.io takes no file of over ${size(SITE.fileBytes)}.`,
      ),
      total(all) > SITE.bytes && `The game has ${size(total(all))}, and itch.io takes at most ${size(SITE.bytes)}.`,
      all.length >= SITE.files &&
        `The game has over ${grouped(SITE.files)} files, which is the most that itch.io takes.`,
    ].filter((objection) => objection !== false);
  },
};
