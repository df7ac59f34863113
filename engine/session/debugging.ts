// What an author can ask in the middle of a game. Like problems, the answers are in English.
import { cited } from '../base/numbers.js';
import { hiddenIn } from '../runtime/hidden.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { stateOf } from '../runtime/reasons.js';

export function whyText({ world }: Playthrough): string {
  const lines = hiddenIn(world).flatMap(({ what, at: { file, start }, reasons }) => [
    `${what} (${file.name.replace(/.*[\\/]/, '')}:${file.lineAt(start)})`,
    ...reasons.map((reason) => `- ${reason}`),
  ]);
  return lines.join('\n') || 'Nothing is hidden here.';
}

export function variablesText(play: Playthrough): string {
  const { world, story } = play;
  const lying = story.items.filter(({ slot }) => story.scenes.has(String(world.cell(slot))) && slot.type === 'text');
  return [
    `scene: ${world.scene.name}`,
    ...(story.room ? [stateOf(story.room, world)] : []),
    ...[...play.variables()].map(([name, value]) => `${name} = ${cited(value)}`),
    `items: ${play.heldItems().join(', ') || 'none'}`,
    ...lying.map(({ slot }) => stateOf(slot, world)),
  ].join('\n');
}
