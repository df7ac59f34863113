// Warnings about what is valid, but is not taken as it looks.
import { numberForms, typedNumber } from '../../base/keyboards.js';
import { quoted } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { inQuotes } from '../../yaml/rewrite.js';
import type { Choice, Menu } from '../tree.js';
import type { Symbols } from './symbols.js';

const IN_OTHER_QUOTES = /^\p{Quotation_Mark}\s*(.*?)\s*\p{Quotation_Mark}$/u;
const CHANCE = /\b(?:roll|random|chance)\(\s*\d|^\d*d\d+\s*[+-]\s*\d+$|^\d+d\d+$/i;
const SUM = /^\$\{.*\}$|^[\d.()]+(?:\s*[+*]\s*[\d.()]+|\s+[-/]\s+[\d.()]+)+$/;

/** Quotes and blocks say that text is meant. */
const isBare = ({ at, text }: Field): boolean => at.file.text.slice(at.start, at.end) === text;

/** For a variable's start, or one of its values. */
export function checkQuotes(field: Field, symbols: Symbols): void {
  const inner = isBare(field) ? IN_OTHER_QUOTES.exec(field.text)?.[1] : undefined;
  if (inner === undefined) return;
  const text = inQuotes(inner);
  const what = `YAML knows only straight quotation marks, so those of ${field.text} are part of the value.`;
  symbols.report('misread', field.at, `${what}\nWrite ${text}.`, { at: field.at, text });
}

/** For a start that YAML took as text. */
export function checkTextStart(field: Field, name: string, symbols: Symbols): void {
  const { text, at } = field;
  checkQuotes(field, symbols);
  if (!isBare(field)) return;
  const what = `${quoted(name)} starts as the text ${quoted(text)}`;
  const otherwise = 'If text is meant, put it in quotes.';
  const forms = numberForms(text);
  const [only] = forms.length === 1 ? forms : [];
  if (forms.length > 0) {
    const advice = `Write ${forms.join(' or ')}. ${otherwise}`;
    symbols.report(
      'misread',
      at,
      `${what}, not as a number.\n${advice}`,
      only === undefined ? only : { at, text: only },
    );
  } else if (CHANCE.test(text)) {
    const roll = text.replace(/^(\d*)d(\d+)/i, (_, count, sides) => `roll(${count || 1}, ${sides})`);
    const advice = `Start it at 0, and roll in the first scene's "do", as in: do: ${name} = ${roll}`;
    symbols.report('misread', at, `${what}: a start is never rolled.\n${advice}`);
  } else if (SUM.test(text)) {
    const advice = `Write the result, or work it out in a "do" or under "is". ${otherwise}`;
    symbols.report('misread', at, `${what}: a start is never worked out.\n${advice}`);
  }
}

const mayBeAbsent = (entry: Menu['choices'][number]): boolean =>
  entry.kind !== 'choice' || entry.once || entry.condition !== undefined || entry.locked !== undefined;

/** A typed number picks a choice by its place, before any label. */
export function checkNumberLabels(entries: Menu['choices'], symbols: Symbols): void {
  const numberOf = ({ label }: Choice): number | undefined => typedNumber(label.snippet.text.replaceAll('*', ''));
  for (const [index, entry] of entries.entries()) {
    const number = entry.kind === 'choice' ? numberOf(entry) : undefined;
    if (entry.kind !== 'choice' || number === undefined || !entries[number - 1]) continue;
    const canShift = index + 1 < entries.length && entries.slice(0, index).some(mayBeAbsent);
    if (number === index + 1 && !canShift) continue;
    const what = `Typing ${number} picks the choice in place ${number}, which ${number === index + 1 ? 'may not be' : 'is not'} this one.`;
    const advice = `Add a word to each label, as in "${number} coins", or ask for the number with "input".`;
    symbols.report('misread', entry.label.snippet.at, `${what}\n${advice}`);
    return;
  }
}
