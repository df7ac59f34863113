import type { Playthrough } from '../runtime/playthrough.js';
import type { SaveStore } from '../saves/store.js';
import { type CompiledStory, endingNames } from '../story/model.js';
import type { Achievement } from '../story/tree.js';
import type { Troubles } from './troubles.js';

/** The endings and achievements that a player has found, in any game. Those of this sitting count even if not stored. */
export class Finds {
  private readonly own = new Set<string>();

  constructor(
    private readonly of: { readonly story: CompiledStory },
    private readonly store: SaveStore | undefined,
    private readonly troubles: Troubles,
  ) {}

  note({ achievements, question }: Playthrough): void {
    if (question.kind === 'fault') return;
    const names = [
      ...achievements.map(({ slot }) => slot.name),
      ...(question.kind === 'ended' ? [question.scene] : []),
    ];
    for (const name of names.filter((one) => !this.own.has(one))) {
      this.own.add(name);
      this.troubles.attempt(this.store, () => this.store?.addFind(name));
    }
  }

  /** Each under the name that it was found by, and under the one that `renamed` has given it since. */
  private names(isKnown: (name: string) => boolean): Set<string> {
    const stored = this.troubles.attempt(this.store, () => this.store?.finds()) ?? [];
    const present = (name: string): string =>
      isKnown(name) ? name : name.replace(/[^ ]+$/, (bare) => this.of.story.renamed.get(bare) ?? bare);
    return new Set([...this.own, ...stored].map(present));
  }

  /** Undefined where no record is kept. */
  endings(): string[] | undefined {
    const { story } = this.of;
    const found = this.store && this.names((name) => story.scenes.has(name));
    return found && endingNames(story).filter((scene) => found.has(scene));
  }

  achievements(): Achievement[] {
    const { achievements } = this.of.story;
    const found = this.names((name) => achievements.some(({ slot }) => slot.name === name));
    return achievements.filter(({ slot }) => found.has(slot.name));
  }

  /** How many endings have been found; empty where that is not told. */
  tally(): string {
    const [{ story }, found] = [this.of, this.endings()];
    return found ? story.words.say('endings_found', { found: found.length, total: endingNames(story).length }) : '';
  }
}
