import type { Json } from '../base/json.js';
import type { ProblemList } from '../base/problem.js';
import { quoted } from '../base/wording.js';
import { functions } from '../expr/functions.js';
import { readsOf } from '../expr/reads.js';
import type { Slot } from '../expr/scope.js';
import { constantOf, type Expression, unnamed } from '../expr/tree.js';
import type { SceneType } from '../plugin/api.js';
import { optionCarriedBy } from '../plugin/carries.js';
import type { Node } from './model.js';
import type { Minigame, StoryTree } from './tree.js';

type Played = Pick<Minigame, 'fixedOptions' | 'computedOptions'>;

const expressionFor = (option: string | undefined, { computedOptions }: Played): Expression | undefined =>
  computedOptions.find(({ name }) => name === option)?.value.tree;

function isJust(slot: Slot, expression: Expression | undefined): boolean {
  const bare = expression && unnamed(expression);
  return bare?.kind === 'slot' && bare.slot === slot;
}

/** As in `min(gold, 10)`, which leaves the rest of the gold outside the game. */
function isPartOf(slot: Slot, expression: Expression): boolean {
  const bare = unnamed(expression);
  if (bare.kind !== 'operation' || bare.operation !== functions.min) return false;
  const limits = bare.args.filter((arg) => !isJust(slot, arg)).map(constantOf);
  return limits.length < bare.args.length && limits.some((limit) => limit === undefined || Number(limit) < slot.max);
}

/** The variables that a node gives something to lose. One that is only cleared, or given a game's winnings, has nothing. */
function filledBy(node: Node): Slot[] {
  if (node.kind === 'input') return [node.slot];
  if (node.kind === 'assign') return (constantOf(node.value.tree) ?? true) ? [node.slot] : [];
  if (node.kind !== 'game') return [];
  const { type } = node.registered;
  return node.into.flatMap(({ slot, result }) => (expressionFor(optionCarriedBy(type, result), node) ? slot : []));
}

/** Why copying this result loses what the variable holds, and the mend. Undefined if it may well not. */
function lossIn(game: Played, type: SceneType, slot: Slot, result: string, isFilled: boolean): string | undefined {
  const option = optionCarriedBy(type, result);
  const name = quoted(slot.name);
  if (option === undefined) {
    const isMeant = (other: string): boolean => isJust(slot, expressionFor(optionCarriedBy(type, other), game));
    const meant = Object.keys(type.results).find(isMeant);
    if (meant === undefined) return undefined;
    const advice = `To get it back as the game leaves it, write: ${slot.name}: ${meant}`;
    return `${name} is passed to ${type.name}, but is then replaced by ${quoted(result)}, which does not include it.\n${advice}`;
  }
  const loses = `This loses what ${name} holds: the result ${quoted(result)} carries on from the option ${quoted(option)}`;
  const mend = `Pass it in, under "with": ${option}: ${slot.name}\nOr copy the result into a variable of its own.`;
  const expression = expressionFor(option, game);
  if (expression && isPartOf(slot, expression)) return `${loses}, which is only a part of it.\n${mend}`;
  // Another variable may have been given this one's value on the way here.
  if (expression && readsOf(expression).length > 0) return undefined;
  const fixed: Json | undefined = JSON.parse(game.fixedOptions)[option];
  const given = expression ? constantOf(expression) : fixed;
  if (!isFilled && (!slot.start || slot.start === given)) return undefined;
  return `${loses}, which is ${expression || fixed !== undefined ? `not set from ${name}` : 'not given'}.\n${mend}`;
}

/** Warns of each `into` that replaces a variable, such as the player's gold, with a result that did not start from it. */
export function reportOverwritten({ minigames }: StoryTree, nodes: readonly Node[], problems: ProblemList): void {
  if (minigames.size === 0) return;
  const filled = new Set(nodes.flatMap(filledBy));
  for (const [game, name] of minigames) {
    if (!game.registered) continue;
    for (const { slot, result, mention } of game.into) {
      const loss = lossIn(game, game.registered.type, slot, result, filled.has(slot));
      if (loss) problems.add('misread', mention.site.at, loss, name);
    }
  }
}
