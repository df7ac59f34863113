import type { Chance } from '../base/chance.js';
import { isJson, isRecord, type Json, type JsonObject } from '../base/json.js';
import { findTyped } from '../base/keyboards.js';
import { Fault } from '../base/problem.js';
import type { Location } from '../base/source.js';
import { isValue, typeOfValue } from '../base/values.js';
import { listed, printable, quoted } from '../base/wording.js';
import type { Ask, Over, Say, SceneType, Turn } from './api.js';
import { describeThrown } from './thrown.js';
import { type GameWords, gameWords, type Speech } from './wording.js';

/** For the checker, whose games nobody reads. */
const UNREAD: { readonly words: Speech } = { words: { language: 'en', replaced: new Map() } };
const NOT_JSON = 'Use only finite numbers, text, true, false, null, arrays and plain objects.';

/** A scene type with its options. Whatever breaks the plug-in contract becomes a `plugin` fault that names it. */
export class GuardedGame {
  constructor(
    readonly type: SceneType,
    readonly options: JsonObject,
    private readonly at: Location,
    private readonly story = UNREAD,
  ) {}

  private get words(): GameWords | undefined {
    return gameWords(this.type, this.story.words);
  }

  /** The last argument of `narrate` and `view`. A game with no wording is given none. */
  get sayIfAny(): [say?: Say] {
    const { words } = this;
    return words ? [words.say] : [];
  }

  /** A turn as the player reads it. */
  worded(ask: Ask): Ask {
    const { words } = this;
    if (!words) return ask;
    const say = (name: string): string => this.guard('turn', () => words.say(name, ask.fills));
    const retry = ask.retry === undefined ? undefined : say(ask.retry);
    return { kind: 'ask', prompt: say(ask.prompt), moves: words.labels(ask.moves), retry };
  }

  /** The move that a line gives. Its own name works in every language, and that is what saves keep. */
  moveTyped({ moves }: Ask, line: string): string | undefined {
    return findTyped(moves, line) ?? this.words?.moveLabelled(moves, line);
  }

  broke(what: string): Fault {
    return new Fault('plugin', `The scene type ${quoted(this.type.name)} ${what}`, this.at);
  }

  private guard<T>(method: string, work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof Fault) throw thrown;
      throw this.broke(`threw in ${method}(): ${describeThrown(thrown)}`);
    }
  }

  start(): Json {
    const state = this.guard('start', () => this.type.start(this.options));
    if (!isJson(state)) throw this.broke(`starts with state that is not JSON.\n${NOT_JSON}`);
    return state;
  }

  turn(state: Json): Turn {
    const turn = this.guard('turn', () => this.type.turn(state, this.options));
    if (turn?.kind === 'auto') return turn;
    if (turn?.kind === 'over') return this.checkEnd(turn, Object.keys(this.type.results));
    if (turn?.kind !== 'ask') throw this.broke('must return the kind "ask", "auto" or "over" from turn().');
    const { prompt, moves, retry = '' } = turn;
    const hasMoves = Array.isArray(moves) && moves.length > 0;
    if (!hasMoves || typeof prompt !== 'string' || typeof retry !== 'string' || !moves.every(isMove)) {
      throw this.broke('must ask with a "prompt" and at least one of "moves", all of them text.');
    }
    return turn;
  }

  private checkEnd(end: Over, wanted: readonly string[]): Over {
    if (!this.type.outcomes.includes(end.outcome)) {
      const declared = listed(this.type.outcomes);
      throw this.broke(`ended with the undeclared outcome ${quoted(String(end.outcome))}.\nIt declares ${declared}.`);
    }
    for (const name of wanted) {
      const result = end.results?.[name];
      const type = this.type.results[name];
      if (!isValue(result) || typeOfValue(result) !== type) {
        throw this.broke(`ended without its ${type} result ${quoted(name)}.`);
      }
    }
    return end;
  }

  step(state: Json, move: string | null, chance: Chance): { state: Json; events: Json[] } {
    const stepped = this.guard('step', () => this.type.step(state, move, this.options, chance));
    if (!isRecord(stepped) || !Array.isArray(stepped.events)) {
      throw this.broke('must return {state, events} from step(), which cannot be async.');
    }
    if (!isJson(stepped.state)) throw this.broke(`keeps state that is not JSON.\n${NOT_JSON}`);
    return stepped;
  }

  narrate(event: Json): string {
    if (!isJson(event)) throw this.broke(`reports an event that is not JSON.\n${NOT_JSON}`);
    const line = this.guard('narrate', () => this.type.narrate(event, ...this.sayIfAny));
    if (typeof line !== 'string') throw this.broke('must return text from narrate().');
    return printable(line);
  }

  ends(wanted: readonly string[]): Over[] | undefined {
    return this.guard('ends', () => this.type.ends?.(this.options, wanted)?.map((end) => this.checkEnd(end, wanted)));
  }

  /** Undefined unless the game names a whole number. */
  ample(): number | undefined {
    const ample = this.guard('ample', () => this.type.ample?.(this.options));
    return Number.isSafeInteger(ample) ? ample : undefined;
  }

  /** The outcomes that need an exit; here `options` is `with` as written. */
  expectedOutcomes(): readonly string[] {
    return this.guard('outcomesFor', () => [...(this.type.outcomesFor?.(this.options) ?? this.type.outcomes)]);
  }
}

function isMove(move: unknown): boolean {
  return typeof move === 'string' && move !== '';
}
