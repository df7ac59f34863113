// Runs inside the map's panel.
import type { FromMap, PlacedProblem, ToMap } from './messages.js';
import { Viewport } from './viewport.js';

declare function acquireVsCodeApi(): { postMessage(message: FromMap): void };

function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

const editor = acquireVsCodeApi();
const [note, list] = [element('#note'), element('#problems')];
const viewport = new Viewport(element('main'));
const boxes = new Map<string | undefined, Element>();

function draw(svg: string, scenes: Readonly<Record<string, string>>): void {
  // Parsed as XML, in which Graphviz has escaped the story's text. No script in it could run.
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const isFirst = boxes.size === 0;
  boxes.clear();
  for (const box of drawing.querySelectorAll<SVGElement>('.node')) {
    const name = scenes[box.querySelector('title')?.textContent ?? ''];
    if (name === undefined) continue;
    boxes.set(name, box);
    box.setAttribute('role', 'link');
    box.setAttribute('aria-label', name);
    box.setAttribute('tabindex', '0');
    const open = (): void => editor.postMessage({ kind: 'scene', name });
    box.addEventListener('click', open);
    box.addEventListener('keydown', ({ key }) => key === 'Enter' && open());
  }
  for (const title of drawing.querySelectorAll('title')) title.remove();
  viewport.show(drawing);
  if (isFirst) viewport.centre(drawing.querySelector('.start') ?? drawing.querySelector('.node'));
}

function rowOf({ isError, summary, place, scene, location }: PlacedProblem): HTMLElement {
  const [row, button] = [document.createElement('li'), document.createElement('button')];
  button.className = isError ? 'error' : 'warning';
  button.append(summary, Object.assign(document.createElement('small'), { textContent: ` ${place}` }));
  button.addEventListener('click', () => {
    if (boxes.has(scene)) viewport.centre(boxes.get(scene));
    editor.postMessage({ kind: 'problem', location });
  });
  row.append(button);
  return row;
}

addEventListener('message', ({ data }: MessageEvent<ToMap>) => {
  switch (data.kind) {
    case 'drawing':
      note.textContent = '';
      return draw(data.svg, data.scenes);
    case 'note':
      note.textContent = data.text;
      return;
    case 'proving':
      // The last list stays, so that the map does not jump at each key, but its lines may have moved.
      list.inert = true;
      return;
    case 'problems':
      list.inert = false;
      return list.replaceChildren(...data.problems.map(rowOf));
  }
});
element('#out').addEventListener('click', () => viewport.zoom(0.8));
element('#in').addEventListener('click', () => viewport.zoom(1.25));
element('#fit').addEventListener('click', () => viewport.fit());
editor.postMessage({ kind: 'ready' });
