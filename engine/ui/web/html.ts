import { isRecord, jsonIn } from '../../base/json.js';
import { escapeMarkup } from '../../base/markup.js';
import type { CompiledStory } from '../../story/model.js';
import { directionOf } from './direction.js';
import { DATA_ELEMENT, type PageData, ROOT_ELEMENT } from './page-data.js';
import controls from './styles/controls.css';
import menu from './styles/menu.css';
import storyStyles from './styles/story.css';
import theme from './styles/theme.css';

/** The main file of the story that a page holds, and where that was. */
export function storyInPage(html: string): { text: string; home: unknown } | undefined {
  const opening = `<script type="application/json" id="${DATA_ELEMENT}">`;
  const start = html.indexOf(opening);
  const data = start < 0 ? undefined : jsonIn(html.slice(start + opening.length, html.indexOf('</script>', start)));
  return isRecord(data) && typeof data.text === 'string' ? { text: data.text, home: data.home } : undefined;
}

/** One self-contained page. Its policy forbids every request, so it cannot depend on a network or send to one. */
export function pageHtml(story: CompiledStory, data: PageData, script: string, ownTheme = ''): string {
  const { title, about, words, language } = story;
  // A plug-in is imported from a data: URL, and ajv compiles its options schema to a function.
  const forPlugins = Object.keys(data.plugins).length > 0 ? " data: 'unsafe-eval'" : '';
  const description = about ? `\n<meta name="description" content="${escapeMarkup(about)}">` : '';
  const ownStyles = ownTheme && `\n<style>${ownTheme.replace(/<(?=\/style)/gi, '\\3c ')}</style>`;
  return `<!doctype html>
<html lang="${escapeMarkup(language)}" dir="${directionOf(story)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'${forPlugins}">
<title>${escapeMarkup(title)}</title>${description}
<style>${[theme, controls, storyStyles, menu].join('\n')}</style>${ownStyles}
</head>
<body>
<div id="${ROOT_ELEMENT}"><noscript>${escapeMarkup(words.say('needs_script'))}</noscript></div>
<script type="application/json" id="${DATA_ELEMENT}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>
</body>
</html>
`;
}
