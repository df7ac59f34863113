import { limits } from '../base/limits.js';
import { Fault, type ProblemCode, respelling } from '../base/problem.js';
import { type Location, type Snippet, within } from '../base/source.js';
import { grouped } from '../base/wording.js';
import type { Scope } from './scope.js';
import type { Extent } from './syntax.js';

/** A stretch of an expression, to blame at load time or in play. */
export class Site {
  private location: Location | undefined;

  constructor(
    private readonly snippet: Snippet,
    private readonly extent: Extent,
  ) {}

  /** For an expression that the engine writes, on behalf of what stands there. */
  static of(at: Location): Site {
    const site = new Site({ text: '', at }, { from: 0, to: 0 });
    site.location = at;
    return site;
  }

  get source(): string {
    return this.snippet.text.slice(this.extent.from, this.extent.to);
  }

  get at(): Location {
    this.location ??= within(this.snippet, this.extent.from, this.extent.to);
    return this.location;
  }

  fault(code: ProblemCode, message: string): Fault {
    return new Fault(code, message, this.at);
  }

  /** For a name, written here, that is none of the known ones. */
  misspelling(code: ProblemCode, message: string, name: string, known: readonly string[]): Fault {
    return new Fault(code, message, this.at, respelling(name, known, this.at));
  }

  /** Passes on a text made during play, if it is within the limit. */
  sized(text: string, scope: Scope): string {
    scope.work += text.length >> 2;
    if (text.length <= limits.textLength) return text;
    throw this.fault('runtime-error', `This text grew past the limit of ${grouped(limits.textLength)} characters.`);
  }
}
