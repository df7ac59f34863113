import { quoted } from '../base/wording.js';
import type { Output } from '../runtime/events.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { screenEvents, screenNamed } from '../runtime/screens.js';
import { saveText } from '../saves/snapshot.js';
import type { Game } from './api.js';

export function gameOf(play: Playthrough, opening: readonly Output[]): Game {
  let output = opening;
  return {
    get events() {
      return output.filter((event) => event.kind !== 'view');
    },
    get question() {
      return play.question;
    },
    get scene() {
      return play.world.scene.name;
    },
    get variables() {
      return Object.fromEntries(play.variables());
    },
    get items() {
      return play.heldItems();
    },
    get achievements() {
      return play.achievements.map(({ id }) => id);
    },
    screen(name) {
      const screen = screenNamed(name, play.story);
      if (!screen) throw new Error(`The story has no screen ${quoted(name)}.`);
      return screenEvents(screen, play.world);
    },
    answer(line) {
      const result = play.answer(String(line));
      output = result.output;
      return result.accepted !== undefined;
    },
    undo() {
      if (!play.story.undo || !play.undo()) return false;
      output = play.look();
      return true;
    },
    save() {
      if (play.question.kind === 'fault') throw new Error('A game that has stopped with a fault cannot be saved.');
      return saveText(play);
    },
  };
}
