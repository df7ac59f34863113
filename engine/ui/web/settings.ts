import { isRecord, jsonIn } from '../../base/json.js';
import type { CompiledStory } from '../../story/model.js';
import type { Word } from '../../story/words.js';
import { recall, remember } from './preferences.js';

/** How the reader likes a page. Settings hold for every story that shares this browser storage. */
export interface Setting {
  readonly name: Word;
  readonly values: readonly Word[];
  readonly start: Word;
  /** Default: every story has it. */
  isFor?(story: CompiledStory): boolean;
}

export const SETTINGS: readonly Setting[] = [
  { name: 'text_size', values: ['size_small', 'size_medium', 'size_large', 'size_huge'], start: 'size_medium' },
  { name: 'colours', values: ['colours_auto', 'colours_light', 'colours_dark'], start: 'colours_auto' },
  {
    name: 'audio',
    values: ['audio_on', 'audio_off'],
    start: 'audio_on',
    isFor: ({ media }) => media.some(({ kind }) => kind === 'sound'),
  },
];

const TEXT_SCALES: Partial<Record<Word, number>> = { size_small: 0.875, size_large: 1.1875, size_huge: 1.375 };

function stored(): Record<string, unknown> {
  const data = jsonIn(recall('settings'));
  return isRecord(data) ? data : {};
}

export class Settings {
  /** Called when the reader has changed one. */
  changed = (): void => {};
  private readonly chosen = stored();
  private readonly systemDark = matchMedia('(prefers-color-scheme: dark)');

  constructor() {
    this.systemDark.addEventListener('change', () => this.apply());
    this.apply();
  }

  get(name: Word): Word | undefined {
    const setting = SETTINGS.find((one) => one.name === name);
    return setting?.values.find((value) => value === this.chosen[name]) ?? setting?.start;
  }

  set(name: Word, value: Word): void {
    this.chosen[name] = value;
    this.apply();
    this.changed();
    remember('settings', JSON.stringify(this.chosen));
  }

  private apply(): void {
    const { dataset, style } = document.documentElement;
    const colours = this.get('colours');
    const isDark = colours === 'colours_auto' ? this.systemDark.matches : colours === 'colours_dark';
    dataset.theme = isDark ? 'dark' : 'light';
    const scale = TEXT_SCALES[this.get('text_size') ?? 'size_medium'];
    style.fontSize = scale ? `${100 * scale}%` : '';
    style.setProperty('--text-scale', String(scale ?? 1));
  }
}
