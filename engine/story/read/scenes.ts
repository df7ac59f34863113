import type * as Written from '../../../schemas/generated/story.js';
import type { Slot } from '../../expr/scope.js';
import type { Field } from '../../yaml/document.js';
import { addSlot } from '../slots.js';
import type { Scene } from '../tree.js';
import { bodyIn } from './bodies.js';
import { cardIn } from './decks.js';
import { isNewName } from './declarations.js';
import { conditionIn } from './expressions.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';
import { textIn } from './text.js';

type SceneField = Field<Written.Scene>;

/** Declares a scene, so that others can lead to it. Gives the slot of its visits, unless the name is taken. */
export function declareScene(field: SceneField, symbols: Symbols): Slot | undefined {
  const { key: name, keyAt: at, value } = field;
  if (!isNewName('scene', field, symbols.scenes.get(name), symbols)) {
    symbols.unread.push(field.doc.file.text.slice(field.at.start, field.at.end));
    return undefined;
  }
  const visits = addSlot(symbols.slots, 'visits', name, 0);
  symbols.scenes.set(name, { name, at, visits });
  if (value.ending) symbols.endings.set(name, value.ending);
  return visits;
}

export function sceneIn(field: SceneField, visits: Slot, steps: StepReader): Scene {
  const { doc, value: written } = field;
  const { symbols } = steps;
  symbols.scene = field.key;
  const [dark, card] = [doc.optional(written, 'dark'), doc.optional(written, 'card')];
  if (dark && !written.room && !doc.damaged.has(written)) {
    symbols.report('schema', dark.keyAt, '"dark" works only in a room.\nAdd "room: true".');
    symbols.unread.push(dark.text);
  }
  const scene: Scene = {
    room: written.room ? { dark: dark && conditionIn(dark, symbols) } : undefined,
    card: card && cardIn(card, symbols),
    needs: symbols.needs.get(field.key)?.map(({ mention }) => mention) ?? [],
    name: field.key,
    body: field.at,
    visits,
    ...bodyIn(field, 'scene', () => textIn(doc.optional(written, 'text'), symbols), steps),
  };
  symbols.scene = undefined;
  return scene;
}
