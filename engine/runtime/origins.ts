// Where each title and paragraph that was shown is written. Events are public and plain data, so this is kept beside them.
import type { Template } from '../expr/template.js';

const origins = new WeakMap<object, readonly Template[]>();

/** More than one, if paragraphs were joined. */
export const originsOf = (event: object): readonly Template[] => origins.get(event) ?? [];

export function withOrigins<Event extends object>(event: Event, ...templates: readonly Template[]): Event {
  origins.set(event, templates);
  return event;
}
