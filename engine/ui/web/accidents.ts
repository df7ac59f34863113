// A control often appears under the finger or the key that has just pressed another. These guards keep it unpressed.

const SETTLE_MILLISECONDS = 350;

let timer: number | undefined;

const isSettling = (): boolean => 'settling' in document.documentElement.dataset;

/** For a moment, the story and the menu take no clicks. The style sheet does the refusing. */
export function settle(): void {
  const { dataset } = document.documentElement;
  dataset.settling = '';
  window.clearTimeout(timer);
  timer = window.setTimeout(() => delete dataset.settling, SETTLE_MILLISECONDS);
}

/** Marks a control that stays where it is, so that each press of it is meant. */
export const REPEATABLE = { 'data-repeatable': '' };

function onPress(event: MouseEvent): void {
  const target = event.target instanceof Element ? event.target : undefined;
  // A click that a key made has no count.
  if (event.detail === 0 || target?.closest('[data-repeatable]')) return;
  const isOnButton = Boolean(target?.closest('button'));
  if (isSettling() || (isOnButton && event.detail === 2)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (isOnButton && event.type === 'click') settle();
}

function onKey(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && event.target instanceof HTMLButtonElement);
  if (!event.repeat || !presses) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardAgainstAccidents(): void {
  document.addEventListener('mousedown', onPress, { capture: true });
  document.addEventListener('click', onPress, { capture: true });
  document.addEventListener('keydown', onKey, { capture: true });
}
