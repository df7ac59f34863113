import type { SaveFile } from '../../schemas/generated/save.js';
import { parseNumber } from '../base/numbers.js';
import { clip, folded, oneLine, printable } from '../base/wording.js';
import { randomSeed } from '../runtime/dice.js';
import type { Echo, Output, Question } from '../runtime/events.js';
import type { Opening } from '../runtime/opening.js';
import { Playthrough } from '../runtime/playthrough.js';
import { SaveError } from '../saves/parse.js';
import { type Restored, restore } from '../saves/restore.js';
import { snapshot } from '../saves/snapshot.js';
import type { SaveStore } from '../saves/store.js';
import type { CompiledStory } from '../story/model.js';
import type { Word } from '../story/words.js';
import { type Recorder, SaveKeeper, slotName } from './save-keeper.js';
import { statusText } from './status.js';

/** Trouble with the machine rather than part of the story. */
export interface Warning {
  readonly kind: 'warning';
  readonly text: string;
}

export type Entry = Output | Echo | Warning;

export interface SessionOptions {
  /** Default: a new one for each game. */
  readonly seed?: number | undefined;
  readonly opening?: Opening;
  readonly store?: SaveStore | undefined;
  readonly autosaves?: boolean;
  readonly offersToContinue?: boolean;
  readonly recorders?: readonly Recorder[];
  /** A game to go on with, and what it has shown so far. */
  readonly resumed?: { readonly play: Playthrough; readonly output: readonly Entry[] } | undefined;
}

const COMMAND = /^\/(undo|save|load|items|look|restart|help|quit)(?:\s+(.*))?$/is;

/** What every player shares: answers, slash commands and saving. A player only draws entries and sends lines. */
export class Session {
  play: Playthrough;
  hasQuit = false;
  private offered: SaveFile | undefined;
  private entries: Entry[] = [];
  private readonly keeper: SaveKeeper;

  constructor(
    public story: CompiledStory,
    private readonly options: SessionOptions = {},
  ) {
    const store = story.saves ? options.store : undefined;
    const warn = (text: string): void => this.add([{ kind: 'warning', text }]);
    this.keeper = new SaveKeeper(story, store, !!store && options.autosaves === true, options.recorders ?? [], warn);
    this.play = options.resumed?.play ?? this.newGame();
  }

  get question(): Question {
    if (!this.offered) return this.play.question;
    const { words } = this.story;
    const choices = [words.say('resume'), words.say('new_game')].map((label, index) => ({
      label,
      spans: [{ text: label }],
      number: index + 1,
    }));
    return { kind: 'choices', ask: words.say('continue'), prompt: words.say('prompt'), choices };
  }

  /** True while the question is whether to continue, and no game has begun. */
  get isOffering(): boolean {
    return this.offered !== undefined;
  }

  get canUndo(): boolean {
    return this.story.undo && this.play.history.length > 0;
  }

  get commands(): string[] {
    const saving = this.keeper.hasSlots ? ['/save', '/load'] : [];
    return [...(this.story.undo ? ['/undo'] : []), ...saving, '/items', '/look', '/restart', '/help', '/quit'];
  }

  start(): Entry[] {
    const { resumed, offersToContinue } = this.options;
    const autosave = this.keeper.autosave();
    if (autosave && offersToContinue && !resumed) this.offered = autosave;
    else this.moved(resumed?.output ?? this.play.begin(), { keepsAutosave: true });
    return this.flush();
  }

  /** Takes one line from the player: a command or an answer. */
  submit(typed: string): Entry[] {
    const line = typed.trim();
    const { question } = this;
    const echo = (text: string): void =>
      this.add([{ kind: 'echo', prompt: 'prompt' in question ? question.prompt : '', text: printable(text) }]);
    const [, command, argument = ''] = COMMAND.exec(line) ?? [];
    if (command && (argument === '' || /^(?:save|load)$/i.test(command))) {
      echo(line);
      this.obey(command.toLowerCase(), argument);
    } else if (this.offered) this.answerOffer(line, this.offered, echo);
    else {
      const { accepted, output } = this.play.answer(line);
      echo(accepted?.label ?? line);
      if (accepted) this.moved(output);
      else this.add(output);
    }
    return this.flush();
  }

  /** Goes on in an edited story, keeping the place and the state as a save would. */
  switchTo(story: CompiledStory): Entry[] {
    if (this.play.question.kind === 'fault' && this.play.undo()) this.play.look();
    this.story = story;
    if (this.play.question.kind === 'fault' || this.offered) {
      this.offered = undefined;
      this.play = new Playthrough(
        story,
        this.play.seed,
        story.scenes.has(this.play.opening.at ?? '') ? { at: this.play.opening.at } : {},
      );
      this.moved(this.play.begin());
    } else this.resume(restore(snapshot(this.play), story));
    return this.flush();
  }

  private newGame(): Playthrough {
    return new Playthrough(this.story, this.options.seed ?? randomSeed(), this.options.opening);
  }

  private add(entries: readonly Entry[]): void {
    this.entries = this.entries.concat(entries);
  }

  private flush(): Entry[] {
    return this.entries.splice(0);
  }

  private notice(text: string | undefined): void {
    if (text) this.add([{ kind: 'notice', text: printable(text) }]);
  }

  private say(word: Word, fills?: Record<string, string | number>): void {
    this.notice(this.story.words.say(word, fills));
  }

  private moved(output: readonly Entry[], { keepsAutosave = false } = {}): void {
    this.add(output);
    const { question } = this.play;
    this.keeper.afterMove(this.play, keepsAutosave);
    if (question.kind === 'ended') this.notice(this.keeper.tally(question.scene));
  }

  private resume({ play, output }: Restored): void {
    this.offered = undefined;
    this.play = play;
    this.moved(output);
  }

  private answerOffer(line: string, save: SaveFile, echo: (text: string) => void): void {
    const labels = [this.story.words.say('resume'), this.story.words.say('new_game')];
    const spellings = [
      ['y', 'yes'],
      ['n', 'no', 'new'],
    ];
    const picked = labels.findIndex(
      (label, index) =>
        parseNumber(line) === index + 1 || [folded(label), ...(spellings[index] ?? [])].includes(folded(line)),
    );
    echo(labels[picked] ?? line);
    if (picked === 0) this.resume(restore(save, this.story));
    else if (picked === 1) this.restart();
    else this.say('choose', { count: labels.length });
  }

  private restart(): void {
    this.offered = undefined;
    this.play = this.newGame();
    this.moved(this.play.begin(), { keepsAutosave: true });
  }

  private obey(command: string, argument: string): void {
    if (command === 'quit') this.hasQuit = true;
    else if (command === 'help') this.help();
    else if (command === 'items') this.listItems();
    else if (command === 'undo') this.undo();
    else if (command === 'save' || command === 'load') this.useSlot(command, slotName(argument));
    else if (command === 'restart') {
      this.say('restarted');
      this.restart();
    } else if (!this.offered && this.play.question.kind !== 'fault') this.add(this.play.look());
  }

  private help(): void {
    const unavailable = ['/undo', '/save', '/load'].filter((command) => !this.commands.includes(command));
    const lines = this.story.words.say('help').split('\n');
    this.notice(lines.filter((line) => !unavailable.some((command) => line.startsWith(command))).join('\n'));
  }

  private listItems(): void {
    const { items, shown } = this.play.status();
    if (items.length > 0) this.say('carrying', { items: items.map(oneLine).join(', ') });
    else this.say('empty_handed');
    this.notice(statusText({ shown, items: [] }));
  }

  private undo(): void {
    if (!this.story.undo) this.say('no_undo');
    else if (!this.play.undo()) this.say('nothing_to_undo');
    else {
      this.say('undone');
      this.moved(this.play.look());
    }
  }

  private useSlot(command: 'save' | 'load', slot: string): void {
    const name = clip(slot);
    try {
      if (!this.keeper.hasSlots) this.say('no_saves');
      else if (command === 'load') {
        const save = this.keeper.load(slot);
        this.say('loaded', { name });
        this.resume(restore(save, this.story));
      } else if (!this.offered && this.play.question.kind !== 'fault') {
        this.keeper.save(slot, this.play);
        this.say('saved', { name });
      }
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.notice(error.message);
    }
  }
}
