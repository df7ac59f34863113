import type * as Written from '../../../schemas/generated/story.js';
import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { oneLine, printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import {
  type Beat,
  type Choice,
  type Exit,
  type Goto,
  type Menu,
  NO_TEXT,
  type Route,
  type Sequel,
  type Step,
  type TurnStep,
} from '../tree.js';
import { findDeck, offerIn } from './decks.js';
import { checkName } from './declarations.js';
import { effectsIn } from './effects.js';
import { conditionIn, templateIn } from './expressions.js';
import { checkNumberLabels } from './misread.js';
import { valuesFor } from './needs.js';
import type { Symbols } from './symbols.js';
import { tagsIn, textIn } from './text.js';

type WrittenStep = Extract<Written.Step, object>;
type WrittenExit = Pick<Written.Scene, 'goto' | 'draw' | 'call' | 'with' | 'return' | 'type'>;
type BeatReader = (field: Field<Written.Beat> | undefined, steps: StepReader) => Beat[];
type WrittenChoice = Exclude<Written.Choice, Written.Choice[]>;

const DAMAGED: Goto = { kind: 'damaged' };
const BESIDE_CHOICES = ['otherwise', 'repeat', 'ask'] as const;

/** Reads steps, choices and routes, which nest in one another. */
export class StepReader {
  /** A choice that aliases bring into many scenes is read once. */
  private readonly choices = new Map<WrittenChoice, Choice>();

  constructor(
    readonly symbols: Symbols,
    private readonly beatsIn: BeatReader,
  ) {}

  sceneNamed(field: Field): Goto {
    const found = field.at.broken ? undefined : this.symbols.findScene(field.name, { at: field.at });
    return found ? { kind: 'scene', scene: found.mention } : DAMAGED;
  }

  step(field: Field<Written.Step>): Step {
    if (typeof field.value === 'object') return this.body(field, field.value);
    const { at, keyAt } = field;
    return {
      at,
      keyAt,
      isDamaged: false,
      mayDoom: false,
      looks: false,
      effects: [],
      say: NO_TEXT,
      menu: undefined,
      beats: [],
      exit: this.sceneNamed(field),
    };
  }

  private body(field: Field, step: WrittenStep): Step {
    const { doc, at, keyAt } = field;
    if (!step.choices) for (const key of BESIDE_CHOICES) if (step[key]) this.needsChoices(field, step, key);
    return {
      at,
      keyAt,
      isDamaged: doc.damaged.has(step),
      mayDoom: step.may_doom === true,
      looks: step.look === true,
      effects: effectsIn(doc.optional(step, 'do'), this.symbols),
      say: textIn(doc.optional(step, 'say'), this.symbols),
      menu: step.choices && this.menu(field, step, doc.required(step, 'choices').keyAt),
      beats: this.beatsIn(doc.optional(step, 'then'), this),
      exit: this.exit(field, step),
    };
  }

  sequel(field: Field, written: WrittenExit & Pick<Written.Scene, 'then'>): Sequel {
    return { beats: this.beatsIn(field.doc.optional(written, 'then'), this), exit: this.exit(field, written) };
  }

  needsChoices<T extends object>({ doc }: Field, written: T, key: keyof T & string): void {
    if (doc.damaged.has(written)) return;
    const message = `"${key}" works only beside "choices".\nAdd the choices, or remove it.`;
    this.symbols.report('schema', doc.required(written, key).keyAt, message);
  }

  /** The exit written on a scene or step, if it has one. */
  private exit({ doc }: Field, written: WrittenExit): Exit | undefined {
    const { symbols } = this;
    const call = doc.optional(written, 'call');
    const way = doc.optional(written, 'goto') ?? doc.optional(written, 'draw');
    const onward = this.onward(doc, written);
    const given = written.type === undefined ? doc.optional(written, 'with') : undefined;
    if (given && !call && !doc.damaged.has(written)) {
      const advice = way
        ? `A "${way.key}" sets nothing: use "call", or assign under "do".`
        : 'Name the scene to call, or the minigame.';
      symbols.report('schema', given.keyAt, `"with" works only beside "call" or "type".\n${advice}`);
    }
    if (written.return) {
      const { keyAt } = doc.required(written, 'return');
      const other = way ?? call;
      if (other) symbols.report('schema', keyAt, `"return" and "${other.key}" are two exits.\nKeep one of them.`);
      return { kind: 'return', at: keyAt };
    }
    if (!call) return onward;
    const { at, keyAt, name } = call;
    const isDamaged = at.broken || doc.damaged.has(written);
    const scene = this.sceneNamed(call);
    const advice =
      written.type === undefined
        ? 'Add each under "with", beside the "call".'
        : 'Beside "type", "with" is the minigame\'s. Make the call in an outcome or a route.';
    const values = isDamaged || scene === DAMAGED ? [] : valuesFor(call, doc.entries(given?.value), advice, symbols);
    return { kind: 'call', at, keyAt, name, scene, values, onward: onward ?? (isDamaged ? DAMAGED : undefined) };
  }

  private onward(doc: Field['doc'], written: Pick<WrittenStep, 'goto' | 'draw'>): Goto | undefined {
    const [goto, draw] = [doc.optional(written, 'goto'), doc.optional(written, 'draw')];
    if (goto && draw) {
      const advice = 'Keep one of them. To draw only sometimes, put the "draw" in a route.';
      this.symbols.report('schema', draw.keyAt, `"draw" and "goto" are two exits.\n${advice}`);
    }
    if (goto || !draw) return goto && this.goto(goto);
    const deck = findDeck(draw, this.symbols);
    return deck ? { kind: 'draw', deck } : DAMAGED;
  }

  goto(field: Field<Written.Goto>): Goto {
    const { value, doc, keyAt } = field;
    if (!Array.isArray(value)) return this.sceneNamed(field);
    if (value.length > 0)
      return { kind: 'routes', at: keyAt, routes: doc.items(value).map((route) => this.route(route)) };
    if (!doc.damaged.has(value)) this.symbols.report('no-exit', keyAt, 'This "goto" has no routes.\nName a scene.');
    return DAMAGED;
  }

  private route(field: Field<Written.Route>): Route {
    const { value, doc } = field;
    const test = typeof value === 'object' ? doc.optional(value, 'if') : undefined;
    return { condition: test && conditionIn(test, this.symbols, { chance: true }), step: this.step(field) };
  }

  turnStep({ value: step, doc, at }: Field<Written.TurnStep>): TurnStep {
    const [test, goto] = [doc.optional(step, 'if'), doc.optional(step, 'goto') ?? doc.optional(step, 'draw')];
    return {
      at,
      condition: test && conditionIn(test, this.symbols, { chance: true }),
      effects: effectsIn(doc.optional(step, 'do'), this.symbols),
      say: textIn(doc.optional(step, 'say'), this.symbols),
      goto: goto && { at: goto.at, to: this.onward(doc, step) ?? DAMAGED },
    };
  }

  choicesIn(fields: readonly Field<Written.Choice>[]): Menu['choices'] {
    return fields.flatMap((field) => {
      const { value, doc } = field;
      if (Array.isArray(value)) return this.choicesIn(doc.items(value));
      const offer = doc.optional(value, 'offer');
      if (offer) return offerIn(offer, value, this.symbols) ?? [];
      return remembered(this.choices, value, () => this.choice(field, value));
    });
  }

  menu({ doc }: Field, written: WrittenStep, at: Location, invalid?: Goto): Menu {
    const [otherwise, ask] = [doc.optional(written, 'otherwise'), doc.optional(written, 'ask')];
    const choices = this.choicesIn(doc.items(written.choices));
    checkNumberLabels(choices, this.symbols);
    return {
      kind: 'choices',
      at,
      ask: ask && templateIn(ask, this.symbols),
      choices,
      otherwise: otherwise && this.step(otherwise),
      repeats: written.repeat === true,
      invalid,
    };
  }

  private choice(field: Field, written: WrittenChoice): Choice {
    const { symbols } = this;
    const { doc } = field;
    const text = doc.required(written, 'text');
    if (text.name === '' && !text.at.broken)
      symbols.report('schema', text.keyAt, 'This choice has an empty label.\nSay what it does.');
    const [id, test] = [doc.optional(written, 'id'), doc.optional(written, 'if')];
    if (id && !id.at.broken) checkName('choice id', id.name, id.at, symbols);
    const reason = written.locked && doc.optional(written.locked, 'text');
    return {
      kind: 'choice',
      isFree: written.free === true,
      label: templateIn(text, symbols),
      also: doc.oneOrMany(written, 'also').map((name) => printable(oneLine(symbols.shown(name)))),
      tags: tagsIn(field, written),
      id: id && symbols.declareChoiceId(id.name, id.at),
      once: written.once === true,
      condition: test && conditionIn(test, symbols),
      locked: written.locked && {
        condition: conditionIn(doc.required(written.locked, 'if'), symbols),
        reason: reason && templateIn(reason, symbols),
      },
      step: this.body(field, written),
    };
  }
}
