import { type Problem, ProblemList } from '../../base/problem.js';
import type { Location, Snippet } from '../../base/source.js';
import type { ValueType } from '../../base/values.js';
import { oneLine } from '../../base/wording.js';
import { Formula } from '../../expr/formula.js';
import { requireStorable } from '../../expr/only-shown.js';
import { Site } from '../../expr/site.js';
import { asFormula, compileTemplate, formulasOf, isVarying, type Template } from '../../expr/template.js';
import { unfilledIn } from '../../expr/unfilled.js';
import type { Field } from '../../yaml/document.js';
import { unfolded } from '../../yaml/folding.js';
import type { Condition } from '../tree.js';
import type { Symbols } from './symbols.js';

/** `user` names what needs this type, for the message if it has another. */
export function formulaIn(
  field: Field,
  type: ValueType,
  user: string,
  symbols: Symbols,
  chance = false,
): Formula | undefined {
  const tree = symbols.reading(field, () => symbols.operandIn(field, { chance })?.typed(type, user));
  return tree && new Formula(tree);
}

export function conditionIn(field: Field, symbols: Symbols, { chance = false } = {}): Condition {
  return {
    at: field.at,
    source: oneLine(field.text),
    formula: formulaIn(field, 'boolean', 'A condition', symbols, chance),
  };
}

export function noteVarying(at: Location, what: string, symbols: Symbols): void {
  symbols.varyingTexts++;
  if (symbols.isInScreen)
    symbols.report(
      'schema',
      at,
      `Opening a screen changes nothing, so it cannot have ${what}.\nVary its text with "if".`,
    );
}

/** A text that is shown, in the language being read. */
export function templateIn(field: Field, symbols: Symbols): Template {
  const translated = symbols.translator?.template(field, symbols);
  // Saves and translations know a text as YAML gives it.
  const snippet = { text: field.text, at: field.at };
  const template = translated ?? { ...writtenTemplateIn(field, unfolded(snippet), symbols), snippet };
  if (isVarying(template.original ?? template)) noteVarying(field.at, 'a text that varies', symbols);
  return template;
}

function writtenTemplateIn(field: Field, written: string, symbols: Symbols, options?: { emphasis: boolean }): Template {
  const snippet = { text: written, at: field.at };
  const template = symbols.reading(field, () => compileTemplate(snippet, symbols, options));
  for (const { at, message, text } of unfilledIn(snippet, template?.parts ?? [], (name) => symbols.variables.has(name)))
    symbols.report('misread', at, message, { at, text });
  return template ?? { snippet, parts: [], risks: undefined };
}

/** A text that is handed on rather than shown: as it stands if it has no `${ }`, else the formula that fills it in. */
export function storedTextIn(field: Field, symbols: Symbols): string | Formula {
  const template = writtenTemplateIn(field, field.text, symbols, { emphasis: false });
  const formulas = formulasOf(template.parts);
  if (formulas.length === 0) return template.parts.map((part) => part.content).join('');
  const sound = symbols.attempt(() => {
    for (const { tree } of formulas) requireStorable(tree, Site.of(field.at));
    return template;
  });
  return asFormula(sound ?? { ...template, parts: [] });
}

/** Reads a condition that is no part of the story, such as a walkthrough's, against the story's names. */
export function outsideCondition(snippet: Snippet, symbols: Symbols): Formula | Problem[] {
  symbols.problems = new ProblemList();
  const tree = symbols.attempt(() => symbols.operandIn(snippet)?.typed('boolean', 'A condition'));
  symbols.checkChoiceIds(new Set());
  return tree && symbols.problems.all.length === 0 ? new Formula(tree) : symbols.problems.all;
}
