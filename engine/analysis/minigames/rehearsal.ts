import type { Json } from '../../base/json.js';
import type { Over } from '../../plugin/api.js';
import type { GuardedGame } from '../../plugin/guarded-game.js';
import { Dice } from '../../runtime/dice.js';

const copy = (state: Json): Json => JSON.parse(JSON.stringify(state));
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const ONLY_CHANCE = 'Draw only from the "chance" that step() is given, never from Math.random() or the clock.';

/**
 * One seeded play, in which every step is made twice, the second time from a copy through JSON. Throws a fault if the
 * game is not pure. Gives its end, if that comes within `mostSteps`.
 */
export function rehearse(game: GuardedGame, seed: number, mostSteps: number): Over | undefined {
  const [policy, dice] = [Dice.fromSeed(-1 - seed), Dice.fromSeed(seed)];
  const options = copy(game.options);
  let state = game.start();
  if (!same(state, game.start())) throw game.broke(`is not pure: start() gave two different states.\n${ONLY_CHANCE}`);
  for (let steps = 0; steps < mostSteps; steps++) {
    const before = copy(state);
    const turn = game.turn(state);
    if (!same(turn, game.turn(copy(before))))
      throw game.broke(`is not pure: turn() gave two answers for one state.\n${ONLY_CHANCE}`);
    if (turn.kind === 'over') return turn;
    const move = turn.kind === 'ask' ? (turn.moves[policy.between(0, turn.moves.length - 1)] ?? null) : null;
    const sameDice = new Dice(dice.state);
    const stepped = game.step(state, move, dice);
    if (!same(state, before) || !same(options, game.options))
      throw game.broke('is not pure: it changed the state or options that it was given.\nReturn a new state instead.');
    if (!same(stepped, game.step(before, move, sameDice)))
      throw game.broke(`is not pure: step() gave two results for the same state, move and chance.\n${ONLY_CHANCE}`);
    for (const event of stepped.events) game.narrate(event);
    state = stepped.state;
  }
  return undefined;
}
