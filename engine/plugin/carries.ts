import { isRecord } from '../base/json.js';
import { quoted, suggestion } from '../base/wording.js';
import type { SceneType } from './api.js';

/** The option that a result carries on from, if the game says that it does. */
export function optionCarriedBy({ carries }: SceneType, result: string): string | undefined {
  const option = isRecord(carries) ? carries[result] : undefined;
  return typeof option === 'string' ? option : undefined;
}

/** Only warnings, since a plug-in may have a member of that name for its own use. */
export function carrySlips({ name, carries, results, schema }: SceneType): string[] {
  if (carries === undefined) return [];
  const subject = `The "carries" of the scene type ${quoted(name)}`;
  if (!isRecord(carries) || !Object.values(carries).every((option) => typeof option === 'string'))
    return [`${subject} is ignored.\nGive each result with its option, as in: carries: {coins: 'coins'}`];
  const unknown = (kind: string, given: string, known: string[]): string[] =>
    known.includes(given)
      ? []
      : [`${subject} names ${quoted(given)}, which is no ${kind}.\n${suggestion(given, known)}`];
  return Object.entries(carries).flatMap(([result, option]) => [
    ...unknown('result', result, Object.keys(results)),
    ...(isRecord(schema.properties) ? unknown('option', option, Object.keys(schema.properties)) : []),
  ]);
}
