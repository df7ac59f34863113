import type { Question } from '../../runtime/events.js';
import { lineToSend, optionsOf, optionTyped } from '../../session/questions.js';
import type { Session } from '../../session/session.js';
import type { Key } from './keys.js';
import { LineEditor } from './line-editor.js';
import { moved } from './menu.js';

/** Turns keys into one answer. Arrows and typing both only select; Enter answers, just as in plain mode. */
export class Answerer {
  readonly editor = new LineEditor();
  private readonly options: readonly string[];
  private arrowed = 1;

  readonly question: Question;
  private readonly commands: readonly string[];

  constructor(private readonly session: Session) {
    this.question = session.question;
    this.commands = session.commands;
    this.options = optionsOf(this.question);
  }

  /** The labels of the choices that the typed words fit, or the command that they give. */
  get foreseen(): readonly string[] {
    return this.session.foresee(this.editor.text).labels;
  }

  /** The option, counted from 1, that the arrows or an exact answer have picked. */
  private get picked(): number | undefined {
    const { editor, options } = this;
    if (editor.text.trim() === '') return options.length > 0 ? this.arrowed : undefined;
    const typed = optionTyped(options, editor.text);
    return typed === undefined ? undefined : options.indexOf(typed) + 1;
  }

  /** The option that Enter would give. */
  get selected(): number | undefined {
    return this.picked ?? this.session.foresee(this.editor.text).number;
  }

  get matchingCommands(): readonly string[] {
    const { text } = this.editor;
    return text.startsWith('/') ? this.commands.filter((command) => command.startsWith(text.split(' ')[0] ?? '')) : [];
  }

  /** Gives the line to submit, once there is one. */
  press(key: Key): string | undefined {
    const { editor, options } = this;
    if (key.name === 'return') return lineToSend(editor.text, options[(this.picked ?? 0) - 1], this.session.story);
    const isSideways = this.question.kind !== 'choices' && editor.text === '';
    const name = (isSideways && { left: 'up', right: 'down' }[key.name]) || key.name;
    const target =
      options.length > 0 && key.text === ''
        ? moved(this.selected ?? this.arrowed, options.length, { name, text: '' })
        : undefined;
    if (target !== undefined) this.arrowed = target;
    if (target !== undefined || name === 'escape' || name === 'meta-escape') editor.text = '';
    else if (name === 'tab') editor.text = this.matchingCommands[0] ?? editor.text;
    else editor.press(key);
    return undefined;
  }
}
