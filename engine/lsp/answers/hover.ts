import { basename } from 'node:path';
import type { Hover, Position } from 'vscode-languageserver';
import { TYPE_NAMES } from '../../base/values.js';
import { counted, listed } from '../../base/wording.js';
import { functionUsages } from '../../outline/functions.js';
import type { Occurrence } from '../../outline/names.js';
import { extentOf, offsetAt, rangeIn } from '../positions.js';
import type { Draft, Subject } from '../stories.js';
import { keysAt } from './completion.js';

const LINES_SHOWN = 12;

const asText = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** The fence is longer than any run of backticks in the story's text, which so stays text. */
function fenced(code: string, language = ''): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

function sourceOf({ outline, within }: Occurrence): string {
  const { file } = outline;
  const [first, last] = [file.lineAt(within.start), file.lineAt(extentOf(outline, within).end)];
  const lines = Array.from({ length: Math.min(LINES_SHOWN, last - first + 1) }, (_, row) => file.lineText(first + row));
  const indent = new RegExp(`^ {0,${Math.max(0, file.lineText(first).search(/\S/))}}`);
  return [...lines.map((line) => line.replace(indent, '')), ...(last - first < LINES_SHOWN ? [] : ['  …'])].join('\n');
}

function aboutName({ names: name }: Occurrence, { names, loaded }: Draft): string | undefined {
  const declarations = names.declarations(name);
  const [first] = declarations;
  if (!first) {
    const usage = name.kind === 'function' ? functionUsages(names).get(name.name) : undefined;
    return usage && fenced(usage);
  }
  if (name.kind === 'deck') {
    const cards = declarations.map(({ within }) => within.place.owner);
    return asText(`A deck of ${counted(cards.length, 'card')}: ${listed(cards)}.`);
  }
  const variable = name.kind === 'variable' ? loaded.tree?.variables.find((one) => one.name === name.name) : undefined;
  const type = variable?.value && `: ${TYPE_NAMES[variable.value.tree.type]}`;
  const { file } = first.outline;
  const heading = `${name.kind}${name.owner ? ` of ${name.owner}` : ''}${type ?? ''}`;
  return `${asText(`${heading} (${basename(file.name)}:${file.lineAt(first.start)})`)}\n\n${fenced(sourceOf(first), 'yaml')}`;
}

export function hoverAt({ outline, draft }: Subject, position: Position): Hover | undefined {
  const offset = offsetAt(outline, position);
  const name = draft.names.at(outline, offset);
  const key = outline.written.find(({ isKey, start, end }) => isKey && start <= offset && offset <= end);
  const { description } = (key?.place.up && keysAt(key.place.up, draft.names).get(key.place.key)) ?? {};
  const value = name ? aboutName(name, draft) : typeof description === 'string' && asText(description);
  const span = name ?? key;
  return value && span ? { contents: { kind: 'markdown', value }, range: rangeIn(outline, span) } : undefined;
}
