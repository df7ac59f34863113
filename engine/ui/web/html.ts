import { escapeMarkup } from '../../base/markup.js';
import { DATA_ELEMENT, type PageData, ROOT_ELEMENT } from './page-data.js';
import { styles } from './styles.js';

/** One self-contained page. Its policy forbids every request, so it cannot depend on a network or send to one. */
export function pageHtml(title: string, data: PageData, script: string): string {
  // A plug-in is imported from a data: URL, and ajv compiles its options schema to a function.
  const forPlugins = Object.keys(data.plugins).length > 0 ? " data: 'unsafe-eval'" : '';
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'${forPlugins}">
<title>${escapeMarkup(title)}</title>
<style>${styles}</style>
</head>
<body>
<div id="${ROOT_ELEMENT}"><noscript>This story needs JavaScript.</noscript></div>
<script type="application/json" id="${DATA_ELEMENT}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>
</body>
</html>
`;
}
