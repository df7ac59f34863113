import type * as Written from '../../../schemas/generated/story.js';
import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import type { Field } from '../../yaml/document.js';
import {
  type Choice,
  type Exit,
  type Goto,
  type Menu,
  NO_TEXT,
  type Route,
  type Step,
  type TurnStep,
} from '../tree.js';
import { checkName } from './declarations.js';
import { effectsIn } from './effects.js';
import { conditionIn, templateIn } from './expressions.js';
import type { Symbols } from './symbols.js';
import { textIn } from './text.js';

type WrittenStep = Extract<Written.Step, object> & { repeat?: boolean };
type WrittenChoice = Exclude<Written.Choice, Written.Choice[]>;

const DAMAGED: Goto = { kind: 'damaged' };

/** Reads steps, choices and routes, which nest in one another. */
export class StepReader {
  /** A choice that aliases bring into many scenes is read once. */
  private readonly choices = new Map<WrittenChoice, Choice>();

  constructor(readonly symbols: Symbols) {}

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
      effects: [],
      say: NO_TEXT,
      menu: undefined,
      exit: this.sceneNamed(field),
    };
  }

  private body(field: Field, step: WrittenStep): Step {
    const { doc, at, keyAt } = field;
    for (const key of step.choices ? [] : (['otherwise', 'repeat'] as const))
      if (step[key]) this.needsChoices(field, step, key);
    return {
      at,
      keyAt,
      isDamaged: doc.damaged.has(step),
      mayDoom: step.may_doom === true,
      effects: effectsIn(doc.optional(step, 'do'), this.symbols),
      say: textIn(doc.optional(step, 'say'), this.symbols),
      menu: step.choices && this.menu(field, step, doc.required(step, 'choices').keyAt),
      exit: this.exit(field, step),
    };
  }

  needsChoices<T extends object>({ doc }: Field, written: T, key: keyof T & string): void {
    if (doc.damaged.has(written)) return;
    const message = `"${key}" works only beside "choices".\nAdd the choices, or remove it.`;
    this.symbols.report('schema', doc.required(written, key).keyAt, message);
  }

  /** The exit written on a scene or step, if it has one. */
  exit({ doc }: Field, written: Pick<WrittenStep, 'goto' | 'call' | 'return'>): Exit | undefined {
    const call = doc.optional(written, 'call');
    const goto = doc.optional(written, 'goto');
    const onward = goto && this.goto(goto);
    if (written.return) {
      const { keyAt } = doc.required(written, 'return');
      const other = goto ?? call;
      if (other) this.symbols.report('schema', keyAt, `"return" and "${other.key}" are two exits.\nKeep one of them.`);
      return { kind: 'return', at: keyAt };
    }
    if (!call) return onward;
    const { at, keyAt, name } = call;
    const isDamaged = at.broken || doc.damaged.has(written);
    return {
      kind: 'call',
      at,
      keyAt,
      name,
      scene: this.sceneNamed(call),
      onward: onward ?? (isDamaged ? DAMAGED : undefined),
    };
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
    const [test, goto] = [doc.optional(step, 'if'), doc.optional(step, 'goto')];
    return {
      at,
      condition: test && conditionIn(test, this.symbols, { chance: true }),
      effects: effectsIn(doc.optional(step, 'do'), this.symbols),
      say: textIn(doc.optional(step, 'say'), this.symbols),
      goto: goto && { at: goto.at, to: this.goto(goto) },
    };
  }

  menu({ doc }: Field, written: WrittenStep, at: Location, invalid?: Goto): Menu {
    const spliced = (field: Field<Written.Choice>): Choice | Choice[] => {
      const { value } = field;
      if (Array.isArray(value)) return doc.items(value).flatMap(spliced);
      return remembered(this.choices, value, () => this.choice(field, value));
    };
    const otherwise = doc.optional(written, 'otherwise');
    return {
      kind: 'choices',
      at,
      choices: doc.items(written.choices).flatMap(spliced),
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
      label: templateIn(text, symbols),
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
