// A part with no name is known by three hashes of what its author wrote: its heading, its rules and its prose. They pass
// over spacing, order and `renamed`, and an edit seldom changes all three. Saves hold them, so they must not change.
import { remembered } from '../base/maps.js';
import { canonical } from '../base/values.js';
import { oneLine } from '../base/wording.js';
import type { Formula } from '../expr/formula.js';
import { formulasOf, type Template } from '../expr/template.js';
import { type Expression, partsOf } from '../expr/tree.js';
import { hashText } from '../runtime/dice.js';
import type { Part } from '../story/parts.js';
import type * as Tree from '../story/tree.js';

/** A heading, rules and prose. Each is empty where nothing of its kind is written. */
export type Marks = readonly string[];

/** Sums of hashes, so that order does not count. */
interface Tally {
  rules: number;
  prose: number;
}

export const markOf = (sum: number): string => (sum === 0 ? '' : (sum >>> 0).toString(36));

/** The words of a text, without what is filled into it. */
export function wordsOf(template: Template): string {
  return oneLine(canonical(template.snippet.text.replace(/\$\{.*?\}/gs, '…')));
}

export class Marker {
  private readonly tallies = new Map<Tree.Step | Tree.Beat, Tally>();
  private readonly marks = new Map<Part, Marks | undefined>();

  constructor(private readonly firstNames: ReadonlyMap<string, string>) {}

  /** Undefined for a part that is known by its kind and its name alone. */
  of(part: Part): Marks | undefined {
    if (!this.marks.has(part)) this.marks.set(part, this.marksOf(part));
    return this.marks.get(part);
  }

  private marksOf(part: Part): Marks | undefined {
    if (!('written' in part) || part.kind === 'beat') return undefined;
    const tally = { rules: 0, prose: 0 };
    const heading = this.heading(part, tally);
    return [markOf(heading), markOf(tally.rules), markOf(tally.prose)];
  }

  /** Gives the hash of what heads a part, and tallies the rest. */
  private heading(part: Exclude<Extract<Part, { written: object }>, { kind: 'beat' }>, tally: Tally): number {
    switch (part.kind) {
      case 'choice':
        this.choice(part.written, tally);
        return this.template(part.written.label);
      case 'route':
        this.step(part.written.step, tally);
        return hashText(this.formula(part.written.condition?.formula));
      case 'step':
        this.effects(part.written.effects, tally);
        this.text(part.written.say, tally);
        this.exit(part.written.goto?.to, tally);
        return hashText(this.formula(part.written.condition?.formula));
      case 'text':
        this.text(part.written, tally);
        return 1;
    }
  }

  /** The hashes of a beat's own words, and of all else in it. Each is 0 where there is nothing. */
  ofBeat(beat: Tree.Beat): { readonly words: number; readonly rest: number } {
    const [own, whole] = [{ rules: 0, prose: 0 }, this.tallyOf(beat)];
    this.words(beat, own);
    return { words: own.prose >>> 0, rest: (whole.prose - own.prose + whole.rules) >>> 0 };
  }

  /** The hashes of a choice's label, and of all else in it. */
  ofChoice(choice: Tree.Choice): { readonly label: number; readonly contents: number } {
    const tally = { rules: 0, prose: 0 };
    this.choice(choice, tally);
    return { label: this.template(choice.label), contents: (tally.rules + tally.prose) >>> 0 };
  }

  private words({ text, question }: Tree.Beat, tally: Tally): void {
    this.text(text, tally);
    const heading = question?.kind === 'choices' ? question.ask : question?.kind === 'input' && question.prompt;
    if (heading) tally.prose += this.template(heading);
  }

  private beat(beat: Tree.Beat, tally: Tally): void {
    const { condition, effects, question, ending, otherwise } = beat;
    this.words(beat, tally);
    this.test(condition, tally);
    this.effects(effects, tally);
    if (ending) this.rule(ending, tally);
    if (question?.kind === 'choices') this.menu(question, tally);
    else if (question?.kind === 'input') this.rule(`into ${this.name(question.into?.mention.name ?? '')}`, tally);
    else if (question) {
      this.rule(`type ${question.registered?.type.name}`, tally);
      for (const step of question.outcomes.values()) this.step(step, tally);
    }
    for (const other of otherwise) this.step(other, tally);
  }

  private name(name: string): string {
    return this.firstNames.get(name) ?? name;
  }

  private expression(expression: Expression): number {
    const inner = (): string => String(partsOf(expression).map((part) => this.expression(part)));
    switch (expression.kind) {
      case 'literal':
        return hashText(this.name(String(expression.value)));
      case 'slot':
        return hashText(String(expression.slot.name.split(/[. ]/).map((name) => this.name(name))));
      case 'name': {
        const { names, name, beside = [] } = expression;
        if (names === 'function' || names === 'parameter') return this.expression(expression.value);
        return hashText(`${names} ${[name, ...beside.map((other) => other.name)].map((one) => this.name(one))}`);
      }
      case 'operation':
        return hashText(`${expression.operation.usage} ${inner()}`);
      case 'logic':
        return hashText(`${expression.operator} ${inner()}`);
      case 'chance':
      case 'if':
        return hashText(`${expression.kind} ${inner()}`);
    }
  }

  private formula(formula: Formula | undefined): string {
    return formula ? String(this.expression(formula.tree)) : '';
  }

  private template(translated: Template): number {
    const template = translated.original ?? translated;
    return hashText(`${wordsOf(template)} ${formulasOf(template.parts).map((formula) => this.formula(formula))}`);
  }

  private rule(text: string, tally: Tally): void {
    tally.rules += hashText(text);
  }

  private test(condition: Tree.Condition | undefined, tally: Tally): void {
    if (condition) this.rule(`if ${this.formula(condition.formula)}`, tally);
  }

  private text(text: Tree.Text, tally: Tally): void {
    if ('template' in text) tally.prose += this.template(text.template);
    const inner = text.kind === 'if' ? [text.yes, text.no] : text.kind === 'list' ? text.parts : [];
    for (const part of 'entries' in text ? text.entries : inner) this.text(part, tally);
  }

  private effects(effects: readonly Tree.Effect[], tally: Tally): void {
    for (const effect of effects) {
      if (effect.kind === 'assign') {
        const names = [effect.target.mention, effect.beside].map((mention) => mention && this.name(mention.name));
        this.rule(`${names} = ${this.formula(effect.value)}`, tally);
      } else {
        this.test(effect.condition, tally);
        this.effects([...effect.effects, ...effect.otherwise], tally);
        this.text(effect.say, tally);
      }
    }
  }

  private exit(exit: Tree.Exit | undefined, tally: Tally): void {
    if (exit?.kind === 'scene') this.rule(`goto ${this.name(exit.scene.name)}`, tally);
    else if (exit?.kind === 'routes') {
      for (const { condition, step } of exit.routes) {
        this.test(condition, tally);
        this.step(step, tally);
      }
    } else if (exit) this.rule(exit.kind, tally);
    if (exit?.kind !== 'call') return;
    this.effects(exit.values, tally);
    for (const way of [exit.scene, exit.onward]) this.exit(way, tally);
  }

  private choice({ condition, locked, step }: Tree.Choice, tally: Tally): void {
    for (const test of [condition, locked?.condition]) this.test(test, tally);
    this.step(step, tally);
  }

  private menu({ choices, otherwise }: Tree.Menu, tally: Tally): void {
    for (const choice of choices) {
      if (choice.kind !== 'choice') continue;
      this.rule(choice.once ? 'once' : 'choice', tally);
      tally.prose += this.template(choice.label);
      this.choice(choice, tally);
    }
    if (otherwise) this.step(otherwise, tally);
  }

  /** Kept, since steps and beats nest, and aliases repeat them. */
  private tallyOf(step: Tree.Step | Tree.Beat): Tally {
    return remembered(this.tallies, step, () => {
      const own = { rules: 0, prose: 0 };
      if ('say' in step) {
        this.effects(step.effects, own);
        this.text(step.say, own);
        if (step.menu) this.menu(step.menu, own);
      } else this.beat(step, own);
      for (const beat of step.beats) this.step(beat, own);
      this.exit(step.exit, own);
      return own;
    });
  }

  private step(step: Tree.Step | Tree.Beat, tally: Tally): void {
    const own = this.tallyOf(step);
    tally.rules = (tally.rules + own.rules) % 2 ** 32;
    tally.prose = (tally.prose + own.prose) % 2 ** 32;
  }
}
