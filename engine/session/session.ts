import { clip } from '../base/wording.js';
import { understand } from '../runtime/answers.js';
import { type Command, commandIn } from '../runtime/commands.js';
import type { Question } from '../runtime/events.js';
import { availableChoices } from '../runtime/menus.js';
import { Playthrough } from '../runtime/playthrough.js';
import { imageEvent } from '../runtime/telling.js';
import { openSave } from '../saves/open.js';
import { saveText } from '../saves/snapshot.js';
import type { CompiledStory } from '../story/model.js';
import { commandsOf, obey } from './commands.js';
import { type Entry, echoOf } from './entry.js';
import { bareCommandIn, type Fit, intentOf, labelOf } from './intent.js';
import { isFinished, type Stored } from './keeper.js';
import { contentWarningOf, withWhatLedHere } from './lead-in.js';
import { answerToOffer, offerQuestion } from './offer.js';
import { couldAnswer } from './questions.js';
import { Sitting } from './sitting.js';

/** What every player shares: answers, slash commands and saving. A player only draws entries and sends lines. */
export class Session extends Sitting {
  get question(): Question {
    return this.offered ? offerQuestion(this.story.words) : this.play.question;
  }

  get commands(): string[] {
    return commandsOf(this);
  }

  /** Throws a SaveError if it is given a save that cannot be opened. */
  start(): Entry[] {
    const { resumed, offersToContinue, isPage } = this.options;
    const { cover, words } = this.story;
    // A page has its cover above the title.
    if (cover && !isPage) this.add([imageEvent(cover.file, cover.alt, words)]);
    if (!isPage) this.keeper.shelveFinished();
    const autosave = this.keeper.stored();
    if (typeof resumed === 'string') this.resume(resumed, { isFile: true });
    else if (resumed) this.takeUp(resumed.play, resumed.output);
    else if (!autosave || !offersToContinue)
      this.takeUp(this.play, [...contentWarningOf(this.story, this.options), ...this.play.begin()]);
    else if (isPage && isFinished(autosave.save)) this.resume(autosave.text);
    else this.offered = autosave;
    return this.flush();
  }

  /** Takes one line from the player: a command or an answer. */
  submit(typed: string): Entry[] {
    const line = typed.trim();
    const { question } = this;
    const command = commandIn(line, this.story, this.options);
    if (command) {
      const isAnswerToo = !this.offered && commandIn(line, this.story) && couldAnswer(this.play, line);
      this.add([echoOf(question, line)]);
      obey(command, this);
      if (isAnswerToo) this.say('as_answer', { line: clip(line) });
    } else if (this.offered) this.answerOffer(line, this.offered);
    else {
      const intent = intentOf(line, this.play);
      if (!intent) this.answer(line);
      else if ('fits' in intent) this.choose(intent.fits, line);
      else this.obeyBare(intent.command, line);
    }
    return this.flush();
  }

  /** The choices that a line would take, or ask between, or else the command that it would give. */
  foresee(typed: string): { readonly number?: number | undefined; readonly labels: readonly string[] } {
    const line = typed.trim();
    const { play, offered } = this;
    if (offered || line === '' || line.startsWith('/') || play.question.kind !== 'choices') return { labels: [] };
    const intent = intentOf(line, play);
    if (!intent) {
      const understood = understand(line, play.world);
      const isChoice = 'move' in understood && understood.move.kind === 'choice';
      return isChoice ? { number: Number(understood.answer.line), labels: [understood.answer.label] } : { labels: [] };
    }
    if ('command' in intent)
      return { labels: [`/${'name' in intent.command ? intent.command.name : intent.command.screen.name}`] };
    const [only, ...others] = intent.fits;
    return {
      number: others.length > 0 ? undefined : (only?.through ?? only)?.number,
      labels: intent.fits.map(labelOf),
    };
  }

  private answer(line: string): void {
    const { question } = this;
    const { accepted, output } = this.play.answer(line);
    this.add([echoOf(question, accepted?.label ?? line)]);
    if (accepted) this.moved(output);
    else this.add(output);
  }

  private obeyBare(command: Command, line: string): void {
    this.add([echoOf(this.question, line)]);
    obey(command, this);
  }

  private choose(fits: readonly Fit[], line: string): void {
    const [fit, ...others] = fits;
    if (fit?.number !== undefined && others.length === 0) {
      this.take(fit);
      return;
    }
    const { words } = this.story;
    const listed = fits.map((one) => `  ${one.through || !one.number ? '' : `(${one.number})  `}${labelOf(one)}`);
    this.add([echoOf(this.question, line)]);
    if (others.length > 0) this.notice([words.say('which_one'), ...listed].join('\n'));
    else this.say('locked', { reason: fit?.locked || line });
  }

  private take({ number, choice, through }: Fit): void {
    this.answer(String((through ?? { number }).number));
    const { world, history, isOver } = this.play;
    // Opening a follow-up takes a turn, in which anything may happen.
    const offered = through && !isOver && world.node.kind === 'menu' ? availableChoices(world.node, world) : [];
    if (!offered.includes(choice)) return;
    this.answer(String(offered.indexOf(choice) + 1));
    this.passedThrough.add(history.at(-1) ?? choice);
  }

  /** Goes on from where another window has played to, if one has. Gives whether it did. */
  catchUp(): boolean {
    const newer = this.offered ? undefined : this.keeper.newer();
    if (!newer) return false;
    this.say('caught_up');
    this.keeper.leave({ hasCopy: !this.keeper.isAhead });
    this.resume(newer.text);
    return true;
  }

  /** Goes on in an edited story, keeping the place and the state as a save would. */
  switchTo(story: CompiledStory): Entry[] {
    if (this.play.question.kind === 'fault' && this.play.undo()) this.play.look();
    this.story = story;
    if (this.canSave) this.resume(saveText(this.play));
    else {
      const { seed, opening } = this.play;
      const play = new Playthrough(story, seed, story.scenes.has(opening.at ?? '') ? { at: opening.at } : {});
      this.takeUp(play, play.begin());
    }
    return this.flush();
  }

  /** Goes on in another language of the same story. It is no move, so nothing is saved or lost by it. */
  speak(story: CompiledStory): void {
    const { play } = this;
    this.story = story;
    if (this.offered) this.play = new Playthrough(story, play.seed, play.opening);
    else if (this.canSave || play.undo()) {
      const opened = openSave(saveText(play), story);
      this.takeUp(opened.play, withWhatLedHere(opened, this.bookmark));
    } else this.beginAgain();
  }

  private answerOffer(line: string, offered: Stored): void {
    const { words } = this.story;
    const answer = answerToOffer(line, words);
    const command = answer ? undefined : bareCommandIn(line, this.story);
    this.add([echoOf(this.question, answer ? words.say(answer) : line)]);
    // Another window may have played on since the offer was made.
    if (answer === 'resume') this.resume((this.keeper.stored() ?? offered).text);
    else if (answer === 'new_game') this.beginAgain();
    else if (command) obey(command, this);
    else this.say('choose', { count: 2 });
  }
}
