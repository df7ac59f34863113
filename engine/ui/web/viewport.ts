import { type RefObject, useLayoutEffect } from 'react';
import { ROOT_ELEMENT } from './page-data.js';

const MARGIN = 12;

/** A games site's frame may forbid its document to scroll, so there the story scrolls in a box of its own. */
export const isFramed = (): boolean => window.top !== window;

export const scroller = (): Element =>
  (isFramed() && document.getElementById(ROOT_ELEMENT)) || document.documentElement;

export const barBottom = (): number => document.querySelector('.bar')?.getBoundingClientRect().bottom ?? 0;

/** The height of the window that the bar leaves. */
export const heightBelowBar = (): number => window.innerHeight - barBottom();

/** Whether enough of a control shows that the reader knows what it would do. */
export function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const enough = Math.min(bottom - top, 40);
  return bottom - enough >= barBottom() - 1 && top + enough <= window.innerHeight + 1;
}

/** Puts an element this far under the bar, or as near as the page's end allows. */
export function scrollToTop(element: Element, distance = MARGIN): void {
  scroller().scrollBy(0, element.getBoundingClientRect().top - barBottom() - distance);
}

/** Scrolls by a screen, less what the bar hides and two lines to keep one's place by. */
export function scrollScreen(direction: 1 | -1): void {
  scroller().scrollBy(0, direction * (heightBelowBar() - 5 * MARGIN));
}

/** Focuses a control, and brings it into view. The browser's own way would also scroll the page around a frame. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (!element) return;
  element.focus({ preventScroll: true });
  const dialog = element.closest('dialog');
  const room = dialog?.getBoundingClientRect() ?? { top: barBottom(), bottom: window.innerHeight };
  const { top, bottom } = element.getBoundingClientRect();
  if (top < room.top) (dialog ?? scroller()).scrollBy(0, top - room.top - MARGIN);
  else if (bottom > room.bottom)
    (dialog ?? scroller()).scrollBy(0, Math.min(top - room.top, bottom - room.bottom + MARGIN));
}

/** Calls `measure` before the element is first painted, and whenever its size changes. */
export function useMeasure(ref: RefObject<HTMLElement | null>, measure: (element: HTMLElement) => void): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    measure(element);
    // In the next frame, since measuring may itself change the size.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => measure(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, measure]);
}
