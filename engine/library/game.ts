import type { Value } from '../base/json.js';
import type { Output, Question, StoryEvent } from '../runtime/events.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { saveText } from '../saves/snapshot.js';

/** One play of a story. */
export interface Game {
  /** What the opening, or the latest answer or undo, showed. */
  readonly events: readonly StoryEvent[];
  readonly question: Question;
  /** The scene that play is in. */
  readonly scene: string;
  readonly variables: Readonly<Record<string, Value>>;
  /** The names of the items held. */
  readonly items: readonly string[];
  /** Answers as a player would type it. False, with a notice among the events, if it is no answer. */
  answer(line: string | number): boolean;
  /** Takes back an answer. False at the start, or where the story forbids undo. */
  undo(): boolean;
  /** The game as JSON text, for `Story.resume` or `play --load`. Throws after a fault. */
  save(): string;
}

export function gameOf(play: Playthrough, opening: readonly Output[]): Game {
  let output = opening;
  return {
    get events() {
      return output.filter((event) => event.kind !== 'table');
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
