import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY } from '../../engine/map/palette.js';

/** The panel's page. It holds nothing of the story, which comes in messages. */
export function mapPage(folder: string): string {
  const nonce = randomUUID();
  const [style, script] = ['map.css', 'map.js'].map((name) => readFileSync(join(folder, name), 'utf8'));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">${style}</style>
<header>
  <button id="out" aria-label="Zoom out">−</button>
  <button id="in" aria-label="Zoom in">+</button>
  <button id="fit">Fit</button>
  <span id="note" role="status">Drawing…</span>
</header>
<main></main>
<ul id="problems" aria-label="Problems"></ul>
<footer>${KEY}</footer>
<script nonce="${nonce}">${script}</script>`;
}
