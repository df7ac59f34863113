import { escapeMarkup } from '../../base/markup.js';
import type { CompiledStory } from '../../story/model.js';
import { DATA_ELEMENT, type PageData, ROOT_ELEMENT } from './page-data.js';
import controls from './styles/controls.css';
import menu from './styles/menu.css';
import storyStyles from './styles/story.css';
import theme from './styles/theme.css';

/** One self-contained page. Its policy forbids every request, so it cannot depend on a network or send to one. */
export function pageHtml({ title, about, words }: CompiledStory, data: PageData, script: string): string {
  // A plug-in is imported from a data: URL, and ajv compiles its options schema to a function.
  const forPlugins = Object.keys(data.plugins).length > 0 ? " data: 'unsafe-eval'" : '';
  const description = about ? `\n<meta name="description" content="${escapeMarkup(about)}">` : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'${forPlugins}">
<title>${escapeMarkup(title)}</title>${description}
<style>${[theme, controls, storyStyles, menu].join('\n')}</style>
</head>
<body>
<div id="${ROOT_ELEMENT}"><noscript>${escapeMarkup(words.say('needs_script'))}</noscript></div>
<script type="application/json" id="${DATA_ELEMENT}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>
</body>
</html>
`;
}
