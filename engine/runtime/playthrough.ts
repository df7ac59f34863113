import { display } from '../base/numbers.js';
import { faultOf } from '../base/problem.js';
import type { Value } from '../base/values.js';
import { oneLine, printable, spokenName } from '../base/wording.js';
import { plainText } from '../expr/emphasis.js';
import { spansOfValue } from '../expr/shown.js';
import { type CompiledStory, isWaiting, type Node, type Rule, type Scene } from '../story/model.js';
import type { Part } from '../story/parts.js';
import { HELD } from '../story/whereabouts.js';
import { type Answer, questionOf, understand } from './answers.js';
import { Dice } from './dice.js';
import { lastMusicIn, lastTitleIn, type Minigame, type Output, type Question } from './events.js';
import { drawText, ForcedChance } from './forced-chance.js';
import { narrate, withResultsSoFar } from './minigames.js';
import { applyMove } from './moves.js';
import { NotedChance } from './noted-chance.js';
import { applyOpening, type Opening } from './opening.js';
import { retell, tellChangeOfLight } from './retelling.js';
import { advance, brokenRules, ruleFault, sceneOfFault } from './step.js';
import { type Cell, type Frame, World } from './world.js';

/** Where play waited: everything but the slots. */
export interface Position {
  readonly node: Node;
  readonly scene: Scene;
  readonly calls: Frame | undefined;
  readonly minigame: Minigame | undefined;
  readonly dice: readonly number[];
  /** How many answers led here. */
  readonly moves: number;
  readonly arrival: Arrival;
}

/** What the player had seen and heard on coming to a position. None of it steers the story. */
interface Arrival {
  /** What the move to here showed. Unknown at a point that was restored from a save. */
  readonly told?: readonly Output[] | undefined;
  /** The latest title. */
  readonly title: string | undefined;
  /** The file that is playing; empty for silence, and undefined if a save did not say. */
  readonly music: string | undefined;
  /** Whether the room was dark when it was last told, if that is known. */
  readonly isDark?: boolean | undefined;
}

/** A position that was left, with what it takes to go back to it. */
export interface Moment extends Position {
  /** What the slots held that have changed since the next moment. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** Unknown for a moment restored from a save of another version of the story. */
  readonly answer?: Answer;
  /** What the answer was given to. */
  readonly prompt?: string;
  readonly forced?: readonly string[];
}

/** A choice that an edit has taken from where it was. It may yet turn up, with the same id or label. */
export interface LostChoice {
  readonly kind: 'lost';
  readonly name: string | undefined;
  /** The hash of its label. */
  readonly heading: string | undefined;
}

/** An answer as it outlives edits: a choice, a line that was typed, or null for one that is not known. */
export type Logged = Part | LostChoice | string | null;

export interface Status {
  readonly shown: readonly { readonly label: string; readonly value: string }[];
  readonly items: readonly string[];
}

const OUTPUT_KEPT_OF_A_RUNAWAY = 12;
const EVENTS_RECAPPED = 8;

/** One game from its opening on: answers in, events out, and undo. */
export class Playthrough {
  readonly world: World;
  readonly history: Moment[] = [];
  question: Question = { kind: 'input', prompt: '' };
  /** Every answer so far. In a story that has been edited since, they may no longer lead here. */
  answers: Logged[] = [];
  /** The migrations that its save was past, which the story may not have just now. */
  migrations: readonly string[] = [];
  arrival: Arrival = { title: undefined, music: '' };
  /** The chance results forced on the opening. */
  forcedOpening: readonly string[] = [];
  /** The forced chance of the latest move, to see whether it fitted. */
  forcedChance: ForcedChance | undefined;
  /** No text is built, for a game that nobody reads. */
  isSilent = false;
  /** What it takes to repeat the latest move: its forced results or, if it drew a card, all of them. */
  private toForce: readonly string[] = [];
  private dice: Dice;
  private readonly reportedRules = new Set<Rule>();

  constructor(
    readonly story: CompiledStory,
    readonly seed: number,
    readonly opening: Opening = {},
  ) {
    this.dice = Dice.fromSeed(seed);
    this.world = new World(story, this.dice, seed);
    applyOpening(opening, this.world);
  }

  get position(): Position {
    const { node, scene, calls, minigame } = this.world;
    return { node, scene, calls, minigame, dice: this.dice.state, moves: this.answers.length, arrival: this.arrival };
  }

  set position({ node, scene, calls, minigame, dice, moves, arrival }: Position) {
    this.world.scene = scene;
    this.world.moveTo(node, calls, minigame);
    this.dice = new Dice(dice);
    this.answers.length = Math.min(moves, this.answers.length);
    this.arrival = arrival;
  }

  /** Whether `history` holds every move from the opening to here, as this story makes them. */
  get hasWholeHistory(): boolean {
    const [first] = this.history;
    return (first ?? this).arrival.told !== undefined;
  }

  /** Where the game is, in the player's words. */
  get place(): string {
    return this.arrival.title ?? spokenName(this.world.scene.name);
  }

  get isOver(): boolean {
    return this.question.kind === 'ended' || this.question.kind === 'fault';
  }

  /** Those earned in this game. */
  get achievements(): CompiledStory['achievements'] {
    return this.story.achievements.filter(({ slot }) => this.world.cell(slot) !== 0);
  }

  /** Plays up to the first question. */
  begin(forced: readonly string[] = []): Output[] {
    const output = this.run(() => {}, forced);
    this.forcedOpening = this.toForce;
    this.arrive(output);
    this.world.keep();
    return output;
  }

  /** Takes a typed line. One that is no answer gives a notice and changes nothing. */
  answer(line: string, forced: readonly string[] = []): { accepted: Answer | undefined; output: Output[] } {
    const understood = this.isOver ? { complaint: '' } : understand(line, this.world);
    if ('complaint' in understood) {
      return {
        accepted: undefined,
        output: understood.complaint ? [{ kind: 'notice', text: understood.complaint }] : [],
      };
    }
    const { answer, move, remark } = understood;
    const [left, prompt] = [this.position, 'prompt' in this.question ? this.question.prompt : ''];
    const output = this.run(() => {
      if (remark) this.world.show({ kind: 'notice', text: remark });
      applyMove(move, this.world);
    }, forced);
    this.history.push({ ...left, cells: this.world.commit(), answer, prompt, forced: this.toForce });
    this.answers.push(move.kind === 'choice' ? move.part : answer.line);
    this.arrive(output);
    return { accepted: answer, output };
  }

  private arrive(told: readonly Output[]): void {
    const { title, music } = this.arrival;
    this.arrival = {
      told,
      title: lastTitleIn(told) ?? title,
      music: lastMusicIn(told) ?? music,
      isDark: this.world.toldDark,
    };
  }

  /** Goes back one answer, generator and all. False at the start. */
  undo(): boolean {
    const moment = this.history.pop();
    if (!moment) return false;
    for (const [slot, cell] of moment.cells) this.world.put(slot, cell);
    this.position = moment;
    return true;
  }

  /** Shows the present place again and asks its question, as after an undo or a load. */
  look(): Output[] {
    const { world } = this;
    const output = this.run(() => {
      if (!isWaiting(world.node)) return;
      retell(world.node.recap, world);
      if (world.minigame) narrate(world.minigame.game, world.minigame.events.slice(-EVENTS_RECAPPED), world);
    });
    world.keep();
    const { told, title, music } = this.arrival;
    this.arrival = {
      told,
      title: lastTitleIn(output) ?? title,
      music: music ?? lastMusicIn(output) ?? '',
      isDark: world.toldDark,
    };
    return output.filter(({ kind }) => kind !== 'sound' && kind !== 'page');
  }

  private run(start: () => void, forced: readonly string[] = []): Output[] {
    const { world } = this;
    const output: Output[] = [];
    this.forcedChance = forced.length > 0 ? new ForcedChance(forced, this.dice) : undefined;
    const chance = new NotedChance(this.forcedChance ?? this.dice);
    world.chance = chance;
    world.hasDrawn = false;
    world.output = this.isSilent ? undefined : output;
    world.shown = 0;
    world.toldDark = this.arrival.isDark;
    const earned = this.achievements;
    try {
      start();
      advance(world);
      tellChangeOfLight(world);
      for (const { id, title } of this.achievements.filter((one) => !earned.includes(one)))
        world.show({ kind: 'achievement', id, text: this.story.words.say('achieved', { title }) });
      this.reportRules();
      this.question = questionOf(world);
      if (this.question.kind === 'ended') {
        const { ending } = this.question;
        world.show({ kind: 'ending', ending, text: this.story.words.say(ending) });
      }
    } catch (thrown) {
      const fault = faultOf(thrown);
      this.question = { kind: 'fault', problem: fault.toProblem(sceneOfFault(fault, world)) };
      if (!world.output) output.splice(OUTPUT_KEPT_OF_A_RUNAWAY);
    }
    if (world.hasDrawn) this.forcedChance?.catchUp();
    this.toForce = world.hasDrawn ? chance.results.map(drawText) : forced;
    world.output = undefined;
    return output;
  }

  private reportRules(): void {
    for (const rule of brokenRules(this.world)) {
      if (this.reportedRules.has(rule)) continue;
      this.reportedRules.add(rule);
      const problem = ruleFault(rule).toProblem(this.world.scene.name);
      this.world.show({ kind: 'broken-rule', text: problem.message, problem });
    }
  }

  /** Every variable by name. A named expression that cannot be worked out now is left out. */
  variables(which = this.story.variables): Map<string, Value> {
    const values = new Map<string, Value>();
    for (const { name, value } of which) {
      try {
        values.set(name, value.run(this.world));
      } catch (thrown) {
        faultOf(thrown);
      }
    }
    return values;
  }

  heldItems(): string[] {
    return this.held().map(({ slot }) => slot.name);
  }

  private held(): CompiledStory['items'] {
    return this.story.items.filter(({ slot }) => this.world.cell(slot) === (slot.type === 'text' ? HELD : 1));
  }

  status(): Status {
    const { variables, sets, words } = this.story;
    const labelled = variables.filter((variable) => variable.show !== undefined);
    const values = withResultsSoFar(this.world, () => this.variables(labelled));
    const shown = labelled.map(({ name, show = name, value: formula }) => {
      const held = values.get(name) === '' && sets.has(name) ? '-' : values.get(name);
      const isWritten = typeof held === 'string' || typeof held === 'number';
      const value = isWritten ? plainText(spansOfValue(formula, display(held), this.world)) : (held ?? '?');
      return {
        label: oneLine(show),
        value: typeof value === 'boolean' ? words.say(value ? 'yes' : 'no') : printable(oneLine(display(value))),
      };
    });
    return {
      shown,
      items: this.held().map((item) => item.description),
    };
  }
}
