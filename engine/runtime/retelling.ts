// Text that play shows again by itself. The provers never see it, so nothing here may stop a game.
import { faultOf } from '../base/problem.js';
import { isFollowUp, type Passage } from '../story/model.js';
import { tell } from './telling.js';
import type { World } from './world.js';

/** The text was fine when it was first shown; that it fails on later state is no fault of the story. */
function harmlessly(work: () => void): void {
  try {
    work();
  } catch (thrown) {
    faultOf(thrown);
  }
}

export function retell(passage: Passage, world: World): void {
  harmlessly(() => tell(passage, world));
}

/** At a room's own choices, says that the light has gone since the room was told, or tells it again if the light is back. */
export function tellChangeOfLight(world: World): void {
  const { node, output, toldDark, story } = world;
  const dark = node.scene?.dark?.formula;
  if (!output || !dark || toldDark === undefined) return;
  if (node.kind !== 'menu' || isFollowUp(node) || node.place.part !== node.scene?.part) return;
  harmlessly(() => {
    world.toldDark = dark.holds(world);
    if (world.toldDark === toldDark) return;
    const text = story.words.say('too_dark');
    if (!world.toldDark) tell(node.recap, world);
    else if (text !== '') world.show({ kind: 'text', text, spans: [{ text }] });
  });
}
