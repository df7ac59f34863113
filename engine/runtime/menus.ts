import { oneLine } from '../base/wording.js';
import { plainText, tryRisks } from '../expr/template.js';
import type { Choice, MenuNode } from '../story/model.js';
import type { ShownChoice } from './events.js';
import { spansOf, textOf } from './telling.js';
import type { World } from './world.js';

function isVisible(choice: Choice, world: World): boolean {
  if (choice.once && world.numbers[choice.slot] !== 0) return false;
  return choice.condition === undefined || choice.condition.holds(world);
}

/** The choices that are neither hidden nor locked, in written order. Fails where showing the menu would. */
export function availableChoices(menu: MenuNode, world: World): Choice[] {
  const available: Choice[] = [];
  let locked: Choice[] | undefined;
  for (const choice of menu.choices) {
    if (!isVisible(choice, world)) continue;
    if (choice.locked?.condition.holds(world)) {
      locked ??= [];
      locked.push(choice);
    } else {
      available.push(choice);
      tryRisks(choice.label, world);
    }
  }
  world.work += menu.choices.length;
  if (locked && available.length > 0) {
    for (const choice of locked)
      for (const template of [choice.label, choice.locked?.reason]) tryRisks(template, world);
  }
  return available;
}

export const visibleChoices = (menu: MenuNode, world: World): Choice[] =>
  menu.choices.filter((choice) => isVisible(choice, world));

export function shownChoices(menu: MenuNode, world: World): ShownChoice[] {
  let count = 0;
  return visibleChoices(menu, world).map(({ label, id, tags, locked }) => {
    const spans = spansOf(label, world).map((span) => ({ ...span, text: span.text.replace(/\s+/g, ' ') }));
    const state = locked?.condition.holds(world)
      ? { locked: oneLine(textOf(locked.reason, world)) }
      : { number: ++count };
    return {
      label: oneLine(plainText(spans)),
      spans,
      ...(id !== undefined && { id }),
      ...(tags?.length && { tags }),
      ...state,
    };
  });
}
