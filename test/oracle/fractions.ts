// Odds in whole-number fractions, for stories whose loops are too slow for any floating-point iteration to judge.

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
export const fraction = (top, bottom = 1) => {
  const common = gcd(BigInt(top), BigInt(bottom)) * (bottom < 0 ? -1n : 1n);
  return [BigInt(top) / common, BigInt(bottom) / common];
};
const [ZERO, ONE] = [fraction(0), fraction(1)];
const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const times = ([a, b], [c, d]) => fraction(a * c, b * d);
export const complement = ([a, b]) => [b - a, b];
const isAbove = ([a, b], [c, d]) => a * d > c * b;
const asNumber = ([a, b]) => Number((a * 10n ** 18n) / b) / 1e18;

/** Each state's chance of the goal, where `chain` gives its draw: a list of `[next, fraction]`. */
function solved(chain, goal) {
  const rows = new Map([...chain.keys()].map((state) => [state, new Map()]));
  const add = (row, next, chance) => row.set(next, plus(row.get(next) ?? ZERO, chance));
  for (const [state, draw] of chain) for (const [next, chance] of draw) add(rows.get(state), next, chance);
  for (const [state, row] of rows) {
    const [top, bottom] = complement(row.get(state) ?? ZERO);
    row.delete(state);
    for (const [next, chance] of row) row.set(next, times(chance, [bottom, top]));
    for (const other of rows.values()) {
      const share = other.get(state);
      if (!other.delete(state)) continue;
      for (const [next, chance] of row) add(other, next, times(share, chance));
    }
  }
  return (state) => (state === goal ? ONE : (rows.get(state)?.get(goal) ?? ZERO));
}

/** `menus` gives each state's choices, each a draw. Best play is found by policy iteration, which is exact here. */
export function exactOdds(menus, start, goal) {
  const mixed = (menu) => menu.flat().map(([next, chance]) => [next, times(chance, fraction(1, menu.length))]);
  const random = solved(new Map([...menus].map(([state, menu]) => [state, mixed(menu)])), goal);
  const policy = new Map([...menus].map(([state, menu]) => [state, mixed(menu)]));
  for (;;) {
    const chanceAt = solved(policy, goal);
    const worth = (draw) => draw.reduce((sum, [next, chance]) => plus(sum, times(chance, chanceAt(next))), ZERO);
    let isBest = true;
    for (const [state, menu] of menus) {
      for (const draw of menu) {
        if (!isAbove(worth(draw), worth(policy.get(state)))) continue;
        policy.set(state, draw);
        isBest = false;
      }
    }
    if (isBest) return { random: asNumber(random(start)), best: asNumber(chanceAt(start)) };
  }
}
