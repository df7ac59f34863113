import { startOfFile } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import { nearestLanguage } from '../../translation/nearest-language.js';
import { translate } from '../../translation/translate.js';
import { directionOf } from './direction.js';
import type { PageData } from './page-data.js';
import { inAddress, recall, remember } from './preferences.js';

/** The languages that a page holds, and the one that it is in. */
export class Languages {
  story: CompiledStory;
  readonly tags: readonly string[];

  /** Starts in the language of `?lang=`, or else the last one chosen, or else the browser's. */
  constructor(
    private readonly source: CompiledStory,
    private readonly translations: NonNullable<PageData['translations']> = {},
  ) {
    this.story = source;
    this.tags = [source.language, ...Object.keys(translations)];
    if (this.tags.length === 1) return;
    const wishes = [inAddress('lang'), recall('language'), ...navigator.languages];
    const [first] = wishes.flatMap((wish) => (wish && nearestLanguage(wish, this.tags)) || []);
    if (first) this.show(first);
  }

  choose(tag: string): CompiledStory {
    this.show(tag);
    remember('language', tag);
    return this.story;
  }

  private show(tag: string): void {
    const at = startOfFile(`${tag}.po`);
    const entries = this.translations[tag]?.map((wording) => ({ ...wording, at }));
    this.story = (entries && translate(this.source, tag, entries).story) ?? this.source;
    document.documentElement.lang = this.story.language;
    document.documentElement.dir = directionOf(this.story);
    document.title = this.story.title;
  }
}
