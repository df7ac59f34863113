import { entryAt, remembered } from '../../base/maps.js';
import {
  directionOf,
  type Form,
  isConstant,
  isModest,
  offset,
  scaled,
  substituted,
  tightened,
  variable,
} from './forms.js';
import type { LinearMoves } from './moves.js';
import { keptIn, type Polyhedron } from './polyhedron.js';
import { type Path, pathsIn, type Stop, type Tree } from './trees.js';
import type { Variables } from './variables.js';

/** A sum whose greatest value is kept, with the bounds that the story's own conditions suggest for it. In order. */
interface Template {
  readonly form: Form;
  readonly thresholds: bigint[];
}

/** For each template, the most that it can be. Undefined where it has no bound. */
type Maxima = (bigint | undefined)[];

/** Where play begins, with the value of each slot. */
export interface Origin {
  readonly stop: Stop;
  readonly values: ReadonlyMap<number, Form>;
}

const MOST_TEMPLATES = 60;
/** How often a bound may grow at one stop before it is widened, and before it is given up. */
const [PATIENCE, LAST_GROWTH] = [2, 8];

function conditionsIn(tree: Tree): Form[] {
  if (tree.kind === 'leaf') return [];
  if (tree.kind === 'pick') return tree.options.flatMap(conditionsIn);
  return tree.cases.flatMap(({ when, then }) => [...when, ...conditionsIn(then)]);
}

/** That a worth is at least what a test of one of its slots would leave. */
const floorsOf = (worth: Form, tests: readonly Form[]): Form[] =>
  tests.flatMap(({ terms, constant }) =>
    terms.size === 1
      ? [...terms].map(([id, sign]) => offset(worth, sign * constant * (worth.terms.get(id) ?? 0n)))
      : [],
  );

/** Each sum of slots that some move tests, and each worth, both ways round; and then each slot that those tests read. */
export function templatesOf(trees: readonly Tree[], worths: readonly Form[], variables: Variables): Template[] {
  const templates = new Map<string, Template>();
  const tests = trees
    .flatMap(conditionsIn)
    .map(tightened)
    .filter((form) => !isConstant(form) && variables.isOfSlots(form));
  const sums = [...tests.filter(({ terms }) => terms.size > 1), ...worths.flatMap((worth) => floorsOf(worth, tests))];
  const singles = tests.flatMap(({ terms }) => [...terms.keys()].map(variable));
  for (const test of [...sums, ...tests, ...singles]) {
    for (const side of [test, scaled(test, -1n)]) {
      const key = directionOf(side);
      if (!templates.has(key) && templates.size >= MOST_TEMPLATES) continue;
      const { thresholds } = remembered(templates, key, () => ({
        form: offset(side, -side.constant),
        thresholds: [0n],
      }));
      if (!thresholds.includes(-side.constant) && isModest(side)) thresholds.push(-side.constant);
    }
  }
  for (const { thresholds } of templates.values()) thresholds.sort((a, b) => (a < b ? -1 : 1));
  return [...templates.values()];
}

/**
 * The forward analysis again, for what the facts cannot say: at each stop, bounds on the sums that the story tests.
 * No move from within the bounds leaves them, so no play does. Nothing may be read until `solve` has returned.
 */
export class Sums {
  private readonly bounds = new Map<Stop, Maxima>();
  private readonly growths = new Map<Stop, number[]>();
  private readonly stale = new Set<Stop>();
  /** The moves that play may make from each stop. */
  readonly paths = new Map<Stop, readonly Path[]>();

  constructor(
    private readonly variables: Variables,
    private readonly moves: LinearMoves,
    private readonly templates: readonly Template[],
    readonly origin: Origin,
  ) {
    this.bounds.set(
      origin.stop,
      templates.map(({ form }) => substituted(form, origin.values).constant),
    );
    this.stale.add(origin.stop);
  }

  /** Undefined where no play comes. */
  regionAt(stop: Stop): Polyhedron | undefined {
    const bounds = this.bounds.get(stop);
    const limits = this.templates.flatMap(({ form }, index) => keptIn(form, [undefined, bounds?.[index]]));
    // Single slots go first, since they may imply the rest.
    return bounds && this.variables.regionAt(stop.point).and(limits.sort((a, b) => a.terms.size - b.terms.size));
  }

  /** If the effort runs out, this can be called again to go on. */
  solve(): this {
    for (const stop of this.stale) {
      const region = this.regionAt(stop);
      const paths = region ? pathsIn(this.moves.from(stop), region) : [];
      const arrivals = paths.flatMap(({ leaf: { ending, values }, region: within }) => {
        if (ending.kind !== 'stop') return [];
        const known = this.bounds.get(ending.stop);
        const most = this.templates.map(({ form }, index) =>
          known && known[index] === undefined ? 'unbounded' : within.maximumOf(substituted(form, values)),
        );
        return most.includes('infeasible')
          ? []
          : [{ stop: ending.stop, most: most.map((end) => (typeof end === 'bigint' ? end : undefined)) }];
      });
      this.stale.delete(stop);
      this.paths.set(stop, paths);
      const grown = new Map<Stop, Maxima>();
      for (const { stop: next, most } of arrivals) {
        const known = grown.get(next) ?? most;
        grown.set(
          next,
          known.map((end, index) => greater(end, most[index])),
        );
      }
      for (const [next, most] of grown) this.arrive(next, most);
    }
    return this;
  }

  private arrive(stop: Stop, most: Maxima): void {
    const known = this.bounds.get(stop);
    const growths = remembered(this.growths, stop, () => this.templates.map(() => 0));
    const widened = (end: bigint | undefined, index: number): bigint | undefined => {
      const joined = greater(end, most[index]);
      if (joined === end || joined === undefined) return joined;
      const times = entryAt(growths, index) + 1;
      growths[index] = times;
      if (times <= PATIENCE) return joined;
      if (times > LAST_GROWTH) return undefined;
      return entryAt(this.templates, index).thresholds.find((mark) => mark >= joined) ?? joined;
    };
    const bounds = known?.map(widened) ?? most;
    if (known?.every((end, index) => end === bounds[index])) return;
    this.bounds.set(stop, bounds);
    this.stale.add(stop);
  }
}

function greater(a: bigint | undefined, b: bigint | undefined): bigint | undefined {
  return a === undefined || b === undefined ? undefined : a > b ? a : b;
}
