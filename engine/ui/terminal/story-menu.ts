import type { Key } from './keys.js';
import { type MenuEntry, menuRows, moved } from './menu.js';
import { hintRow } from './question-rows.js';
import { BLANK, DIM, type Row } from './rows.js';
import type { Screen, Size } from './stage.js';

export interface ShelvedStory {
  readonly name: string;
  readonly group: string;
  readonly about: string;
}

const NARROW = 60;

/** The bundled stories in groups, picked by arrows, number or name. */
export class StoryMenu implements Screen {
  private selected = 1;
  private typed = '';

  constructor(
    private readonly stories: readonly ShelvedStory[],
    private readonly done: (name: string | undefined) => void,
  ) {}

  press(key: Key): void {
    const { stories } = this;
    if (key.name === 'return') this.done(stories[this.selected - 1]?.name);
    else if (key.text === 'q' || /^(?:ctrl-d|(?:meta-)?escape)$/.test(key.name)) this.done(undefined);
    else if (key.text === '') {
      this.typed = '';
      this.selected = moved(this.selected, stories.length, key) ?? this.selected;
    } else {
      const find = (typed: string): number =>
        stories[Number(typed) - 1] ? Number(typed) : stories.findIndex(({ name }) => name.startsWith(typed)) + 1;
      this.typed = find(this.typed + key.text) ? this.typed + key.text : key.text;
      this.selected = find(this.typed) || this.selected;
    }
  }

  live({ width, height }: Size): readonly Row[] {
    const column = Math.max(...this.stories.map(({ name }) => name.length)) + 1;
    const entries = this.stories.flatMap(({ name, group, about }, index): MenuEntry[] => [
      ...(group === this.stories[index - 1]?.group ? [] : [{ isHeading: true, pieces: [{ text: group, bold: true }] }]),
      {
        number: index + 1,
        pieces: [{ text: width < NARROW ? `${name}\n` : name.padEnd(column) }, { ...DIM, text: about }],
      },
    ]);
    const title: Row = [{ text: 'Plankwalk', bold: true, color: 'yellow' }];
    const gap = height > entries.length + 3 ? [BLANK] : [];
    const menu = menuRows(entries, this.selected, { width, height: height - 2 - 2 * gap.length });
    return [title, ...gap, ...menu, ...gap, hintRow(['↑↓ move', 'Enter play', 'q quit'])];
  }
}
