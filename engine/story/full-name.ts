import { canonical } from '../base/values.js';

/** The name itself or, failing that, the only one that ends in it after a dot, as `inn.talk` does in `talk`. */
export function fullName(typed: string, names: Iterable<string>): string {
  const [name, all] = [canonical(typed), [...new Set(names)]];
  const [only, other] = all.includes(name) ? [] : all.filter((one) => one.endsWith(`.${name}`));
  return only !== undefined && other === undefined ? only : name;
}
