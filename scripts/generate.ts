// Derives TypeScript types and ready-made validators from the schemas, so that no run pays to compile them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { isRecord } from '../engine/base/json.js';
import { appendTo } from '../engine/base/maps.js';
import { validatorOptions } from '../engine/plugin/registry.js';
import { sceneTypes } from '../games/index.js';
import saveSchema from '../schemas/save.schema.json' with { type: 'json' };
import save1Schema from '../schemas/save-1.schema.json' with { type: 'json' };
import { storySchema } from '../schemas/story-schema.js';
import walkthroughSchema from '../schemas/walkthrough.schema.json' with { type: 'json' };

const folder = 'schemas/generated';
const code = { source: true, esm: true, optimize: 2 };

/** `type: [a, b]` gives clean errors in ajv, but the type generator reads only `anyOf` well. */
function forTypes(schema: JSONSchema): JSONSchema {
  const text = JSON.stringify(schema, (_key, value: unknown) => {
    if (!isRecord(value)) return value;
    if (value.$ref) return { $ref: value.$ref };
    if (Object.keys(value).join() === 'description') return { tsType: 'unknown' };
    if (!Array.isArray(value.type)) return value;
    const { type, items, default: _default, ...rest } = value;
    // An index signature beside known keys would let the source misspell them.
    if (rest.properties) rest.additionalProperties = false;
    return {
      anyOf: type.map((one) => ({ type: one, ...(one === 'array' && { items }), ...(one === 'object' && rest) })),
    };
  });
  return JSON.parse(text);
}

/** What a key means is read from the schema itself, by `engine/yaml/shape.ts`. No validator need carry it. */
function withoutMeanings(schema: object): JSONSchema {
  const isMeaning = (key: string, value: unknown): boolean =>
    key === '$comment' || (key === 'propertyNames' && isRecord(value) && Object.keys(value).join() === '$comment');
  return JSON.parse(JSON.stringify(schema, (key, value: unknown) => (isMeaning(key, value) ? undefined : value)));
}

/** A validator carries its schema, and every start of the command reads it. */
const withoutProse = (schema: object): JSONSchema =>
  JSON.parse(
    JSON.stringify(schema, (key, value: unknown) =>
      typeof value === 'string' && ['description', 'default'].includes(key) ? undefined : value,
    ),
  );

const FEW_KEYS = 2;

/** Keys that take the same values are checked by one pattern. Checked one by one, they would double a validator. */
function withKeysGrouped(schema: object): JSONSchema {
  const grouped = (_key: string, value: unknown): unknown => {
    if (!isRecord(value) || !isRecord(value.properties) || !value.type) return value;
    const byRule = new Map<string, string[]>();
    for (const [key, rule] of Object.entries(value.properties)) appendTo(byRule, JSON.stringify(rule), key);
    const groups = [...byRule].filter(([, keys]) => keys.length > FEW_KEYS);
    const patterns = groups.map(([rule, keys]) => [`^(?:${keys.join('|')})$`, JSON.parse(rule)]);
    const known = groups.flatMap(([, keys]) => keys.map((key) => [key, true]));
    return groups.length === 0
      ? value
      : {
          ...value,
          properties: { ...value.properties, ...Object.fromEntries(known) },
          patternProperties: Object.assign(Object.fromEntries(patterns), value.patternProperties),
        };
  };
  return JSON.parse(JSON.stringify(schema), grouped);
}

async function generate(
  name: string,
  written: object,
  validators: Record<string, readonly [pointer: string, type: string]>,
): Promise<void> {
  const schema: JSONSchema = withoutMeanings(written);
  const ajv = new Ajv({ ...validatorOptions, inlineRefs: false, code }).addSchema(
    withKeysGrouped(withoutProse(schema)),
    name,
  );
  const entries = Object.entries(validators);
  const pointers = Object.fromEntries(entries.map(([exported, [pointer]]) => [exported, name + pointer]));
  writeFileSync(`${folder}/${name}.js`, standalone.default(ajv, pointers));
  const types = await compile(forTypes(schema), name, { unreachableDefinitions: true, ignoreMinAndMaxItems: true });
  const declarations = entries.map(
    ([exported, [, type]]) =>
      `export declare const ${exported}: { (data: unknown): data is ${type}; errors?: import('ajv').ErrorObject[] | null };`,
  );
  writeFileSync(`${folder}/${name}.d.ts`, [types, ...declarations].join('\n'));
}

function generateGameOptions(): void {
  const ajv = new Ajv({ ...validatorOptions, useDefaults: true, code });
  const names = sceneTypes.map((type, index) => {
    ajv.addSchema(type.schema, `game${index}`);
    return `game${index}`;
  });
  const source = standalone.default(ajv, Object.fromEntries(names.map((name) => [name, name])));
  const byType = sceneTypes.map((type, index) => `${JSON.stringify(type.name)}: ${names[index]}`);
  writeFileSync(`${folder}/game-options.js`, `${source}\nexport const validators = { ${byType.join(', ')} };\n`);
  writeFileSync(
    `${folder}/game-options.d.ts`,
    "export declare const validators: Record<string, import('../../engine/plugin/registry.js').OptionsValidator>;\n",
  );
}

mkdirSync(folder, { recursive: true });
await generate('story', storySchema, {
  isStoryFile: ['', 'StoryFile'],
  isPart: ['#/definitions/part', 'Part'],
  isText: ['#/definitions/text', 'Text'],
});
await generate('save', saveSchema, { isSaveFile: ['', 'SaveFile'] });
await generate('save-1', save1Schema, { isSaveFile1: ['', 'SaveFile1'] });
await generate('walkthrough', walkthroughSchema, { isWalkthroughFile: ['', 'WalkthroughFile'] });
generateGameOptions();
