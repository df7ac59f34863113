import { isRecord } from '../base/json.js';
import { nearest, quoted } from '../base/wording.js';

const words = (text: string): string[] => text.split(/\s+/);

const HOLD_SCHEMAS = words('items additionalItems contains additionalProperties propertyNames allOf anyOf oneOf');
const CONDITIONS = words('not if then else');
const HOLD_NAMED_SCHEMAS = words('properties patternProperties dependencies definitions $defs');
/** The keywords whose misspelling changes what is accepted. The conditions are too short to tell from other words. */
const KEYWORDS = [
  ...words(`type enum const default description required minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
    minLength maxLength pattern minItems maxItems uniqueItems minProperties maxProperties nullable $ref`),
  ...HOLD_SCHEMAS,
  ...HOLD_NAMED_SCHEMAS,
];
const OF_LATER_DRAFTS = words(
  'prefixItems dependentRequired dependentSchemas unevaluatedItems unevaluatedProperties minContains maxContains',
);
/** What a story's own variables call them. */
const STORY_WORDS = new Map([
  ['min', 'minimum'],
  ['max', 'maximum'],
  ['values', 'enum'],
]);

/** The absent name that an unknown one is a slip for. Any other extra name is taken to be the author's own. */
function meantBy(name: string, known: readonly string[], holder: object): string | undefined {
  if (known.includes(name)) return undefined;
  const meant = nearest(name, known) ?? STORY_WORDS.get(name);
  return meant !== undefined && known.includes(meant) && !(meant in holder) ? meant : undefined;
}

/** A class keeps its methods on its prototype. */
function memberNames(holder: object | null): string[] {
  if (holder === null || holder === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(holder), ...memberNames(Object.getPrototypeOf(holder))];
}

/** A warning for each member that is ignored, but looks like one of those known. */
export function memberSlips(subject: string, holder: object, known: readonly string[]): string[] {
  return memberNames(holder).flatMap((name) => {
    const meant = meantBy(name, known, holder);
    return meant ? `${subject} has the member ${quoted(name)}, which is ignored.\nDid you mean ${quoted(meant)}?` : [];
  });
}

/** A warning for each keyword, at any depth, that is ignored but looks meant to constrain. */
export function schemaSlips(subject: string, schema: unknown, path: readonly string[] = []): string[] {
  if (Array.isArray(schema)) return schema.flatMap((one, index) => schemaSlips(subject, one, [...path, `${index}`]));
  if (!isRecord(schema)) return [];
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const here = [...path, keyword];
    if (HOLD_SCHEMAS.includes(keyword) || CONDITIONS.includes(keyword)) return schemaSlips(subject, value, here);
    if (HOLD_NAMED_SCHEMAS.includes(keyword) && isRecord(value))
      return Object.entries(value).flatMap(([name, inner]) => schemaSlips(subject, inner, [...here, name]));
    const where = path.length > 0 ? ` in ${path.join('.')}` : '';
    const ignored = `${subject} has the unknown keyword ${quoted(keyword)}${where}, which is ignored.`;
    if (OF_LATER_DRAFTS.includes(keyword)) return `${ignored}\nOptions are checked by draft 7 of JSON Schema.`;
    const meant = keyword.startsWith('x-') ? undefined : meantBy(keyword, KEYWORDS, schema);
    return meant ? `${ignored}\nDid you mean ${quoted(meant)}?` : [];
  });
}
