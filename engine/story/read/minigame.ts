import type * as Written from '../../../schemas/generated/story.js';
import { isJson, isRecord, type Json, type JsonObject } from '../../base/json.js';
import { respelling } from '../../base/problem.js';
import { TYPE_NAMES } from '../../base/values.js';
import { quoted, suggestion } from '../../base/wording.js';
import type { Formula } from '../../expr/formula.js';
import type { SceneType } from '../../plugin/api.js';
import { GuardedGame } from '../../plugin/guarded-game.js';
import type { RegisteredType } from '../../plugin/registry.js';
import { explainSchemaError, pathOf, withoutEchoes } from '../../validation/messages.js';
import type { Field } from '../../yaml/document.js';
import type { GameOption, Minigame } from '../tree.js';
import { formulaIn, storedTextIn } from './expressions.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';

function declaredTypes({ schema }: SceneType, option: string): unknown[] {
  const property = isRecord(schema.properties) ? schema.properties[option] : undefined;
  if (!isRecord(property)) return [];
  return Array.isArray(property.enum) ? property.enum.map((value) => typeof value) : [property.type].flat();
}

/** An option's value where it is known now, else the expression that gives it; undefined if that is faulty. */
function optionIn(
  field: Field,
  type: SceneType,
  symbols: Symbols,
): { fixed: Json } | { computed: Formula | undefined } {
  const declared = declaredTypes(type, field.key);
  const { value } = field;
  if (declared.includes('string') && typeof value !== 'object') {
    const text = storedTextIn(field, symbols);
    return typeof text === 'string' ? { fixed: text } : { computed: text };
  }
  const wanted = declared.includes('boolean')
    ? 'boolean'
    : declared.some((name) => name === 'number' || name === 'integer') && 'number';
  if (!wanted || typeof value !== 'string') return { fixed: isJson(value) ? value : null };
  return { computed: formulaIn(field, wanted, `The option "${field.key}"`, symbols) };
}

interface Options extends Pick<Minigame, 'fixedOptions' | 'computedOptions'> {
  /** As written, with null for each that is computed. Undefined if any is faulty. */
  readonly written: JsonObject | undefined;
}

function optionsIn(
  scene: Written.Scene,
  typeField: Field,
  { type, validate }: RegisteredType,
  symbols: Symbols,
): Options {
  const { doc } = typeField;
  const fields = doc.entries(scene.with);
  const fixed = new Map<string, Json>();
  const computedOptions: GameOption[] = [];
  for (const field of fields) {
    const option = field.at.broken ? { computed: undefined } : optionIn(field, type, symbols);
    if ('fixed' in option) fixed.set(field.key, option.fixed);
    else if (option.computed) computedOptions.push({ name: field.key, at: field.at, value: option.computed });
  }
  const written = Object.fromEntries(fields.map(({ key }) => [key, fixed.get(key) ?? null]));
  validate(structuredClone(written));
  const errors = withoutEchoes(validate.errors ?? []).filter((error) => {
    const [name] = pathOf(error);
    return name === undefined || fixed.has(name) || !(name in written);
  });
  for (const error of errors) {
    const [name] = pathOf(error);
    const field = fields.find(({ key }) => key === (name ?? error.params.additionalProperty));
    const at = name === undefined ? (field ?? doc.optional(scene, 'with') ?? typeField).keyAt : (field ?? typeField).at;
    const subject = name === undefined ? `The "with" of ${type.name}` : `The option ${quoted(name)}`;
    symbols.report('schema', at, explainSchemaError(error, subject));
    if (field) symbols.unread.push(field.text);
  }
  return {
    fixedOptions: JSON.stringify(Object.fromEntries(fixed)),
    computedOptions,
    written: errors.length === 0 ? written : undefined,
  };
}

function resultsInto(fields: readonly Field[], type: SceneType, symbols: Symbols): Minigame['into'] {
  const results = Object.keys(type.results);
  return fields.flatMap((field) => {
    const target = symbols.assignable(field.key, { at: field.keyAt });
    const slot = target?.slot;
    const result = field.name;
    const resultType = results.includes(result) ? type.results[result] : undefined;
    if (!resultType) {
      const advice = `${suggestion(result, results)} Each line is variable: result.`.trim();
      symbols.report(
        'unknown-name',
        field.at,
        `${type.name} has no result ${quoted(result)}.\n${advice}`,
        respelling(result, results, field.at),
      );
    } else if (slot && slot.type !== resultType) {
      const clash = `The result ${quoted(result)} is ${TYPE_NAMES[resultType]}, but ${quoted(slot.name)} holds ${TYPE_NAMES[slot.type]}.`;
      symbols.report('expression', field.at, `${clash}\nCopy it into a variable of its own type.`);
    }
    return target ? [{ ...target, result }] : [];
  });
}

function reportUnknownType(field: Field, typeField: Field, symbols: Symbols): void {
  symbols.unread.push(field.doc.file.text.slice(field.at.start, field.at.end));
  if (!symbols.knowsAllFunctions || typeField.at.broken) return;
  const { name, at } = typeField;
  const types = [...symbols.registry.sceneTypes.keys()];
  const message = `There is no scene type ${quoted(name)}.\n${suggestion(name, types)} Others come from "plugins".`;
  symbols.report('unknown-name', at, message, respelling(name, types, at));
}

export function minigameIn(field: Field<Written.Scene>, steps: StepReader): Minigame {
  const { doc, value: scene } = field;
  const { symbols } = steps;
  const typeField = doc.required(scene, 'type');
  const outcomeFields = doc.entries(scene.outcomes);
  const outcomes = new Map(outcomeFields.map((outcome) => [outcome.key, steps.step(outcome)]));
  const registered = symbols.registry.sceneTypes.get(typeField.name);
  const outcomesAt = (doc.optional(scene, 'outcomes') ?? field).keyAt;
  const game = { kind: 'game', at: typeField.at, registered, outcomes, outcomesAt } as const;
  if (!registered) {
    reportUnknownType(field, typeField, symbols);
    return { ...game, fixedOptions: '{}', computedOptions: [], into: [], unhandled: [] };
  }

  const { type } = registered;
  const { written, ...options } = optionsIn(scene, typeField, registered, symbols);
  const unknown = outcomeFields.filter(({ key }) => !type.outcomes.includes(key));
  for (const { key, keyAt } of unknown) {
    const message = `${type.name} has no outcome ${quoted(key)}.\n${suggestion(key, type.outcomes)}`;
    symbols.report('unknown-name', keyAt, message, respelling(key, type.outcomes, keyAt));
  }
  const expected = written && symbols.attempt(() => new GuardedGame(type, written, typeField.at).expectedOutcomes());
  const missing = (expected ?? []).filter((name) => !outcomes.has(name));
  // A misspelt outcome is reported once, not again as a missing one.
  const unhandled = missing.length > unknown.length ? missing : [];
  return { ...game, ...options, into: resultsInto(doc.entries(scene.into), type, symbols), unhandled };
}
