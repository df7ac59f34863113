import { display } from '../base/numbers.js';
import { faultOf } from '../base/problem.js';
import type { Location } from '../base/source.js';
import { oneLine, quoted } from '../base/wording.js';
import type { Choice, Scene } from '../story/model.js';
import { partsThatAre, valueNow, withValues } from './reasons.js';
import { textOf } from './telling.js';
import type { World } from './world.js';

/** Something that the player is not offered now. */
export interface Hidden {
  readonly what: string;
  readonly at: Location;
  readonly reasons: readonly string[];
}

/** A hidden choice's label may count on its condition. */
function labelOf({ label }: Choice, world: World): string {
  try {
    return quoted(oneLine(textOf(label, world)));
  } catch (thrown) {
    faultOf(thrown);
    return quoted(oneLine(label.snippet.text));
  }
}

function hiddenChoice(choice: Choice, world: World): Hidden {
  const { at, once, slot, condition, source = '', locked } = choice;
  const reasons = [
    ...(once && world.numbers[slot] !== 0 ? ['it is "once", and has been taken'] : []),
    ...(condition ? partsThatAre(false, condition.tree, source, world) : []),
  ];
  const what = `choice ${labelOf(choice, world)}`;
  if (reasons.length > 0 || !locked) return { what, at, reasons };
  return { what: `locked ${what}`, at, reasons: partsThatAre(true, locked.condition.tree, locked.source, world) };
}

/** What lies in a room that is dark. */
function hiddenItems({ name, dark }: Scene, world: World): Hidden[] {
  if (!dark?.formula) return [];
  const reasons = partsThatAre(true, dark.formula.tree, dark.source, world).map((part) => `it is dark, as ${part}`);
  const lying = world.story.items.filter(({ slot }) => world.cell(slot) === name);
  return lying.map(({ slot }) => ({ what: `item ${slot.name}`, at: dark.at, reasons }));
}

function whyIneligible({ card, visits }: Scene, world: World): string[] {
  const { once, condition, weight } = card ?? {};
  const share = weight && valueNow(weight.tree, world);
  return [
    ...(once && world.numbers[visits] !== 0 ? ['it is "once", and has been entered'] : []),
    ...(condition?.formula ? partsThatAre(false, condition.formula.tree, condition.source, world) : []),
    ...(weight && typeof share === 'number' && share <= 0
      ? [withValues(`its weight is ${display(share)}`, weight.tree, world)]
      : []),
  ];
}

function hiddenCards(deck: string, world: World): Hidden[] {
  const cards = [...world.story.scenes.values()]
    .filter((scene) => scene.deck === deck)
    .map((scene) => ({ scene, priority: scene.card?.priority ?? 0, reasons: whyIneligible(scene, world) }));
  const [top] = cards.filter(({ reasons }) => reasons.length === 0).sort((a, b) => b.priority - a.priority);
  return cards.map(({ scene: { name, at }, priority, reasons }) => ({
    what: `card ${name} of ${deck}`,
    at,
    reasons:
      top && reasons.length === 0 && priority < top.priority
        ? [`its priority is ${priority}, and ${top.scene.name} is eligible at ${top.priority}`]
        : reasons,
  }));
}

/** The present menu's choices, the room's items, and the cards of each deck that is offered here or drawn anywhere. */
export function hiddenIn(world: World): Hidden[] {
  const { node, story } = world;
  const menu = node.kind === 'menu' ? node : undefined;
  const choices = menu?.choices ?? [];
  const decks = new Set([
    ...choices.flatMap(({ deck }) => deck ?? []),
    ...story.nodes.flatMap((other) => (other.kind === 'draw' ? other.deck : [])),
  ]);
  return [
    ...choices.filter(({ builtIn, deck }) => !builtIn && !deck).map((choice) => hiddenChoice(choice, world)),
    ...(menu?.scene ? hiddenItems(menu.scene, world) : []),
    ...[...decks].flatMap((deck) => hiddenCards(deck, world)),
  ].filter(({ reasons }) => reasons.length > 0);
}
