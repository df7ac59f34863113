import { storySchema as schema } from '../../schemas/story-schema.js';
import { isRecord, type Json, type JsonObject } from '../base/json.js';
import type { Registry } from '../plugin/registry.js';
import { phrasesOf } from '../plugin/wording.js';

/** Before play, a number or boolean option may be an expression, and a text one may hold `${}`. */
function asWritten(option: Json | undefined): Json {
  if (!isRecord(option)) return option ?? true;
  const computed: JsonObject = option.type === 'string' ? { type: 'string', pattern: '\\$\\{' } : { type: 'string' };
  if (option.type === 'array' || option.type === 'object') return option;
  return { description: option.description ?? '', anyOf: [option, computed] };
}

function optionsSchema(options: JsonObject): JsonObject {
  const properties = isRecord(options.properties) ? Object.entries(options.properties) : [];
  return {
    ...options,
    type: ['object', 'null'],
    properties: Object.fromEntries(properties.map(([name, option]) => [name, asWritten(option)])),
  };
}

/** The story schema with every registered scene type's options and phrases, for editors. */
export function editorSchema(registry: Registry): string {
  const types = [...registry.sceneTypes.values()].map(({ type }) => type);
  const allOf = types.map((type) => ({
    if: { type: 'object', properties: { type: { const: type.name } }, required: ['type'] },
    then: { properties: { with: optionsSchema(type.schema), outcomes: { propertyNames: { enum: type.outcomes } } } },
  }));
  const withTypes = <Body extends { properties: { type: object } }>(body: Body): Body => ({
    ...body,
    properties: { ...body.properties, type: { ...body.properties.type, examples: types.map(({ name }) => name) } },
    allOf,
  });
  const { words: own } = schema.definitions;
  const ofGames = types
    .flatMap((type) => [...phrasesOf(type)])
    .map(([name, phrase]) => [name, { description: "A minigame's phrase.", default: phrase }]);
  const words = { ...own, properties: { ...own.properties, ...Object.fromEntries(ofGames) } };
  const { scene, beat } = schema.definitions;
  const definitions = { ...schema.definitions, words, scene: withTypes(scene), beat: withTypes(beat) };
  return `${JSON.stringify({ ...schema, definitions }, null, 2)}\n`;
}
