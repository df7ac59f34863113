// Keeps what the reader is looking at where it is, when the text is laid out again: at another size, on a phone that has
// been turned, or under a picture that has only now loaded.
import { barBottom, heightBelowBar, scroller, scrollToTop } from './viewport.js';

interface ReadingPlace {
  readonly element: Element;
  /** Where its top is: as a share of the room under the bar or, if negative, of its own height that has scrolled by. */
  readonly share: number;
  readonly layout: string;
}

let place: ReadingPlace | undefined;

function layout(): string {
  const main = document.querySelector('main');
  return [main?.offsetWidth, main?.offsetHeight, barBottom()].join();
}

/** The start of the latest passage if that is in view, else whatever is at the top. */
function anchor(): Element | undefined {
  const top = barBottom();
  const latest = document.querySelector('[data-latest] + *');
  const start = latest?.getBoundingClientRect().top ?? -1;
  if (latest && start >= top && start < window.innerHeight) return latest;
  return [...document.querySelectorAll('.cover, [role=log] > *, .question > *')].find(
    (element) => element.getBoundingClientRect().bottom > top,
  );
}

export function notePlace(): void {
  const element = scroller().scrollTop > 0 ? anchor() : undefined;
  const { top = 0, height = 1 } = element?.getBoundingClientRect() ?? {};
  const distance = top - barBottom();
  place = element && { element, share: distance / (distance < 0 ? height : heightBelowBar()), layout: layout() };
}

function restorePlace(): void {
  if (!place?.element.isConnected || place.layout === layout()) return;
  const { element, share } = place;
  scrollToTop(element, share * (share < 0 ? element.getBoundingClientRect().height : heightBelowBar()));
  place = { ...place, layout: layout() };
}

/** Gives the function that stops it. */
export function keepPlace(main: HTMLElement): () => void {
  const observer = new ResizeObserver(restorePlace);
  observer.observe(main);
  // A new layout may itself scroll the page, before the observer hears of it.
  const onScroll = (): void => (place?.element.isConnected && place.layout !== layout() ? restorePlace() : notePlace());
  document.addEventListener('scroll', onScroll, { capture: true, passive: true });
  return () => {
    observer.disconnect();
    document.removeEventListener('scroll', onScroll, { capture: true });
  };
}
