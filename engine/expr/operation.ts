import type { Chance } from '../base/chance.js';
import type { Locale } from '../base/locale.js';
import type { ProblemCode } from '../base/problem.js';
import type { Value, ValueType } from '../base/values.js';
import type { Interval } from './interval.js';
import type { Varying } from './scope.js';

type Typed<Type extends ValueType> = { number: number; boolean: boolean; text: string }[Type];
type Arguments<Parameters extends readonly ValueType[]> = { [Index in keyof Parameters]: Typed<Parameters[Index]> };

/** Why an operation has no result. `source` is the expression as written. */
export class Refusal {
  constructor(
    readonly explain: (source: string) => string,
    readonly code: ProblemCode = 'runtime-error',
  ) {}
}

/** When an operation may refuse. */
export interface Hazard {
  /** The argument that decides it. Default: all of them. */
  readonly argument?: number;
  /** The one value of that argument which is refused, if there is only one. */
  readonly value?: Value;
  /** The plug-in's function whose own word rules it out, so that a proof rests on that. */
  readonly promisedBy?: string | undefined;
  /** True when no arguments within these bounds are refused. One that is no number is given as any number. */
  isRuledOut(...bounds: Interval[]): boolean;
}

interface Signature<Parameters, Returns> {
  /** How messages name it, as in `"+"` or `floor(number)`. */
  readonly usage: string;
  readonly parameters: Parameters;
  readonly returns: Returns;
  /** Its effort grows with the length of its texts. */
  readonly scansText?: true;
  /** Its result depends on the language, so it may be shown but never stored or tested. */
  readonly isOnlyShown?: true;
  /** What is shown for it in a language with its own ways. It is given the text that it rewrites, or else its result. */
  shownIn?(locale: Locale, text: string): string;
  /** It gives one of its arguments, by how often its text has been shown. `apply` knows no count, and gives the first. */
  readonly varies?: Varying;
  /** Bounds on its result, given bounds on its arguments. Without them, the provers take it to be anything. */
  bounds?(...bounds: Interval[]): Interval;
}

/**
 * A pure operator or function: the one definition that play and both provers apply.
 * Only one that declares its hazard can refuse, so no way to fail can be kept from the provers.
 */
export type Operation<
  Parameters extends readonly ValueType[] = readonly ValueType[],
  Returns extends ValueType = ValueType,
> = Signature<Parameters, Returns> &
  (
    | { readonly hazard?: undefined; apply(...values: Arguments<Parameters>): Typed<Returns> }
    | { readonly hazard: Hazard; apply(...values: Arguments<Parameters>): Typed<Returns> | Refusal }
  );

/** Returns its argument, with the types of `apply` inferred. */
export function operation<const Parameters extends readonly ValueType[], Returns extends ValueType>(
  definition: Operation<Parameters, Returns>,
): Operation<Parameters, Returns> {
  return definition;
}

/** A function of chance. Its arguments are numbers. */
export interface Gamble extends Signature<readonly 'number'[], ValueType> {
  readonly hazard?: Hazard;
  /** Refuses, if it does, before it draws. */
  draw(chance: Chance, ...values: number[]): Value | Refusal;
  /** The effort of one draw. */
  work?(...values: number[]): number;
}
