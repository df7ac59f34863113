import { oneLine, printable } from '../base/wording.js';
import { fillIn, plainText, type Span, type Template, tryRisks } from '../expr/template.js';
import type { Passage } from '../story/model.js';
import type { Bar } from '../story/tree.js';
import type { Words } from '../story/words.js';
import type { StoryEvent } from './events.js';
import type { World } from './world.js';

/** A template's text, safe for a terminal and without the blank lines that YAML blocks leave at its end. */
export function spansOf(template: Template, world: World): Span[] {
  const spans = fillIn(template, world).map((span) => ({ ...span, text: printable(span.text) }));
  const last = spans.pop();
  return last ? [...spans, { ...last, text: last.text.endsWith('\n') ? last.text.trimEnd() : last.text }] : [];
}

export function textOf(template: Template | undefined, world: World): string {
  return template ? plainText(spansOf(template, world)).trim() : '';
}

function entryIndex(passage: Extract<Passage, { entries: unknown }>, world: World): number {
  const { kind, counter, entries, salt } = passage;
  if (kind === 'random') return world.vary(salt, counter, entries.length);
  return entryOf(kind, world.numbers[counter] ?? 0, entries.length);
}

/** Which entry is shown on the visit or taking with this number. */
export function entryOf(kind: 'sequence' | 'cycle', count: number, entries: number): number {
  const earlier = Math.max(0, count - 1);
  return kind === 'cycle' ? earlier % entries : Math.min(earlier, entries - 1);
}

/** Shows a passage. With nobody reading, only the parts that can fail are run. */
export function tell(passage: Passage | undefined, world: World): void {
  if (!passage || (!world.output && !passage.risks)) return;
  world.work++;
  switch (passage.kind) {
    case 'list':
      for (const part of passage.parts) tell(part, world);
      break;
    case 'if':
      tell(passage.condition.holds(world) ? passage.yes : passage.no, world);
      break;
    case 'art':
      if (passage.text !== '') world.show({ kind: 'art', text: passage.text });
      break;
    case 'bar':
      tellBar(passage, world);
      break;
    case 'image':
      if (world.output) world.show(imageEvent(passage.file, oneLine(textOf(passage.alt, world)), world.story.words));
      else tryRisks(passage.alt, world);
      break;
    case 'music':
    case 'sound':
      world.show({ kind: passage.kind, text: '', file: passage.file });
      break;
    case 'page':
      world.show({ kind: 'page', text: '' });
      break;
    case 'title':
    case 'paragraph':
      if (world.output) tellLine(passage.kind === 'title' ? 'title' : 'text', passage.template, world);
      else tryRisks(passage.template, world);
      break;
    case 'sequence':
    case 'cycle':
    case 'random':
      tell(passage.entries[entryIndex(passage, world)], world);
      break;
    default:
      passage satisfies never;
  }
}

function tellLine(kind: 'title' | 'text', template: Template, world: World): void {
  const spans = spansOf(template, world);
  const text = plainText(spans);
  if (text.trim() !== '') world.show({ kind, text, spans });
}

export function imageEvent(file: string, alt: string, words: Words): StoryEvent {
  return { kind: 'image', text: alt && words.say('picture', { alt }), file, alt };
}

/** Only the ends show as the ends. */
function percentOf(value: number, min: number, max: number): number {
  const rounded = Math.round(((value - min) * 100) / (max - min));
  return value > min && value < max ? Math.max(1, Math.min(99, rounded)) : rounded;
}

function tellBar(bar: Bar, world: World): void {
  if (!world.output) {
    for (const template of [bar.label, bar.opposite]) tryRisks(template, world);
    return;
  }
  const { index, min, max } = bar.value.slot;
  const percent = percentOf(world.numbers[index] ?? 0, min, max);
  const [label, opposite] = [oneLine(textOf(bar.label, world)), oneLine(textOf(bar.opposite, world))];
  const fills = { label, percent, opposite, rest: 100 - percent };
  const text = world.story.words.say(opposite ? 'opposed_bar' : 'bar', fills);
  world.show({ kind: 'bar', text, label, percent, ...(opposite && { opposite }) });
}
