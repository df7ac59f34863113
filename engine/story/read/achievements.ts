import type * as Written from '../../../schemas/generated/story.js';
import { oneLine, printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { addSlot } from '../slots.js';
import { isNewName } from './declarations.js';
import type { Symbols } from './symbols.js';

export function declareAchievement(field: Field<Written.Achievement>, symbols: Symbols): void {
  const { doc, key: id, keyAt: at, value } = field;
  if (!isNewName('achievement', field, symbols.achievements.get(id), symbols)) return;
  const line = (key: 'title' | 'text'): string => {
    const written = doc.optional(value, key);
    return written ? printable(oneLine(symbols.shown(written))) : '';
  };
  const slot = addSlot(symbols.slots, 'vars', `(achieved) ${id}`, false);
  symbols.achievements.set(id, {
    id,
    at,
    title: line('title'),
    text: line('text'),
    hidden: value.hidden === true,
    slot,
  });
}
