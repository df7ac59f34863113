import { randomUUID } from 'node:crypto';

const STYLE = `
  body { margin: 0; padding: 0; }
  header { position: fixed; inset: 0 0 auto; display: flex; gap: 4px; align-items: center; padding: 4px;
    background: var(--vscode-editor-background); }
  button { min-width: 28px; border: 0; padding: 3px 8px; cursor: pointer;
    color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }
  main { position: fixed; inset: 32px 0 0; overflow: auto; background: white; }
  svg { display: block; height: auto; margin: auto; }
  [role=link] { cursor: pointer; }
  [role=link]:hover, [role=link]:focus { filter: brightness(0.9); }`;

// The drawing is parsed as XML, in which Graphviz has escaped the story's text. No script in it could run.
const SCRIPT = `
  const editor = acquireVsCodeApi();
  const [main, note] = [document.querySelector('main'), document.querySelector('#note')];
  let zoom;
  function resize(by = 1) {
    const svg = main.firstElementChild;
    if (!svg) return;
    const { width } = svg.viewBox.baseVal;
    const fit = (main.clientWidth - 2) / width;
    zoom = by === 0 ? fit : (zoom ?? Math.min(1.3, Math.max(0.7, fit))) * by;
    svg.style.width = width * zoom + 'px';
  }
  for (const button of document.querySelectorAll('button')) button.onclick = () => resize(Number(button.value));
  addEventListener('message', ({ data: { svg, ids, failure } }) => {
    note.textContent = failure ?? '';
    if (!svg) return;
    const { scrollLeft, scrollTop } = main;
    const isFirst = !main.firstElementChild;
    main.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
    for (const node of main.querySelectorAll('.node')) {
      const id = node.querySelector('title').textContent;
      if (!ids.includes(id)) continue;
      node.setAttribute('role', 'link');
      node.tabIndex = 0;
      node.onclick = () => editor.postMessage({ id });
      node.onkeydown = ({ key }) => key === 'Enter' && node.onclick();
    }
    for (const title of main.querySelectorAll('title')) title.remove();
    resize();
    if (isFirst) main.querySelector('[role=link]')?.scrollIntoView({ block: 'center', inline: 'center' });
    else main.scrollTo(scrollLeft, scrollTop);
  });
  editor.postMessage({});`;

/** The panel's page. It holds nothing of the story, which comes in messages. */
export function mapPage(): string {
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLE}</style>
<header>
  <button value="0.8" aria-label="Zoom out">−</button>
  <button value="1.25" aria-label="Zoom in">+</button>
  <button value="0">Fit</button>
  <span id="note" role="status">Drawing…</span>
</header>
<main></main>
<script nonce="${nonce}">${SCRIPT}</script>`;
}
