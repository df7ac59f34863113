/** Bounds on a number, both included. Either may be infinite. */
export interface Interval {
  readonly low: number;
  readonly high: number;
  readonly whole: boolean;
}

export const ANY_NUMBER: Interval = { low: Number.NEGATIVE_INFINITY, high: Number.POSITIVE_INFINITY, whole: false };
export const ANY_COUNT: Interval = { low: 0, high: Number.POSITIVE_INFINITY, whole: true };

export function only(value: number): Interval {
  return { low: value, high: value, whole: Number.isInteger(value) };
}

export function hull(a: Interval, b: Interval): Interval {
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), whole: a.whole && b.whole };
}

export function includes({ low, high, whole }: Interval, value: number): boolean {
  return value >= low && value <= high && (!whole || Number.isInteger(value));
}

/** Decimals are rounded differently from other fractions, so a result may stray this far past those at the corners. */
const ROUNDING = 1e-14;

/** The results of an operation that only rises or only falls in each argument, and so is extreme at the corners. */
export function corners(a: Interval, b: Interval, operate: (a: number, b: number) => number, whole: boolean): Interval {
  const ends = ({ low, high }: Interval): number[] => [
    Math.max(low, -Number.MAX_VALUE),
    Math.min(high, Number.MAX_VALUE),
  ];
  const results = ends(a).flatMap((first) => ends(b).map((second) => operate(first, second)));
  const [low, high] = [Math.min(...results), Math.max(...results)];
  const slack = (end: number): number => (a.whole && b.whole ? 0 : Math.abs(end) * ROUNDING);
  return {
    low: low === -Number.MAX_VALUE ? ANY_NUMBER.low : low - slack(low),
    high: high === Number.MAX_VALUE ? ANY_NUMBER.high : high + slack(high),
    whole,
  };
}
