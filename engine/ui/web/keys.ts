import { focusOn, isInView, scroller, scrollScreen } from './viewport.js';

export const controlsIn = (group: HTMLElement): HTMLElement[] => [
  ...group.querySelectorAll<HTMLElement>('[data-answer]:enabled'),
];

/** Whether a key is one that the page may take: not a shortcut, nor meant for the menu, a field or what scrolls. */
export function isForThePage({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  // Some keyboards type a slash with AltGr, which Windows reports as Ctrl and Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  return !isShortcut && !(target instanceof Element && target.closest('dialog, input, .art, .status'));
}

function stepOf({ key }: KeyboardEvent, group: HTMLElement): number {
  const forwards = getComputedStyle(group).direction === 'rtl' ? -1 : 1;
  return { ArrowDown: 1, ArrowUp: -1, ArrowRight: forwards, ArrowLeft: -forwards }[key] ?? 0;
}

/** The control that an arrow leads to. None, so that the page scrolls, while there is text to read in that direction. */
function controlAfter(step: number, controls: readonly HTMLElement[]): HTMLElement | undefined {
  const index = controls.findIndex((control) => control.matches(':focus') && isInView(control));
  if (index < 0) return step > 0 ? controls.find(isInView) : undefined;
  const next = controls[index + step];
  const fitsOneScreen = scroller().scrollHeight <= window.innerHeight;
  return next ?? (fitsOneScreen ? controls.at(step > 0 ? 0 : -1) : undefined);
}

/** Arrows move among the answers. No key presses one that is out of sight: Space and Enter scroll instead. */
export function navigate(event: KeyboardEvent, group: HTMLElement): void {
  const controls = controlsIn(group);
  const focused = controls.find((control) => control.matches(':focus'));
  const step = stepOf(event, group);
  if (step !== 0) {
    const next = controlAfter(step, controls);
    if (!next) return;
    focusOn(next);
  } else if (event.key !== ' ' && event.key !== 'Enter') return;
  else if (focused && !isInView(focused)) {
    group.focus({ preventScroll: true });
    scrollScreen(event.shiftKey ? -1 : 1);
  } else if (event.target !== group) return;
  else if (event.key === 'Enter' && controls.some(isInView)) focusOn(controls.find(isInView));
  else scrollScreen(event.shiftKey ? -1 : 1);
  event.preventDefault();
}

/** The first answer always has the focus. Until a key is used, a ring around it would look like a choice already made. */
export function ringFocusOnlyForKeys(): void {
  const { dataset } = document.documentElement;
  dataset.keyless = '';
  document.addEventListener('keydown', () => delete dataset.keyless, { capture: true });
  document.addEventListener('pointerdown', () => Object.assign(dataset, { keyless: '' }), { capture: true });
}
