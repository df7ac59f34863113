import { isJson, type JsonObject } from '../../base/json.js';
import { faultOf } from '../../base/problem.js';
import { clip, grouped, messageOf, quoted } from '../../base/wording.js';
import type { Over, SceneType } from '../../plugin/api.js';
import { GuardedGame } from '../../plugin/guarded-game.js';
import { Registry } from '../../plugin/registry.js';
import { startOfFile } from '../../story/load.js';
import { explainSchemaError, pathOf } from '../../validation/messages.js';
import { Budget } from '../budget.js';
import { endKey } from './paths.js';
import { GameGraph } from './positions.js';
import { rehearse } from './rehearsal.js';

const PLAYS = 50;
const LONGEST_PLAY = 200_000;
const MOST_POSITIONS = 20_000;

function playOnce(game: GuardedGame, seed: number): Over {
  const end = rehearse(game, seed, LONGEST_PLAY);
  if (!end) throw game.broke(`never ends: random play went on for ${grouped(LONGEST_PLAY)} steps.`);
  if (game.expectedOutcomes().includes(end.outcome)) return end;
  throw game.broke(`ended with ${quoted(end.outcome)}, which its outcomesFor() rules out.`);
}

/** `areAll` if no other end can be reached. */
function compareEnds(game: GuardedGame, wanted: readonly string[], ends: readonly Over[], areAll: boolean): void {
  const listed = game.ends(wanted);
  if (!listed) return;
  const keysOf = (some: readonly Over[]): Set<string> => new Set(some.map((end) => endKey(end, wanted)));
  const [declared, reached] = [keysOf(listed), keysOf(ends)];
  const asked =
    wanted.length < Object.keys(game.type.results).length ? ` when asked for ${JSON.stringify(wanted)}` : '';
  const missing = [...reached].find((end) => !declared.has(end));
  if (missing) throw game.broke(`can end as ${clip(missing)}, which its ends() leaves out${asked}.`);
  const extra = areAll && [...declared].find((end) => !reached.has(end));
  if (extra) throw game.broke(`lists ${clip(extra)} in ends()${asked}, which no play reaches.`);
}

const EXCESS = 1000;

/** The same luck and answers must end the same way with the ample amount and with more. */
function compareAmple(game: GuardedGame): void {
  const { type, options } = game;
  const [result, option] = Object.entries(type.carries ?? {})[0] ?? [];
  const ample = game.ample();
  if (result === undefined || option === undefined || ample === undefined || options[option] === undefined) return;
  const endWith = (excess: number, seed: number): string => {
    const end = playOnce(new GuardedGame(type, { ...options, [option]: ample + excess }, startOfFile(type.name)), seed);
    return endKey(
      { ...end, results: { ...end.results, [result]: Number(end.results[result]) - excess } },
      Object.keys(type.results),
    );
  };
  for (let seed = 0; seed < PLAYS; seed++)
    if (endWith(0, seed) !== endWith(EXCESS, seed))
      throw game.broke(`plays differently with more ${quoted(option)} than the ${ample} that its ample() gives.`);
}

function examine(game: GuardedGame): void {
  compareAmple(game);
  const played = Array.from({ length: PLAYS }, (_, seed) => playOnce(game, seed));
  const positions = new GameGraph(game, new Budget(MOST_POSITIONS));
  if (positions.fault) throw positions.fault;
  const ends = [...played, ...positions.ends.values()];
  // `check` asks only for the results that the story reads, and a game may answer that in another way.
  const results = Object.keys(game.type.results);
  for (const wanted of [results, [], ...results.map((result) => [result])])
    compareEnds(game, wanted, ends, !positions.isPartial);
}

/** Holds a scene type to the plug-in contract under each set of options. Gives what it breaks, if anything. */
export async function checkSceneType(type: SceneType, optionSets: readonly JsonObject[] = [{}]): Promise<string[]> {
  const registry = new Registry();
  let warnings: string[];
  try {
    warnings = await registry.add({ sceneTypes: [type] });
  } catch (error) {
    return [`The plug-in does not load: ${messageOf(error)}`];
  }
  const validate = registry.sceneTypes.get(type.name)?.validate;
  const breaches = optionSets.flatMap((given) => {
    const options = structuredClone(given);
    const prefix = `With ${JSON.stringify(given)}: `;
    if (!isJson(options)) return `${prefix}These options are not JSON.`;
    if (!validate?.(options)) {
      return (validate?.errors ?? []).map(
        (error) => prefix + explainSchemaError(error, quoted(pathOf(error)[0] ?? 'with')),
      );
    }
    try {
      examine(new GuardedGame(type, options, startOfFile(type.name)));
      return [];
    } catch (thrown) {
      return prefix + faultOf(thrown).message;
    }
  });
  return [...warnings, ...breaches];
}
