import { parseNumber } from '../../base/numbers.js';
import { folded } from '../../base/wording.js';
import type { Question } from '../../runtime/events.js';
import { LineEditor } from './line-editor.js';
import { moved } from './menu.js';
import type { Key } from './stage.js';

/** What each option submits: a choice's number, a move, or one of an input's words. */
export function optionsOf(question: Question): readonly string[] {
  if (question.kind === 'choices')
    return question.choices.flatMap(({ number }) => (number === undefined ? [] : String(number)));
  if (question.kind === 'move') return question.moves;
  return question.kind === 'input' ? (question.options ?? []) : [];
}

/** Turns keys into one answer. Arrows and typing both only select; Enter answers, just as in plain mode. */
export class Answerer {
  readonly editor = new LineEditor();
  private readonly options: readonly string[];
  private arrowed = 1;

  constructor(
    readonly question: Question,
    private readonly commands: readonly string[],
  ) {
    this.options = optionsOf(question);
  }

  /** The option, counted from 1, that Enter would give. */
  get selected(): number | undefined {
    const typed = folded(this.editor.text.slice(0, 200));
    if (typed === '') return this.options.length > 0 ? this.arrowed : undefined;
    const words = this.options.map(folded);
    if (words.includes(typed)) return words.indexOf(typed) + 1;
    if (parseNumber(typed) !== undefined) return undefined;
    const starting = words.filter((word) => word.startsWith(typed));
    return starting.length === 1 ? words.findIndex((word) => word.startsWith(typed)) + 1 : undefined;
  }

  get matchingCommands(): readonly string[] {
    const { text } = this.editor;
    return text.startsWith('/') ? this.commands.filter((command) => command.startsWith(text.split(' ')[0] ?? '')) : [];
  }

  /** Gives the line to submit, once there is one. */
  press(key: Key): string | undefined {
    const { editor, options } = this;
    if (key.name === 'return') return options[(this.selected ?? 0) - 1] ?? editor.text;
    const isSideways = this.question.kind !== 'choices' && editor.text === '';
    const name = (isSideways && { left: 'up', right: 'down' }[key.name]) || key.name;
    const target =
      options.length > 0 && name !== ''
        ? moved(this.selected ?? this.arrowed, options.length, { name, text: '' })
        : undefined;
    if (target !== undefined) this.arrowed = target;
    if (target !== undefined || name === 'escape' || name === 'meta-escape') editor.text = '';
    else if (name === 'tab') editor.text = this.matchingCommands[0] ?? editor.text;
    else editor.press(key);
    return undefined;
  }
}
