// Tells a player what an edit has cost them, in the words that they know things by.
import { cited } from '../base/numbers.js';
import type { Value } from '../base/values.js';
import { inProse, printable, quoted, spokenName } from '../base/wording.js';
import type { Output } from '../runtime/events.js';
import type { Playthrough } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';
import { HELD, NOWHERE, placeOfItem } from '../story/whereabouts.js';
import type { Word } from '../story/words.js';
import type { Holder } from './directory.js';
import type { SavedValue } from './following.js';
import type { Loss } from './losses.js';

const MOST_TOLD = 12;

const SUBJECTS: Readonly<Record<SavedValue['kind'], Word>> = {
  vars: 'saved_variable',
  members: 'saved_member',
  items: 'saved_item',
  achievements: 'saved_achievement',
  visits: 'saved_scene',
  counts: 'saved_choice',
};

const shownOf = (holder: Holder): string => holder.shown ?? holder.slot.name;

class Teller {
  constructor(private readonly story: CompiledStory) {}

  private say(...phrase: Parameters<CompiledStory['words']['say']>): string {
    return this.story.words.say(...phrase);
  }

  private value(value: Value, { kind }: Holder): string {
    if (kind !== 'items') return typeof value === 'boolean' ? this.say(value ? 'yes' : 'no') : cited(value);
    const place = String(placeOfItem(value));
    if (place === HELD || place === NOWHERE) return this.say(place === HELD ? 'item_held' : 'item_nowhere');
    return this.say('item_in', { room: quoted(this.story.scenes.get(place)?.title ?? spokenName(place)) });
  }

  place({ point, isTotal }: Extract<Loss, { kind: 'place' }>, present: string): string {
    const scene = quoted(point.title ?? spokenName(point.place.scene));
    const gone = this.say(point.calls ? 'place_or_way_gone' : 'place_gone', { scene });
    return `${gone} ${isTotal ? this.say('back_at_start') : this.say('back_earlier', { scene: quoted(present) })}`;
  }

  /** Of what going back has undone, the player is told what they could see: things that they had, and the status line. */
  undone(losses: readonly Loss[]): string[] {
    const undone = losses.flatMap((loss) => (loss.kind === 'undone' ? loss : []));
    const things = undone.filter(({ holder: { kind }, was }) =>
      kind === 'items' ? placeOfItem(was) === HELD : kind === 'members' && was,
    );
    const items = inProse(
      things.map(({ holder }) => shownOf(holder)),
      this.story.language,
    );
    const values = undone.flatMap(({ holder, was, is }) =>
      holder.kind === 'vars' && holder.shown
        ? this.say('back_to_value', { label: holder.shown, old: this.value(was, holder), new: this.value(is, holder) })
        : [],
    );
    return [...(things.length > 0 ? [this.say('back_without', { items })] : []), ...values];
  }

  refitted({ holder, was, is }: Extract<Loss, { holder: Holder }>): string {
    const isItem = holder.kind === 'items';
    const subject = this.say(isItem ? 'saved_item' : 'saved_variable', { name: shownOf(holder) });
    const word = isItem ? (was === false ? 'change_placed' : 'change_moved') : 'change_value';
    return this.say(word, { subject, old: this.value(was, holder), new: this.value(is, holder) });
  }

  dropped({ kind, name, shown = kind === 'visits' ? spokenName(name) : name }: SavedValue): string {
    return this.say('change_dropped', { subject: this.say(SUBJECTS[kind], { name: shown }) });
  }
}

/** `play` is the game as it goes on. */
export function noticesOf(losses: readonly Loss[], play: Playthrough): Output[] {
  const { story } = play;
  const teller = new Teller(story);
  const place = losses.find((loss) => loss.kind === 'place');
  const changes = losses.flatMap((loss) => {
    if (loss.kind === 'refitted') return teller.refitted(loss);
    if (loss.kind === 'migration') return story.words.say('migration_failed', { name: loss.migration.name });
    if (loss.kind !== 'dropped') return [];
    const isThePlace = loss.saved.kind === 'visits' && loss.saved.name === place?.point.place.scene;
    return isThePlace ? [] : teller.dropped(loss.saved);
  });
  const all = [...new Set([...(place ? [teller.place(place, play.place)] : []), ...teller.undone(losses), ...changes])];
  const count = all.length - MOST_TOLD;
  const told = count > 1 ? [...all.slice(0, MOST_TOLD), story.words.say('more_changes', { count })] : all;
  return told.map((text) => ({ kind: 'notice', text: printable(text) }));
}
