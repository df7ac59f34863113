import { counted, listed } from '../base/wording.js';
import type { Call, Callable } from './calls.js';
import { operation } from './operation.js';
import { usesChance } from './reads.js';
import { applied, conditional, type Expression } from './tree.js';

const CLDR_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
/** Every rule for whole numbers shows itself among these, but for those that wait for a million. */
const SAMPLES = Array.from({ length: 200 }, (_, count) => count);
const MILLION = 1_000_000;

/** A language's plural categories for whole numbers. */
class Plurals {
  private readonly rules: Intl.PluralRules;
  private readonly usual: readonly string[];
  private readonly all: readonly string[];

  constructor(private readonly language: string) {
    this.rules = new Intl.PluralRules([language, 'en']);
    const met = new Set(SAMPLES.map((count) => this.rules.select(count)));
    this.usual = CLDR_ORDER.filter((category) => met.has(category));
    this.all = CLDR_ORDER.filter((category) => met.has(category) || category === this.rules.select(MILLION));
  }

  private advice(): string {
    const described = (category: string): string => {
      const examples = SAMPLES.filter((count) => this.rules.select(count) === category).slice(0, 3);
      return `${category} (${examples.join(', ')})`;
    };
    const forms = `${counted(this.usual.length, 'form')} in the language "${this.language}"`;
    return `plural() takes a count and then ${forms}.\nIn order, they are ${listed(this.usual.map(described))}.`;
  }

  /** A form that only millions take may be left out. The last form stands for any that is not given. */
  build(call: Call): Expression {
    const categories = [this.all, this.usual].find(({ length }) => length === call.operands.length - 1);
    if (!categories) throw call.site.fault('expression', this.advice());
    const count = call.typed(0, 'number');
    if (categories.length !== 2 && usesChance(count))
      throw call.site.fault('expression', 'plural() cannot be given chance.\nRoll into a variable, and pass that.');
    const cases = categories.slice(0, -1).map((category, index) => {
      const apply = (value: number): boolean => this.rules.select(value) === category;
      const test = operation({ usage: call.usage, parameters: ['number'], returns: 'boolean', apply });
      return { test: applied(test, [count], call.site), value: call.typed(index + 1, 'text') };
    });
    return conditional(cases, call.typed(categories.length, 'text'));
  }
}

/** `plural` by a language's rules, which are loaded only if it is used. */
export function pluralIn(language: string): Callable {
  let plurals: Plurals | undefined;
  return {
    usage: 'plural(count, form, …)',
    build(call) {
      plurals ??= new Plurals(language);
      return plurals.build(call);
    },
  };
}
