import type * as Written from '../../../schemas/generated/story.js';
import { lazily } from '../../base/maps.js';
import { canonical } from '../../base/values.js';
import { oneLine, printable, quoted } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import { LOOSE_NAME } from '../../expr/syntax.js';
import type { Field } from '../../yaml/document.js';
import { addSlot, addTextSlot } from '../slots.js';
import type { Item, Step } from '../tree.js';
import { HELD, NOWHERE } from '../whereabouts.js';
import { isNewName } from './declarations.js';
import { findRoom } from './naming.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';

const putPattern = lazily(() => new RegExp(`put\\s*\\(\\s*(${LOOSE_NAME})`, 'gu'));

/** The items that some `put` may name. Their slots are made before any effect is read, and one too many does no harm. */
export function itemsPutIn(data: unknown, found = new Set<string>()): Set<string> {
  if (typeof data === 'string') for (const [, name = ''] of data.matchAll(putPattern())) found.add(canonical(name));
  else if (typeof data === 'object' && data) for (const part of Object.values(data)) itemsPutIn(part, found);
  return found;
}

/** Gives the item's slot, unless the name is taken. The rooms must be declared first. */
export function declareItem(field: Field<Written.Item>, isPut: boolean, symbols: Symbols): Slot | undefined {
  const { doc, key: name, value } = field;
  if (!isNewName('item', field, symbols.items.get(name), symbols)) return undefined;
  const written = typeof value === 'object' ? value : undefined;
  const [isHeld, home] = [written?.start === true, written && doc.optional(written, 'at')];
  const slot =
    symbols.room && (home || written?.portable || isPut)
      ? addTextSlot(symbols.slots, 'items', name, home?.name ?? (isHeld ? HELD : NOWHERE), [
          HELD,
          NOWHERE,
          ...symbols.rooms,
        ])
      : addSlot(symbols.slots, 'items', name, isHeld);
  symbols.items.set(name, { name, at: field.keyAt, slot });
  return slot;
}

export function itemIn(field: Field<Written.Item>, slot: Slot, steps: StepReader): Item {
  const { doc, key: name, value } = field;
  const { symbols } = steps;
  const written = typeof value === 'object' ? value : undefined;
  const home = written && doc.optional(written, 'at');
  const isPortable = written?.portable ?? home !== undefined;
  const isDamaged = written !== undefined && doc.damaged.has(written);
  if (home && written?.start === true) {
    const message = `The item ${quoted(name)} cannot start both held and in a room.`;
    symbols.report('schema', home.keyAt, `${message}\nKeep one. To let the player drop it, write "portable: true".`);
  }
  const stepOn = (key: 'on_take' | 'on_drop'): Step | undefined => {
    const step = written && doc.optional(written, key);
    if (step && !isPortable && !isDamaged) {
      const advice = 'Give it "portable: true". give() and drop() run no step.';
      symbols.report(
        'schema',
        step.keyAt,
        `The player cannot take or drop ${quoted(name)}, so "${key}" never runs.\n${advice}`,
      );
    }
    return step && steps.step(step);
  };
  const labelTo = (verb: 'take' | 'drop'): string | undefined => {
    const own = written && doc.optional(written, `${verb}_label`);
    const label = own ? symbols.shown(own) : isPortable ? symbols.translator?.label(field, verb) : undefined;
    return printable(oneLine(label ?? '')) || undefined;
  };
  return {
    name,
    at: field.keyAt,
    slot,
    description: printable(symbols.shown(written ? doc.required(written, 'name') : field).trim()),
    home: home && !home.at.broken ? findRoom(home.name, { at: home.at }, symbols) : undefined,
    isPortable,
    labels: { take: labelTo('take'), drop: labelTo('drop') },
    onTake: stepOn('on_take'),
    onDrop: stepOn('on_drop'),
    isDamaged: isDamaged || (home !== undefined && !symbols.rooms.has(home.name)),
  };
}
