import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { Formula } from '../../expr/formula.js';
import type { Risks } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { ownTemplate, type Template } from '../../expr/template.js';
import type { Expression } from '../../expr/tree.js';
import { SILENCE } from '../../story/lower/passages.js';
import type { Passage } from '../../story/model.js';

/** Rewrites what a story works out, to use other slots. Of its text, only what can fail is kept. */
export class Relocation {
  private readonly done = new Map<Expression, Expression>();
  private readonly site: Site | undefined;

  constructor(
    readonly slot: (index: number) => Slot,
    /** The one place at which every fault is then said to lie. */
    readonly at?: Location,
  ) {
    this.site = at && Site.of(at);
  }

  expression(expression: Expression): Expression {
    return remembered(this.done, expression, () => this.rewritten(expression));
  }

  private rewritten(old: Expression): Expression {
    const inner = (part: Expression): Expression => this.expression(part);
    switch (old.kind) {
      case 'literal':
        return old;
      case 'slot':
        return { ...old, slot: this.slot(old.slot.index) };
      case 'name':
        return { ...old, value: inner(old.value) };
      case 'operation':
      case 'chance':
        return { ...old, args: old.args.map(inner), site: this.site ?? old.site };
      case 'logic':
        return { ...old, left: inner(old.left), right: inner(old.right) };
      case 'if': {
        const cases = old.cases.map(({ test, value }) => ({ test: inner(test), value: inner(value) }));
        return { ...old, cases, otherwise: inner(old.otherwise) };
      }
    }
  }

  formula({ tree }: Formula): Formula {
    return new Formula(this.expression(tree));
  }

  private risks(risks: Risks): Risks {
    return risks?.map((read) => ({ ...read, slot: this.slot(read.slot).index }));
  }

  template({ snippet, parts, risks }: Template): Template {
    const at = this.at ?? snippet.at;
    if (!risks) return ownTemplate(snippet.text, at);
    const moved = parts.map(({ content, style }) => ({
      content: typeof content === 'string' ? content : this.formula(content),
      style,
    }));
    return { snippet: { text: snippet.text, at }, parts: moved, risks: this.risks(risks) };
  }

  passage(old: Passage): Passage {
    if (!old.risks) return SILENCE;
    const inner = (part: Passage): Passage => this.passage(part);
    const dangers = { risks: this.risks(old.risks), showings: old.showings.map((slot) => this.slot(slot).index) };
    const lines = (...templates: (Template | undefined)[]): Passage[] =>
      templates.flatMap((one) =>
        one ? inner({ kind: 'paragraph', template: one, risks: one.risks, showings: [] }) : [],
      );
    if ('template' in old) return { kind: 'paragraph', template: this.template(old.template), ...dangers };
    if ('entries' in old)
      return { ...old, entries: old.entries.map(inner), counter: this.slot(old.counter).index, ...dangers };
    if (old.kind === 'if')
      return { kind: 'if', condition: this.formula(old.condition), yes: inner(old.yes), no: inner(old.no), ...dangers };
    if (old.kind === 'list') return { kind: 'list', parts: old.parts.map(inner), ...dangers };
    const parts = old.kind === 'bar' ? lines(old.label, old.opposite) : old.kind === 'image' ? lines(old.alt) : [];
    return { kind: 'list', parts, ...dangers };
  }
}
