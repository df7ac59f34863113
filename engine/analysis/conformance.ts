import { isJson, type Json, type JsonObject } from '../base/json.js';
import { faultOf } from '../base/problem.js';
import { clip, grouped, messageOf, quoted } from '../base/wording.js';
import type { SceneType } from '../plugin/api.js';
import { GuardedGame } from '../plugin/guarded-game.js';
import { Registry } from '../plugin/registry.js';
import { Dice } from '../runtime/dice.js';
import { startOfFile } from '../story/load.js';
import { explainSchemaError, pathOf } from '../yaml/schema-messages.js';
import { Budget } from './search/budget.js';
import { GameGraph } from './search/game-graph.js';
import { endKey } from './search/game-paths.js';

const PLAYS = 50;
const LONGEST_PLAY = 200_000;
const MOST_POSITIONS = 20_000;

const copy = (state: Json): Json => JSON.parse(JSON.stringify(state));
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One seeded play, in which every step is made twice, the second time from a copy through JSON. Gives its end. */
function playOnce(game: GuardedGame, seed: number): string {
  const [whim, dice] = [Dice.fromSeed(-1 - seed), Dice.fromSeed(seed)];
  const options = copy(game.options);
  let state = game.start();
  if (!same(state, game.start())) throw game.broke('is not pure: start() gave two different states.');
  for (let steps = 0; steps < LONGEST_PLAY; steps++) {
    const before = copy(state);
    const turn = game.turn(state);
    if (!same(turn, game.turn(copy(before)))) throw game.broke('is not pure: turn() gave two answers for one state.');
    if (turn.kind === 'over') {
      if (game.expectedOutcomes().includes(turn.outcome)) return endKey(turn, Object.keys(game.type.results));
      throw game.broke(`ended with ${quoted(turn.outcome)}, which its outcomesFor() rules out.`);
    }
    const move = turn.kind === 'ask' ? (turn.moves[whim.between(0, turn.moves.length - 1)] ?? null) : null;
    const sameDice = new Dice(dice.state);
    const stepped = game.step(state, move, dice);
    if (!same(state, before) || !same(options, game.options))
      throw game.broke('is not pure: it changed the state or options that it was given.');
    if (!same(stepped, game.step(before, move, sameDice))) {
      throw game.broke(
        'is not pure: step() gave two results for the same state, move and chance.\nDraw only from `chance`.',
      );
    }
    for (const event of stepped.events) game.narrate(event);
    state = stepped.state;
  }
  throw game.broke(`never ends: random play went on for ${grouped(LONGEST_PLAY)} steps.`);
}

function examine(game: GuardedGame): void {
  const results = Object.keys(game.type.results);
  const reached = new Set(Array.from({ length: PLAYS }, (_, seed) => playOnce(game, seed)));
  const positions = new GameGraph(game, new Budget(MOST_POSITIONS));
  if (positions.fault) throw positions.fault;
  for (const end of positions.ends.values()) reached.add(endKey(end, results));
  const declared = game.ends(results)?.map((end) => endKey(end, results));
  const missing = declared && [...reached].find((end) => !declared.includes(end));
  if (missing) throw game.broke(`can end as ${clip(missing)}, which its ends() leaves out.`);
  const extra = positions.isPartial ? undefined : declared?.find((end) => !reached.has(end));
  if (extra) throw game.broke(`lists ${clip(extra)} in ends(), which no play reaches.`);
}

/** Holds a scene type to the plug-in contract under each set of options. Gives what it breaks, if anything. */
export async function checkSceneType(type: SceneType, optionSets: readonly JsonObject[] = [{}]): Promise<string[]> {
  const registry = new Registry();
  try {
    await registry.add({ sceneTypes: [type] });
  } catch (error) {
    return [`The plug-in does not load: ${messageOf(error)}`];
  }
  const validate = registry.sceneTypes.get(type.name)?.validate;
  return optionSets.flatMap((given) => {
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
}
