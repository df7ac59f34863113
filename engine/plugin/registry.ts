import type { ErrorObject } from 'ajv';
import { isRecord, type JsonObject } from '../base/json.js';
import { listed, messageOf, quoted } from '../base/wording.js';
import type { Plugin, SceneType, StoryFunction } from './api.js';
import { carrySlips } from './carries.js';
import { memberSlips, schemaSlips } from './slips.js';
import { isWording } from './wording.js';

/** Checks options against a schema, and fills in its defaults. */
export interface OptionsValidator {
  (options: unknown): boolean;
  errors?: ErrorObject[] | null;
}

export const validatorOptions = { allErrors: true, verbose: true, strict: false, logger: false } as const;

export interface RegisteredType {
  readonly type: SceneType;
  readonly validate: OptionsValidator;
  /** Not set for a bundled game. */
  readonly isPlugin?: true;
}

async function compileOptionsSchema(schema: JsonObject): Promise<OptionsValidator> {
  // Loading ajv costs more than all the rest of start-up, so only outside plug-ins pay for it.
  const { default: ajv } = await import('ajv');
  return new ajv.Ajv({ ...validatorOptions, useDefaults: true }).compile(schema);
}

const isType = (value: unknown): boolean => value === 'number' || value === 'boolean' || value === 'text';
const isFunction = (value: unknown): boolean => typeof value === 'function';
const isName = (value: unknown): boolean => typeof value === 'string' && value !== '';
const optional = (value: unknown): boolean => value === undefined || isFunction(value);

type Shape = Record<string, readonly [wanted: string, holds: (value: unknown) => boolean]>;

const SCENE_TYPE: Shape = {
  name: ['text', isName],
  schema: ['a JSON Schema object', isRecord],
  outcomes: ['a list of names', (list) => Array.isArray(list) && list.length > 0 && list.every(isName)],
  results: [
    'names mapped to "number", "boolean" or "text"',
    (map) => isRecord(map) && Object.values(map).every(isType),
  ],
  start: ['a function', isFunction],
  turn: ['a function', isFunction],
  step: ['a function', isFunction],
  narrate: ['a function', isFunction],
  outcomesFor: ['a function, if given', optional],
  ends: ['a function, if given', optional],
  ample: ['a function, if given', optional],
  view: ['a function, if given', optional],
};

const FUNCTION: Shape = {
  name: ['text', isName],
  parameters: ['a list of "number", "boolean" or "text"', (list) => Array.isArray(list) && list.every(isType)],
  returns: ['"number", "boolean" or "text"', isType],
  call: ['a function', isFunction],
};

function assertEach(kind: string, shape: Shape, list: unknown): void {
  if (!Array.isArray(list)) throw new Error(`its ${kind}s must be in a list.`);
  for (const entry of list) {
    const fields = isRecord(entry) ? entry : {};
    const wrong = Object.entries(shape).filter(([key, [, holds]]) => !holds(fields[key]));
    if (wrong.length === 0) continue;
    const needs = listed(wrong.map(([key, [wanted]]) => `"${key}" (${wanted})`));
    throw new Error(`its ${kind} ${quoted(String(fields.name ?? '?'))} needs ${needs}.`);
  }
}

function assertPlugin(plugin: unknown): asserts plugin is Plugin {
  if (!isRecord(plugin) || !(plugin.sceneTypes || plugin.functions)) {
    throw new Error('its default export must be an object with "sceneTypes" or "functions".');
  }
  assertEach('scene type', SCENE_TYPE, plugin.sceneTypes ?? []);
  assertEach('function', FUNCTION, plugin.functions ?? []);
}

/** Only a warning, since a plug-in may have a member of that name for its own use. */
function wordingSlips({ name, wording }: SceneType): string[] {
  if (wording === undefined || isWording(wording)) return [];
  const advice = "Give phrases by language, as in: wording: {en: {prompt: 'Your move?'}}";
  return [`The "wording" of the scene type ${quoted(name)} is ignored.\n${advice}`];
}

function warningsAbout(plugin: Plugin): string[] {
  return [
    ...memberSlips('The default export', plugin, ['sceneTypes', 'functions']),
    ...(plugin.sceneTypes ?? []).flatMap((type) => [
      ...memberSlips(`The scene type ${quoted(type.name)}`, type, Object.keys(SCENE_TYPE)),
      ...wordingSlips(type),
      ...carrySlips(type),
      ...schemaSlips(`The schema of ${quoted(type.name)}`, type.schema),
    ]),
    ...(plugin.functions ?? []).flatMap((one) =>
      memberSlips(`The function ${quoted(one.name)}`, one, [...Object.keys(FUNCTION), 'total']),
    ),
  ];
}

/** The scene types and functions that one story may use. */
export class Registry {
  readonly sceneTypes: Map<string, RegisteredType>;
  readonly functions: Map<string, StoryFunction>;
  readonly plugins: Plugin[] = [];
  private readonly claimed = new Set<string>();

  constructor(sceneTypes: Iterable<RegisteredType> = [], functions: Iterable<StoryFunction> = []) {
    this.sceneTypes = new Map([...sceneTypes].map((entry) => [entry.type.name, entry]));
    this.functions = new Map([...functions].map((entry) => [entry.name, entry]));
  }

  hasPluginsOf({ plugins }: Registry): boolean {
    return plugins.length === this.plugins.length && plugins.every((plugin) => this.plugins.includes(plugin));
  }

  /**
   * Adds a plug-in, or throws an Error that says what is wrong with it. Its names hide built-in ones, so that a
   * later release's new game or function cannot break it; two plug-ins may not share a name.
   * Resolves to warnings of what it holds that looks misspelt, each a whole message.
   */
  async add(plugin: unknown): Promise<string[]> {
    assertPlugin(plugin);
    this.plugins.push(plugin);
    for (const type of plugin.sceneTypes ?? []) {
      this.claim(`scene type ${quoted(type.name)}`);
      const validate = await compileOptionsSchema(type.schema).catch((error: unknown) => {
        throw new Error(`the schema of ${quoted(type.name)} is not valid: ${messageOf(error)}`);
      });
      this.sceneTypes.set(type.name, { type, validate, isPlugin: true });
    }
    for (const storyFunction of plugin.functions ?? []) {
      this.claim(`function ${quoted(storyFunction.name)}`);
      this.functions.set(storyFunction.name, storyFunction);
    }
    return warningsAbout(plugin);
  }

  /** Whether the function of this name is a plug-in's, and not a bundled one. */
  isPluginFunction(name: string): boolean {
    return this.claimed.has(`function ${quoted(name)}`);
  }

  private claim(what: string): void {
    if (this.claimed.has(what)) throw new Error(`the ${what} is defined twice.`);
    this.claimed.add(what);
  }
}
