import { display } from '../base/numbers.js';
import { Fault, faultOf, type Problem, problemAt } from '../base/problem.js';
import type { Location } from '../base/source.js';
import { ENDING_KINDS } from '../base/values.js';
import { listed, nearest, oneLine, quoted, suggestion } from '../base/wording.js';
import { readsOf } from '../expr/reads.js';
import { findChoice } from '../runtime/answers.js';
import type { Echo, Output } from '../runtime/events.js';
import { OpeningError } from '../runtime/opening.js';
import { Playthrough } from '../runtime/playthrough.js';
import { renderScreen } from '../runtime/screens.js';
import { cellValue } from '../runtime/world.js';
import { type CompiledStory, endingNames } from '../story/model.js';
import { ROOM } from '../story/whereabouts.js';
import type { Field } from '../yaml/document.js';
import type { Walkthrough, WalkthroughStep } from './read.js';
import { echoOfOpening, echoTo, screenCalled, textShown } from './shown.js';
import { Twin } from './twin.js';

export interface Failure {
  /** Where in the walkthrough, and what went wrong. Its code means nothing. */
  readonly problem: Problem;
  /** The story's own problem, where that is the cause. */
  readonly cause?: Problem | undefined;
}

interface WalkthroughResult {
  readonly play: Playthrough | undefined;
  readonly transcript: (Output | Echo)[];
  readonly failure: Failure | undefined;
}

/** `replay` only plays the answers, and goes on past a broken rule or up to a fault; `test` checks everything. */
type Purpose = 'replay' | 'test';

/** One run of a walkthrough. */
class Runner {
  readonly transcript: (Output | Echo)[] = [];
  cause: Problem | undefined;
  private latest: readonly Output[] = [];

  constructor(
    private readonly play: Playthrough,
    private readonly purpose: Purpose,
    /** The same game in a translation, which is given every answer too. */
    private readonly twin: Twin | undefined,
  ) {}

  private fail(at: Location, message: string, cause?: Problem): never {
    this.cause = cause;
    throw new Fault('runtime-error', message, at);
  }

  run({ at, chance, steps, ending }: Walkthrough): void {
    const forced = chance.map((field) => field.text);
    this.twin?.begin(forced);
    this.shown(this.play.begin(forced), chance, at);
    for (const step of steps) {
      if (step.move) this.move(step.move, step.chance);
      if (this.purpose === 'test') this.expect(step);
    }
    if (ending && this.purpose === 'test') this.expectEnding(ending);
  }

  private shown(output: readonly Output[], chance: readonly Field[], at: Location): void {
    const { question, forcedChance } = this.play;
    this.latest = output;
    for (const entry of output) this.transcript.push(entry);
    if (forcedChance?.complaint) this.fail(chance[0]?.at ?? at, forcedChance.complaint);
    if (this.purpose === 'replay') return;
    if (question.kind === 'fault') this.fail(at, 'Play stopped with a fault.', question.problem);
    const breach = output.find((entry) => entry.kind === 'broken-rule');
    if (breach) this.fail(at, 'Play broke a rule.', breach.problem);
    const spare = chance[chance.length - (forcedChance?.unused.length ?? 0)];
    if (spare)
      this.fail(spare.at, 'This chance result was never drawn.\nRemove it, or move it to the answer that it follows.');
  }

  private lineFor({ how, field }: NonNullable<WalkthroughStep['move']>): string {
    const { question, world } = this.play;
    const here = `in ${quoted(world.scene.name)}`;
    if (question.kind === 'ended' || question.kind === 'fault') this.fail(field.at, `Play is already over, ${here}.`);
    if (how === 'answer' || (how === 'either' && question.kind !== 'choices')) return field.text;
    if (question.kind !== 'choices')
      this.fail(field.at, `There are no choices ${here}: it asks ${quoted(question.prompt)}.\nUse "answer".`);
    const choice = findChoice(question.choices, field.name, { byId: true }) ?? this.twin?.choice(field.name);
    if (choice?.number !== undefined) return String(choice.number);
    if (choice) this.fail(field.at, `The choice ${quoted(choice.label)} is locked: ${choice.locked}`);
    if (how === 'either' && /^\p{Nd}+$/u.test(field.text)) return field.text;
    const labels = question.choices.filter(({ number }) => number !== undefined).map(({ label }) => label);
    const near = nearest(field.name, [...labels, ...question.choices.flatMap(({ id }) => id ?? [])]);
    const hint = this.renaming(field) ?? (near && `Did you mean ${quoted(near)}?`);
    const advice = `${hint ? `${hint} ` : ''}The choices are ${listed(labels.map(quoted))}.`;
    this.fail(field.at, `There is no choice ${quoted(field.text)} ${here}.\n${advice}`);
  }

  private move(move: NonNullable<WalkthroughStep['move']>, chance: readonly Field[]): void {
    const { question } = this.play;
    const [line, forced] = [this.lineFor(move), chance.map((field) => field.text)];
    const first = this.play.answer(line, forced);
    const taken = this.twin?.answer(first.accepted?.line ?? line, forced);
    // An answer may be in the translation's words.
    const { accepted, output } = first.accepted || !taken ? first : this.play.answer(taken.line, forced);
    if (accepted && this.twin && !taken)
      this.fail(move.field.at, `The translation refused the answer ${quoted(line)}.`);
    if (!accepted) {
      const reply = output.map((entry) => ('text' in entry ? entry.text : '')).join(' ');
      this.fail(move.field.at, `The answer ${quoted(move.field.text)} was refused: ${reply}`);
    }
    this.transcript.push(echoTo(question, accepted));
    this.shown(output, chance, move.field.at);
  }

  private opened({ name, at }: Field): string {
    const { story, world } = this.play;
    const screen = screenCalled(name, story);
    const names = story.screens.map((one) => one.name);
    if (!screen) this.fail(at, `There is no screen ${quoted(name)}.\n${suggestion(name, names)}`);
    try {
      const events = renderScreen(screen, world);
      this.transcript.push(echoOfOpening(screen), ...events);
      return textShown(events);
    } catch (thrown) {
      this.fail(at, 'The screen failed with a fault.', faultOf(thrown).toProblem(world.scene.name));
    }
  }

  private expect({ see, notSee, expect, scene, screen: opens }: WalkthroughStep): void {
    const { world } = this.play;
    const screen = opens
      ? this.opened(opens)
      : see.length + notSee.length > 0
        ? textShown(this.latest, this.play.question)
        : '';
    const translated = this.twin?.text(opens?.name) ?? '';
    for (const field of see)
      if (![screen, translated].some((text) => text.includes(oneLine(field.name))))
        this.fail(field.at, `Expected to see ${quoted(field.text)}, but it was not shown.`);
    for (const field of notSee)
      if (screen.includes(oneLine(field.name)))
        this.fail(field.at, `Did not expect to see ${quoted(field.text)}, but it was shown.`);
    for (const field of expect) this.expectCondition(field);
    if (scene && scene.name !== world.scene.name && scene.name !== world.scene.owner?.name) {
      this.fail(scene.at, `Expected to be in ${quoted(scene.name)}, but play is in ${quoted(world.scene.name)}.`);
    }
  }

  private expectCondition(field: Field): void {
    const { world, story } = this.play;
    const condition = story.readCondition(field);
    if (Array.isArray(condition)) this.fail(field.at, condition[0]?.message ?? 'This condition cannot be read.');
    if (condition.holds(world)) return;
    const slots = [...new Set(readsOf(condition.tree).map((read) => story.slots[read.slot]))];
    const values = slots.flatMap((slot) => {
      if (!slot || (slot.kind !== 'vars' && slot.type !== 'text')) return [];
      const value = display(cellValue(slot, world.cell(slot)));
      if (slot.kind === 'items')
        return `${slot.name} is ${story.scenes.has(value) ? `in ${value}` : value.slice(1, -1)}`;
      return `${slot.name === ROOM ? 'the room' : slot.name} is ${value}`;
    });
    this.fail(
      field.at,
      `Expected ${oneLine(field.text)}, but it does not hold${values.length > 0 ? `: ${listed(values)}` : ''}.`,
    );
  }

  private renaming({ name }: Field): string | undefined {
    const present = this.play.story.renamed.get(name);
    return present && `The story has renamed it ${quoted(present)}.`;
  }

  private expectEnding(field: Field): void {
    const { question, world, story } = this.play;
    const endings = endingNames(story);
    const isScene = endings.includes(field.name);
    if (!isScene && !ENDING_KINDS.includes(field.name)) {
      const advice = this.renaming(field) ?? suggestion(field.name, [...endings, ...ENDING_KINDS]);
      this.fail(field.at, `There is no ending ${quoted(field.name)}.\n${advice}`);
    }
    if (question.kind === 'ended' && (isScene ? question.scene : question.ending) === field.name) return;
    const actual =
      question.kind === 'ended'
        ? `ended in ${quoted(question.scene)} (${question.ending})`
        : `is still waiting in ${quoted(world.scene.name)}`;
    this.fail(field.at, `Expected the ending ${quoted(field.name)}, but play ${actual}.`);
  }
}

export function runWalkthrough(walkthrough: Walkthrough, story: CompiledStory, purpose: Purpose): WalkthroughResult {
  let play: Playthrough;
  try {
    play = new Playthrough(story.original ?? story, walkthrough.seed, walkthrough.opening);
  } catch (error) {
    if (!(error instanceof OpeningError)) throw error;
    return {
      play: undefined,
      transcript: [],
      failure: { problem: problemAt('unknown-name', walkthrough.at, error.message) },
    };
  }
  const twin = story.original && new Twin(new Playthrough(story, walkthrough.seed, walkthrough.opening));
  const runner = new Runner(play, purpose, twin);
  const shown = twin ?? { play, transcript: runner.transcript };
  let failure: Failure | undefined;
  try {
    runner.run(walkthrough);
  } catch (thrown) {
    failure = { problem: faultOf(thrown).toProblem(), cause: runner.cause };
  }
  return { play: shown.play, transcript: shown.transcript, failure };
}
