import { entryAt, remembered } from '../../base/maps.js';
import { locationKey } from '../../base/source.js';
import { oneLine } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import type { World } from '../../runtime/world.js';
import { type CompiledStory, type Node, type Scene, writtenChoices } from '../../story/model.js';

export interface Spread {
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

interface ChoiceDetail {
  readonly text: string;
  readonly id: string | undefined;
  /** Of all games, those that take it here. */
  readonly share: number;
}

export interface SceneDetail {
  /** Of all games, those that enter it. */
  readonly share: number;
  /** Each number, over every entry of every game. Empty if no game entered. */
  readonly vars: ReadonlyMap<string, Spread>;
  readonly choices: readonly ChoiceDetail[];
}

type Histogram = Map<number, number>;

function spreadOf(histogram: Histogram): Spread {
  const values = [...histogram].sort((a, b) => a[0] - b[0]);
  const total = values.reduce((sum, [, times]) => sum + times, 0);
  const nth = (rank: number): number => {
    let passed = 0;
    for (const [value, times] of values) {
      passed += times;
      if (passed > rank) return value;
    }
    return Number.NaN;
  };
  return { min: nth(0), median: nth((total - 1) >> 1), max: nth(total - 1) };
}

/** Counts what random games meet. */
export class Tally {
  private games = 0;
  /** By node: how many games ran it, and the last that did. */
  private readonly gamesAt: Uint32Array;
  private readonly lastGameAt: Uint32Array;
  private readonly numbers: readonly Slot[];
  private readonly entries = new Map<Scene, Histogram[]>();

  constructor(private readonly story: CompiledStory) {
    this.gamesAt = new Uint32Array(story.nodes.length);
    this.lastGameAt = new Uint32Array(story.nodes.length);
    const declared = new Set(story.variables.map(({ name }) => name));
    this.numbers = story.slots.filter(
      ({ kind, type, name }) => kind === 'vars' && type === 'number' && declared.has(name),
    );
  }

  startGame(): void {
    this.games++;
  }

  readonly see = (world: World): void => {
    const { id, kind, scene } = world.node;
    if (this.lastGameAt[id] !== this.games) this.gamesAt[id] = entryAt(this.gamesAt, id) + 1;
    this.lastGameAt[id] = this.games;
    if (kind !== 'enter' || scene?.entry !== world.node) return;
    const histograms = remembered(this.entries, scene, () => this.numbers.map((): Histogram => new Map()));
    for (const [index, slot] of this.numbers.entries()) {
      const [histogram, value] = [entryAt(histograms, index), Number(world.cell(slot))];
      histogram.set(value, (histogram.get(value) ?? 0) + 1);
    }
  };

  private shareAt({ id }: Node): number {
    return entryAt(this.gamesAt, id) / this.games;
  }

  /** In written order. */
  get scenes(): Map<string, SceneDetail> {
    const choices = new Map<Scene | undefined, Map<string, ChoiceDetail>>();
    for (const { menu, choice } of writtenChoices(this.story)) {
      const { at, id, label, next } = choice;
      const detail = { text: oneLine(label.snippet.text), id, share: this.shareAt(next) };
      remembered(choices, menu.scene, () => new Map()).set(locationKey(at), detail);
    }
    return new Map(
      [...this.story.scenes.values()].map((scene) => {
        const histograms = this.entries.get(scene) ?? [];
        const vars = new Map(
          histograms.map((histogram, index) => [entryAt(this.numbers, index).name, spreadOf(histogram)]),
        );
        return [
          scene.name,
          { share: this.shareAt(scene.entry), vars, choices: [...(choices.get(scene)?.values() ?? [])] },
        ];
      }),
    );
  }
}
