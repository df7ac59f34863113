import { orSaveError, SaveError } from '../saves/store.js';

/** Lets play go on when something cannot be stored. A failure is told once, and again only if it has worked in between. */
export class Troubles {
  private readonly failing = new Set<unknown>();

  constructor(private readonly tell: (reason: string, isAdvice: boolean) => void) {}

  /** Undefined if the work fails. `advice` words the whole warning, in place of the usual one. */
  attempt<T>(subject: unknown, work: () => T, advice?: (reason: string) => string): T | undefined {
    const result = orSaveError(work);
    if (!(result instanceof SaveError)) return result;
    if (!this.failing.has(subject)) this.tell(advice?.(result.message) ?? result.message, advice !== undefined);
    this.failing.add(subject);
    return undefined;
  }

  mended(subject: unknown): void {
    this.failing.delete(subject);
  }
}
