import { faultOf } from '../base/problem.js';
import { oneLine, printable, spokenName } from '../base/wording.js';
import { needsSpace } from '../expr/shown.js';
import { fillIn, plainText, type Span, type Template, tryRisks } from '../expr/template.js';
import type { Passage } from '../story/model.js';
import type { Bar, Line } from '../story/text.js';
import type { Words } from '../story/words.js';
import type { Speech, StoryEvent } from './events.js';
import { originsOf, withOrigins } from './origins.js';
import { entryOf, shuffledEntry } from './varying.js';
import type { World } from './world.js';

/** Each join copies its paragraph, so one that a loop adds to without end would all but hang play. */
const MOST_SPANS = 1000;

function filledIn(template: Template, world: World): Span[] {
  const { counter } = template;
  const count = counter ? (world.numbers[counter.slot] ?? 0) + counter.ahead : 1;
  world.entryOf =
    counter &&
    ((kind, salt, entries) =>
      kind === 'shuffle' ? shuffledEntry(`${world.seed} ${salt}`, count, entries) : entryOf(kind, count, entries));
  return fillIn(template, world);
}

/** A template's text, safe for a terminal and without the blank lines that YAML blocks leave at its end. */
export function spansOf(template: Template, world: World): Span[] {
  const spans = filledIn(template, world).map((span) => ({ ...span, text: printable(span.text) }));
  const last = spans.pop();
  return last ? [...spans, { ...last, text: last.text.endsWith('\n') ? last.text.trimEnd() : last.text }] : [];
}

export function textOf(template: Template | undefined, world: World): string {
  return template ? plainText(spansOf(template, world)).trim() : '';
}

/** A heading or a name, on one line. It is no part of the proof, so one that fails gives undefined, and stops no game. */
export function captionOf(template: Template | undefined, world: World): string | undefined {
  const { work } = world;
  try {
    return template && oneLine(textOf(template, world));
  } catch (thrown) {
    faultOf(thrown);
    return undefined;
  } finally {
    world.work = work;
  }
}

function entryIndex(passage: Extract<Passage, { entries: unknown }>, world: World): number {
  const { kind, counter, entries, salt, shuffles } = passage;
  if (kind === 'random') return world.vary(salt, counter, entries.length, shuffles);
  return entryOf(kind, world.numbers[counter] ?? 0, entries.length);
}

/** Shows a passage. With nobody reading, only the parts that can fail are run. */
export function tell(passage: Passage | undefined, world: World): void {
  if (!passage || (!world.output && !passage.risks)) return;
  world.work++;
  switch (passage.kind) {
    case 'list':
      for (const part of passage.parts) tell(part, world);
      break;
    case 'if': {
      const holds = passage.condition.holds(world);
      if (passage.condition === world.scene.dark?.formula) world.toldDark = holds;
      tell(holds ? passage.yes : passage.no, world);
      break;
    }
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
    case 'page': {
      const label = captionOf(passage.label, world);
      world.show({ kind: 'page', text: '', ...(label && { label }) });
      break;
    }
    case 'title':
    case 'paragraph':
      if (world.output) tellLine(passage, world);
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

function lineEvent({ kind, manner }: Line, spans: readonly Span[], world: World): StoryEvent {
  const text = plainText(spans);
  const tagged = manner?.tags && { tags: manner.tags };
  if (!manner?.speaker) return { kind: kind === 'title' ? 'title' : 'text', text, spans, ...tagged };
  const { name: speaker, shownName, colour, portrait } = manner.speaker;
  const name = captionOf(shownName, world) ?? spokenName(speaker);
  const said = { speaker, name, line: text, colour, ...(portrait && { portrait }) };
  return { kind: 'speech', text: speechText(said, world.story.words), spans, ...said, ...tagged };
}

const speechText = ({ name, line }: Pick<Speech, 'name' | 'line'>, words: Words): string =>
  name === '' ? line : words.say('speech', { name, line });

/** Carries on the latest paragraph of this move. False if something else has been read since, or another has spoken. */
function carryOn({ manner, template }: Line, given: readonly Span[], owesSpace: boolean, world: World): boolean {
  const { speaker, join, tags = [] } = manner ?? {};
  const output = world.output ?? [];
  const index = output.findLastIndex(({ kind }) => kind !== 'sound' && kind !== 'music');
  const last = output[index];
  if (last?.kind !== 'text' && last?.kind !== 'speech') return false;
  if (last.spans.length >= MOST_SPANS) return false;
  if (speaker && (last.kind !== 'speech' || last.speaker !== speaker.name)) return false;
  const before = last.kind === 'speech' ? last.line : last.text;
  const isSpaced = before.endsWith(' ');
  const spans = given.map((span, at) =>
    at === 0 && isSpaced ? { ...span, text: span.text.replace(/^ +/, '') } : span,
  );
  const added = plainText(spans);
  const isDue = owesSpace ? !isSpaced && !added.startsWith(' ') : join === 'spaced' && needsSpace(before, added);
  const space = isDue ? ' ' : '';
  const line = before + space + added;
  const all = [...new Set([...(last.tags ?? []), ...tags])];
  const longer = {
    spans: [...last.spans, ...(space ? [{ text: space }] : []), ...spans],
    ...(all.length > 0 && { tags: all }),
  };
  const joined =
    last.kind === 'speech'
      ? { ...last, ...longer, line, text: speechText({ ...last, line }, world.story.words) }
      : { ...last, ...longer, text: line };
  output[index] = withOrigins(joined, ...originsOf(last), template);
  world.count(added);
  return true;
}

function tellLine(line: Line, world: World): void {
  const spans = spansOf(line.template, world);
  const [{ output, lastLine }, manner = {}] = [world, line.manner];
  const { runsOn = false, owesSpace = false } = lastLine && lastLine.output === output ? lastLine : {};
  if (spans.every(({ text }) => text.trim() === '')) {
    const isSpace = manner.runsOn === 'spaced' || ((manner.join !== undefined || runsOn) && plainText(spans) !== '');
    world.lastLine = { output, runsOn: (manner.runsOn ?? runsOn) !== false, owesSpace: owesSpace || isSpace };
    return;
  }
  if (!((manner.join ?? runsOn) && carryOn(line, spans, owesSpace, world)))
    world.show(withOrigins(lineEvent(line, spans, world), line.template));
  world.lastLine = manner.runsOn ? { output, runsOn: true, owesSpace: manner.runsOn === 'spaced' } : undefined;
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
