import type { Chance } from '../base/chance.js';
import type { Json } from '../base/json.js';
import { listed, quoted } from '../base/wording.js';
import type { Weighted } from './dice.js';

/** A chance result as walkthroughs write it. */
export function drawText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Gives set results first, then leaves it to the dice. */
export class ForcedChance implements Chance {
  /** Why a forced result could not be given, if one could not. */
  complaint: string | undefined;
  private used = 0;
  private readonly spared: (() => unknown)[] = [];

  constructor(
    private readonly results: readonly string[],
    private readonly dice: Chance,
  ) {}

  get unused(): readonly string[] {
    return this.results.slice(this.used);
  }

  /** Moves the dice on as if nothing had been forced, so that later moves roll what they would have. */
  catchUp(): void {
    for (const draw of this.spared.splice(0)) draw();
  }

  private instead<T>(forced: T | undefined, draw: () => T): T {
    if (forced === undefined) return draw();
    this.spared.push(draw);
    return forced;
  }

  private refuse(result: string, possible: string): void {
    this.complaint ??= `The chance result ${quoted(result)} is not possible here: it must be ${possible}.`;
  }

  private whole(low: number, high: number): number | undefined {
    const result = this.results[this.used++];
    if (result === undefined) return undefined;
    const value = Number(result);
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    this.refuse(result, `a whole number from ${low} to ${high}`);
    return undefined;
  }

  pick<T extends Json>(options: Weighted<T>): T {
    const result = this.results[this.used++];
    const possible = options.filter(([, weight]) => weight > 0).map(([value]) => value);
    const forced = possible.find((value) => drawText(value) === result);
    if (forced === undefined && result !== undefined) this.refuse(result, listed(possible.map(drawText), 'or'));
    return this.instead(forced, () => this.dice.pick(options));
  }

  between(low: number, high: number): number {
    return this.instead(this.whole(low, high), () => this.dice.between(low, high));
  }

  roll(count: number, sides: number): number {
    return this.instead(this.whole(count, count * sides), () => this.dice.roll(count, sides));
  }
}
