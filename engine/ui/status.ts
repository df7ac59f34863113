import type { Status } from '../runtime/playthrough.js';

export function statusText({ shown, items }: Status): string {
  return [...shown.map(({ label, value }) => `${label}: ${value}`), items.join(', ')].filter(Boolean).join(' · ');
}
