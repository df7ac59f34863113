/** A linear form over whole numbers, in exact arithmetic. As a constraint, it says that its value is not below zero. */
export interface Form {
  /** By variable. None is zero. */
  readonly terms: ReadonlyMap<number, bigint>;
  readonly constant: bigint;
}

const NO_TERMS: Form['terms'] = new Map();

export const constant = (value: bigint | number): Form => ({ terms: NO_TERMS, constant: BigInt(value) });
export const variable = (id: number): Form => ({ terms: new Map([[id, 1n]]), constant: 0n });
export const isConstant = ({ terms }: Form): boolean => terms.size === 0;
export const offset = ({ terms, constant }: Form, by: bigint): Form => ({ terms, constant: constant + by });

export function scaled(form: Form, factor: bigint): Form {
  if (factor === 1n) return form;
  const terms = new Map<number, bigint>();
  if (factor !== 0n) for (const [id, times] of form.terms) terms.set(id, times * factor);
  return { terms, constant: form.constant * factor };
}

/** `form` plus so many times `other`. */
export function plus(form: Form, other: Form, factor = 1n): Form {
  if (isConstant(other)) return offset(form, other.constant * factor);
  const terms = new Map(form.terms);
  for (const [id, times] of other.terms) {
    const sum = (terms.get(id) ?? 0n) + times * factor;
    if (sum === 0n) terms.delete(id);
    else terms.set(id, sum);
  }
  return { terms, constant: form.constant + other.constant * factor };
}

export const minus = (form: Form, other: Form): Form => plus(form, other, -1n);

/** The constraint that holds just where this one does not. */
export const denied = (form: Form): Form => offset(scaled(form, -1n), -1n);

export function substituted(form: Form, values: ReadonlyMap<number, Form>): Form {
  let result = constant(form.constant);
  for (const [id, times] of form.terms) result = plus(result, values.get(id) ?? variable(id), times);
  return result;
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** The story's own tests have constants below this. Any other marks the edge of exact arithmetic. */
export const isModest = ({ constant }: Form): boolean => magnitude(constant) < 10n ** 12n;

export function greatestDivisor(a: bigint, b: bigint): bigint {
  let [first, second] = [magnitude(a), magnitude(b)];
  while (second !== 0n) [first, second] = [second, first % second];
  return first;
}

/** Rounded down, for a divisor above zero. */
export function floorOf(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  return quotient * divisor > dividend ? quotient - 1n : quotient;
}

export function divisorOfTerms({ terms }: Form, first = 0n): bigint {
  let divisor = first;
  for (const times of terms.values()) {
    divisor = greatestDivisor(divisor, times);
    if (divisor === 1n) break;
  }
  return divisor;
}

/** Each term divided exactly, and the constant rounded down. */
export function divided(form: Form, divisor: bigint): Form {
  if (divisor <= 1n) return form;
  const terms = new Map<number, bigint>();
  for (const [id, times] of form.terms) terms.set(id, times / divisor);
  return { terms, constant: floorOf(form.constant, divisor) };
}

/** The strongest constraint that the same whole numbers meet. */
export const tightened = (form: Form): Form => divided(form, divisorOfTerms(form));

/** Equal for forms that differ only in their constants. */
export const directionOf = ({ terms }: Form): string => [...terms].sort((a, b) => a[0] - b[0]).join(' ');
export const keyOf = (form: Form): string => `${directionOf(form)};${form.constant}`;
