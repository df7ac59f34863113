import { type Composer, type Document, isMap, type Parser, type YAMLMap } from 'yaml';
import { appendTo } from '../base/maps.js';

const ENTRIES_A_BATCH = 20;
/** The parser may still add to the latest entries of a mapping. */
const OPEN_ENTRIES = 3;

/** Composes the entries of a long top-level section as they are parsed. Their tokens, kept to the end, double the memory. */
export class EarlyEntries {
  private readonly bySection = new Map<number, YAMLMap.Parsed['items'][]>();

  constructor(private readonly composer: Composer) {}

  takeFrom({ stack }: Parser): void {
    const section = stack[2];
    if (section?.type !== 'block-map' || section.items.length < ENTRIES_A_BATCH + OPEN_ENTRIES) return;
    const value = { ...section, items: section.items.splice(0, ENTRIES_A_BATCH) };
    for (const { contents } of this.composer.compose([{ type: 'document', offset: value.offset, start: [], value }])) {
      if (isMap(contents)) appendTo(this.bySection, section.offset, contents.items);
    }
  }

  giveBackTo({ contents }: Document.Parsed): void {
    const entries = contents && 'items' in contents ? contents.items : [];
    for (const section of entries.flatMap((entry) => ('key' in entry ? [entry.key, entry.value] : [entry]))) {
      if (isMap(section)) section.items = [...(this.bySection.get(section.range[0]) ?? []), section.items].flat();
    }
  }
}
