import type { Question, ShownChoice } from '../../runtime/events.js';
import type { Entry } from '../../session/entry.js';

function choiceLine({ label, number, locked }: ShownChoice): string {
  return `  (${number ?? '-'})  ${label}${locked ? ` (${locked})` : ''}`;
}

/** Lays out plain text: a blank line between paragraphs, and none between a minigame's lines. */
export class Transcript {
  private text = '';
  private last: 'nothing' | 'line' | 'paragraph' = 'nothing';

  constructor(private readonly wrap: (text: string) => string) {}

  private begin(block: 'line' | 'paragraph'): void {
    if (this.last !== 'nothing' && (block === 'paragraph' || this.last === 'paragraph')) this.text += '\n';
    this.last = block;
  }

  add(entry: Entry): void {
    if (entry.kind === 'view' || (entry.kind !== 'echo' && entry.text === '')) return;
    this.begin(entry.kind === 'game' || entry.kind === 'echo' ? 'line' : 'paragraph');
    if (entry.kind === 'echo') this.text += `${entry.prompt || '>'} ${entry.text}\n`;
    else this.text += `${entry.kind === 'art' ? entry.text : this.wrap(entry.text)}\n`;
  }

  ask(question: Question): void {
    if (!('prompt' in question)) return;
    this.begin(question.kind === 'move' ? 'line' : 'paragraph');
    const menu = question.kind === 'choices' ? [question.ask, ...question.choices.map(choiceLine)] : [];
    if (question.kind === 'input' && question.options) menu.push(`(${question.options.join(' / ')})`);
    for (const line of menu) if (line !== '') this.text += `${this.wrap(line)}\n`;
    if (question.prompt !== '') this.text += `${this.wrap(question.prompt)} `;
    this.last = 'line';
  }

  /** The text laid out since the last time. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}
