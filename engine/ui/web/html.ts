import { escapeMarkup } from '../../base/markup.js';
import type { CompiledStory } from '../../story/model.js';
import { directionOf } from './direction.js';
import { DATA_ELEMENT, FILE_ATTRIBUTE, type PageData, ROOT_ELEMENT } from './page-data.js';
import controls from './styles/controls.css';
import menu from './styles/menu.css';
import question from './styles/question.css';
import speech from './styles/speech.css';
import storyStyles from './styles/story.css';
import theme from './styles/theme.css';

const PREFIXES = 'og: https://ogp.me/ns# ifiction: http://babel.ifarchive.org/protocol/iFiction/';

/** A story's tags are classes too, and one such as "quiet" or "unseen" must not get the look of the page's own. */
const OWN_STYLES = [theme, controls, storyStyles, speech, question, menu]
  .join('\n')
  .replace(/\.[a-z][\w-]*/g, '$&:where(:not([data-tagged]))');

export const DATA_OPENING = `<script type="application/json" id="${DATA_ELEMENT}">`;

/** A file's address, in pieces, since a `data:` one can be very long. */
export type Address = Iterable<string>;

export interface PageParts {
  readonly data: PageData;
  readonly script: string;
  readonly ifid: string;
  /** By the path that the story gives. */
  readonly media: ReadonlyMap<string, Address>;
  readonly theme: readonly (string | Address)[];
  /** Its pictures, sounds and fonts are files beside it. */
  readonly hasFilesBeside: boolean;
  /** The folder in which it will be published, if that is known. */
  readonly url?: URL | undefined;
}

/** It forbids every request but for the page's own files, so the page cannot depend on a network or send to one. */
function policyOf({ data, hasFilesBeside }: PageParts): string {
  // A plug-in is imported from a data: URL, and ajv compiles its options schema to a function.
  const forPlugins = Object.keys(data.plugins).length > 0 ? " data: 'unsafe-eval'" : '';
  const files = ['img', 'media', 'font'].map((kind) => `${kind}-src data:${hasFilesBeside ? " 'self'" : ''}`);
  return `default-src 'none'; ${files.join('; ')}; style-src 'unsafe-inline'; script-src 'unsafe-inline'${forPlugins}`;
}

/** What catalogues and link previews read. */
function* metadata({ title, about, author, cover }: CompiledStory, parts: PageParts): Generator<string> {
  const picture = cover && parts.media.get(cover.file);
  const beside = parts.hasFilesBeside && picture ? [...picture].join('') : undefined;
  const tags = [
    ['property', 'ifiction:ifid', parts.ifid],
    ['name', 'description', about],
    ['name', 'author', author],
    ['property', 'og:type', 'website'],
    ['property', 'og:title', title],
    ['property', 'og:description', about],
    ['property', 'og:url', parts.url?.href],
    ['name', 'twitter:card', beside ? 'summary_large_image' : 'summary'],
    ['property', 'og:image', beside && parts.url ? new URL(beside, parts.url).href : beside],
  ];
  for (const [attribute, name, content] of tags)
    if (content) yield `<meta ${attribute}="${name}" content="${escapeMarkup(content)}">\n`;
  if (!picture) return;
  if (!beside) {
    // The page takes its cover from here, so that it is not carried twice.
    yield `<meta property="og:image" ${FILE_ATTRIBUTE}="${escapeMarkup(cover.file)}" content="`;
    yield* picture;
    yield '">\n';
  }
  if (cover.alt) yield `<meta property="og:image:alt" content="${escapeMarkup(cover.alt)}">\n`;
}

/** The page, in pieces. */
export function* pageHtml(story: CompiledStory, parts: PageParts): Generator<string> {
  const { title, words, language, cover } = story;
  yield `<!doctype html>
<html lang="${escapeMarkup(language)}" dir="${directionOf(story)}" prefix="${PREFIXES}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${policyOf(parts)}">
<title>${escapeMarkup(title)}</title>
`;
  yield* metadata(story, parts);
  yield `<style>${OWN_STYLES}</style>\n<style>`;
  for (const part of parts.theme) yield* typeof part === 'string' ? [part.replace(/<(?=\/style)/gi, '\\3c ')] : part;
  yield `</style>
</head>
<body>
<div id="${ROOT_ELEMENT}"><noscript>${escapeMarkup(words.say('needs_script'))}</noscript></div>
${DATA_OPENING}${JSON.stringify(parts.data).replaceAll('<', '\\u003c')}</script>
`;
  for (const [file, address] of parts.media) {
    if (file === cover?.file && !parts.hasFilesBeside) continue;
    yield `<script type="text/plain" ${FILE_ATTRIBUTE}="${escapeMarkup(file)}">`;
    yield* address;
    yield '</script>\n';
  }
  yield `<script>${parts.script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>\n</body>\n</html>\n`;
}
