// Decimals are worked with as whole numbers of tenths, hundredths and so on, so that 0.3 - 0.1 is 0.2 as it prints.
// Other fractions, such as a third, keep all the precision that a double has.

const FINEST_SCALE = 1e9;
const LARGEST_EXACT = 1e15;

/** Arithmetic stops at the largest double, so state never holds Infinity or NaN; and -0 is 0. */
function finite(value: number): number {
  if (value > Number.MAX_VALUE) return Number.MAX_VALUE;
  return value < -Number.MAX_VALUE ? -Number.MAX_VALUE : value + 0;
}

const areWhole = (a: number, b: number): boolean => Number.isInteger(a) && Number.isInteger(b);

/** The least power of ten that makes both numbers whole, if a small one does. */
function scaleOf(a: number, b: number): number | undefined {
  const largest = Math.max(Math.abs(a), Math.abs(b));
  for (let scale = 1; scale <= FINEST_SCALE && largest * scale < LARGEST_EXACT; scale *= 10) {
    if (Math.round(a * scale) / scale === a && Math.round(b * scale) / scale === b) return scale;
  }
  return undefined;
}

export function add(a: number, b: number): number {
  const scale = areWhole(a, b) ? undefined : scaleOf(a, b);
  return finite(scale ? (Math.round(a * scale) + Math.round(b * scale)) / scale : a + b);
}

export function subtract(a: number, b: number): number {
  return add(a, 0 - b);
}

export function multiply(a: number, b: number): number {
  if (areWhole(a, b)) return finite(a * b);
  const [first, second] = [scaleOf(a, 0), scaleOf(b, 0)];
  if (!first || !second) return finite(a * b);
  const units = Math.round(a * first) * Math.round(b * second);
  return finite(Number.isSafeInteger(units) ? units / (first * second) : a * b);
}

export function divide(a: number, b: number): number {
  const scale = areWhole(a, b) ? undefined : scaleOf(a, b);
  return finite(scale ? Math.round(a * scale) / Math.round(b * scale) : a / b);
}

/** It takes the sign of the divisor. */
export function remainder(a: number, b: number): number {
  const scale = areWhole(a, b) ? undefined : scaleOf(a, b);
  const [dividend, divisor] = scale ? [Math.round(a * scale), Math.round(b * scale)] : [a, b];
  const rest = dividend % divisor;
  return (rest !== 0 && rest < 0 !== divisor < 0 ? rest + divisor : rest + 0) / (scale ?? 1);
}
