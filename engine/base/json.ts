export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };

/** What a variable, an expression or a minigame's result holds. */
export type Value = number | boolean | string;
export type ValueType = 'number' | 'boolean' | 'text';

export function typeOfValue(value: Value): ValueType {
  if (typeof value === 'string') return 'text';
  return typeof value === 'number' ? 'number' : 'boolean';
}

export function isValue(value: unknown): value is Value {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const DEEPEST_JSON = 200;

/** True when the value comes back from JSON unchanged. The depth bound also catches cycles. */
export function isJson(value: unknown, depth = 0): value is Json {
  if (value === null || isValue(value)) return true;
  if (typeof value !== 'object' || depth > DEEPEST_JSON) return false;
  if (Array.isArray(value)) return value.every((entry) => isJson(entry, depth + 1));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return false;
  return Object.values(value).every((entry) => isJson(entry, depth + 1));
}
