import type * as Written from '../../../schemas/generated/story.js';
import { quoted } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { formOf, isCommandName } from '../commands.js';
import type { Screen } from '../tree.js';
import { isNewName } from './declarations.js';
import { templateIn } from './expressions.js';
import type { Symbols } from './symbols.js';
import { remarkIn, textIn } from './text.js';

export function screensIn(fields: readonly Field<Written.Screen>[], symbols: Symbols): Screen[] {
  // Commands are typed in either case.
  const byCommand = new Map<string, Screen>();
  symbols.isInScreen = true;
  for (const field of fields) {
    const { doc, key: name, keyAt: at, value } = field;
    const command = name.toLowerCase();
    if (isCommandName(command) && !formOf(command).yieldsToScreen) {
      const advice = 'Give the screen another name. Its "title" can be anything.';
      symbols.report(
        'duplicate',
        at,
        `/${command} is a built-in command, so it cannot open the screen ${quoted(name)}.\n${advice}`,
      );
    }
    const title = doc.optional(value, 'title');
    const text = textIn(doc.optional(value, 'text'), symbols);
    const screen = {
      name,
      at,
      title: title && templateIn(title, symbols),
      text,
      unsupported: remarkIn(doc.optional(value, 'unsupported')),
    };
    if (isNewName('screen', field, byCommand.get(command), symbols)) byCommand.set(command, screen);
  }
  symbols.isInScreen = false;
  return [...byCommand.values()];
}
