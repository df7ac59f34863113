import { basename } from 'node:path';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Problem, ProblemCode } from '../../base/problem.js';
import { canonical } from '../../base/values.js';
import { quoted } from '../../base/wording.js';
import { isName, KEYWORDS, NAME_RULES } from '../../expr/syntax.js';
import { functionUsages } from '../../outline/functions.js';
import type { Occurrence } from '../../outline/names.js';
import type { Outline, Written } from '../../outline/outline.js';
import { keyOf, type Name, type Token } from '../../outline/tokens.js';
import { wordsIn } from '../../story/read/declarations.js';
import { readWalkthrough } from '../../walkthrough/read.js';
import type { Draft, Stories } from '../stories.js';

/** With one of these, part of a file may have gone unread. */
const BLINDING: readonly ProblemCode[] = ['yaml', 'cut-text', 'schema', 'duplicate', 'expression', 'limit'];

export function refuse(why: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, why);
}

const where = ({ file }: Outline, offset: number): string => `${basename(file.name)}:${file.lineAt(offset)}`;
export const inBrief = ({ file, line, message }: Problem): string =>
  `${basename(file)}:${line}: ${message.split('\n')[0]}`;
export const mentions = (text: string, { name }: Name): boolean => wordsIn([text]).has(name);

export function checkNewName(name: Name, wanted: string, { names }: Draft): void {
  const isStrict = name.kind === 'variable' || name.kind === 'function' || name.kind === 'parameter';
  if (!isName(isStrict ? 'variable' : 'loose', wanted)) {
    const rule = NAME_RULES[isStrict ? 'variable' : 'loose'];
    refuse(`${quoted(wanted)} cannot be the name of this ${name.kind}. Use ${rule}.`);
  }
  if (isStrict && KEYWORDS.includes(wanted)) refuse(`${quoted(wanted)} is a word of the expression language.`);
  const [taken] = names.declarations({ ...name, name: wanted });
  if (taken) refuse(`The ${name.kind} ${quoted(wanted)} exists already, at ${where(taken.outline, taken.start)}.`);
  if (name.kind === 'function' && functionUsages(names).has(wanted))
    refuse(`There is a function ${quoted(wanted)} already.`);
}

export function checkAllInSight(name: Name, draft: Draft, walkthroughs: readonly Outline[], stories: Stories): void {
  const { names, outlines, loaded } = draft;
  const unseen = (why: string): never => refuse(`Not every use of ${quoted(name.name)} can be seen. ${why}`);
  const ofWalkthroughs = walkthroughs.flatMap(({ file }) =>
    mentions(file.text, name) ? readWalkthrough(file.name, file.text).problems : [],
  );
  const blinding = [...loaded.problems, ...ofWalkthroughs].find(({ code }) => BLINDING.includes(code));
  if (blinding) unseen(`First mend ${inBrief(blinding)}`);
  for (const outline of outlines) {
    const { file, written } = outline;
    if (stories.texts.textOf(file.name) === undefined) unseen(`The file ${basename(file.name)} cannot be read.`);
    const option = written.find(
      (one) => one.meaning.is === 'option' && names.optionIs(one.place) === 'option' && mentions(one.text, name),
    );
    if (option) unseen(`The option at ${where(outline, option.start)} is of a scene type that is not loaded.`);
  }
}

/** `shared` holds each reading of every scalar that an alias repeats. */
function checkUse(
  { outline, start, end, within, names: name }: Occurrence,
  shared: readonly Written[],
  { names }: Draft,
): void {
  if (canonical(outline.file.text.slice(start, end)) !== name.name)
    refuse(`At ${where(outline, start)} the name is written with escapes. Write it plainly first.`);
  if (
    within.meaning.is === 'renaming' &&
    names.tokensIn(within, outline).filter((token) => token.start === start).length > 1
  )
    refuse(`At ${where(outline, start)}, "renamed" leads old saves to more than one thing of this name.`);
  const isThisName = (token: Token): boolean =>
    token.start === start && token.names !== undefined && keyOf(token.names) === keyOf(name);
  if (shared.some((one) => one.start <= start && start < one.end && !names.tokensIn(one, outline).some(isThisName)))
    refuse(`An alias also uses the text at ${where(outline, start)} as something else. Write that alias out first.`);
}

export function checkFile(outline: Outline, uses: readonly Occurrence[], draft: Draft, { finder }: Stories): void {
  const { file, written } = outline;
  const aliased = new Set(written.filter(({ isAliased }) => isAliased).map(({ start }) => start));
  const shared = written.filter(({ start }) => aliased.has(start));
  for (const use of uses) if (use.outline === outline) checkUse(use, shared, draft);
  const [other] = finder.sharers(draft.snapshot.main, file.name);
  if (other) refuse(`${basename(file.name)} is also part of ${basename(other)}, which this would break.`);
}
