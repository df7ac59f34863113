import type * as Written from '../../schemas/generated/story.js';
import { isJson, isRecord, type Json, type JsonObject } from '../base/json.js';
import { TYPE_NAMES } from '../base/values.js';
import { quoted, suggestion } from '../base/wording.js';
import { combine, type Expression, textual } from '../expr/expression.js';
import { expressionsOf, fillIn, plainText } from '../expr/template.js';
import type { SceneType } from '../plugin/api.js';
import { GuardedGame } from '../plugin/guarded-game.js';
import type { RegisteredType } from '../plugin/registry.js';
import { explainSchemaError, pathOf, withoutEchoes } from '../validation/messages.js';
import type { Field } from '../yaml/document.js';
import { operandIn, templateIn } from './expressions.js';
import type { GraphBuilder } from './graph.js';
import type { GameNode, GameOption, Node, Passage } from './model.js';
import { StepCompiler, type Surroundings } from './steps.js';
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
): { fixed: Json } | { computed: Expression | undefined } {
  const declared = declaredTypes(type, field.key);
  const { value } = field;
  if (declared.includes('string') && typeof value !== 'object') {
    const template = templateIn(field, symbols, { emphasis: false });
    const expressions = expressionsOf(template.parts);
    if (expressions.length === 0) return { fixed: template.parts.map((part) => part.content).join('') };
    return { computed: textual(combine(expressions), (scope) => plainText(fillIn(template, scope))) };
  }
  const wanted = declared.includes('boolean')
    ? 'boolean'
    : declared.some((name) => name === 'number' || name === 'integer') && 'number';
  if (!wanted || typeof value !== 'string') return { fixed: isJson(value) ? value : null };
  const operand = operandIn(field, symbols);
  if (operand && operand.expression.type !== wanted) {
    const { code, at, message } = operand.mismatch(wanted, `The option "${field.key}"`);
    return { computed: symbols.report(code, at, message) };
  }
  return { computed: operand?.expression };
}

interface Options extends Pick<GameNode, 'fixedOptions' | 'computedOptions'> {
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

function resultsInto(fields: readonly Field[], type: SceneType, symbols: Symbols): GameNode['into'] {
  const results = Object.keys(type.results);
  return fields.flatMap((field) => {
    const slot = symbols.assignable(field.key, { at: field.keyAt });
    const result = field.name;
    const resultType = results.includes(result) ? type.results[result] : undefined;
    if (!resultType) {
      const advice = `${suggestion(result, results)} Each line is variable: result.`.trim();
      symbols.report('unknown-name', field.at, `${type.name} has no result ${quoted(result)}.\n${advice}`);
    } else if (slot && slot.type !== resultType) {
      const clash = `The result ${quoted(result)} is ${TYPE_NAMES[resultType]}, but ${quoted(slot.name)} holds ${TYPE_NAMES[slot.type]}.`;
      symbols.report('expression', field.at, `${clash}\nCopy it into a variable of its own type.`);
    }
    return slot ? [{ slot, result }] : [];
  });
}

export function compileGameScene(
  field: Field<Written.Scene>,
  recap: Passage,
  exit: Node | undefined,
  around: Surroundings,
  graph: GraphBuilder,
): Node {
  const { doc, value: scene } = field;
  const { symbols } = graph;
  const steps = new StepCompiler(graph);
  const typeField = doc.required(scene, 'type');
  const outcomeFields = doc.entries(scene.outcomes);
  const outcomes = new Map<string, Node>();
  for (const outcome of outcomeFields) {
    const message = `The outcome ${quoted(outcome.key)} leads nowhere.\nGive it, or the scene, a "goto".`;
    const outcomeExit = (): Node => exit ?? steps.noExit(outcome, scene, message);
    outcomes.set(outcome.key, steps.step(outcome, { ...around, exit: outcomeExit }, outcome.key));
  }

  const registered = symbols.registry.sceneTypes.get(typeField.name);
  if (!registered) {
    symbols.unread.push(doc.file.text.slice(field.at.start, field.at.end));
    if (!symbols.knowsAllFunctions || typeField.at.broken) return graph.nowhere;
    const advice = suggestion(typeField.name, [...symbols.registry.sceneTypes.keys()]);
    symbols.report(
      'unknown-name',
      typeField.at,
      `There is no scene type ${quoted(typeField.name)}.\n${advice} Others come from "plugins".`,
    );
    return graph.nowhere;
  }

  const { type } = registered;
  const { written, ...options } = optionsIn(scene, typeField, registered, symbols);
  const unknown = outcomeFields.filter(({ key }) => !type.outcomes.includes(key));
  for (const { key, keyAt } of unknown) {
    symbols.report(
      'unknown-name',
      keyAt,
      `${type.name} has no outcome ${quoted(key)}.\n${suggestion(key, type.outcomes)}`,
    );
  }
  for (const name of type.outcomes) if (exit && !outcomes.has(name)) outcomes.set(name, exit);
  const expected = written && symbols.attempt(() => new GuardedGame(type, written, typeField.at).expectedOutcomes());
  const missing = (expected ?? []).filter((name) => !outcomes.has(name));
  if (missing.length > unknown.length) {
    const names = missing.map(quoted).join(' or ');
    const message = `${type.name} can end with ${names}, which leads nowhere.\nAdd it under "outcomes", or give the scene a "goto".`;
    steps.noExit(doc.optional(scene, 'outcomes') ?? field, scene, message);
  }
  const into = resultsInto(doc.entries(scene.into), type, symbols);
  const place = graph.place('game');
  return graph.register(
    graph.add({ kind: 'game', at: typeField.at, place, recap, registered, ...options, into, outcomes }),
  );
}
