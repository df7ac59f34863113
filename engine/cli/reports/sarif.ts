import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Problem, problemCodes } from '../../base/problem.js';
import { pathInRepository } from '../../files/repository.js';
import { fullMessage } from '../../ui/text/problem-wording.js';
import { jsonText } from './json.js';

const FAILS = {
  error: 'It fails "plankwalk check".',
  warning: 'It fails "plankwalk check --strict".',
  note: 'It fails no run.',
} as const;

function uriOf(file: string): string {
  const path = pathInRepository(file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');
}

/** SARIF reads braces as placeholders, and [text](target) as a link. */
function message(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](') };
}

function regionOf({ line, column, endLine = line, endColumn = column }: Problem): object {
  const isEmpty = endLine === line && endColumn <= column;
  return { startLine: line, startColumn: column, endLine, endColumn: isEmpty ? column + 1 : endColumn };
}

export function sarifReport(problems: readonly Problem[], version: string): string {
  const rules = Object.entries(problemCodes).map(([id, { severity, summary }]) => ({
    id,
    shortDescription: message(summary),
    fullDescription: message(`${summary} ${FAILS[severity]}`),
    help: message(`${summary} Plankwalk's docs/problems.md has an example, under "${id}".`),
    defaultConfiguration: { level: severity },
  }));
  const results = problems.map((problem) => ({
    ruleId: problem.code,
    ruleIndex: rules.findIndex((rule) => rule.id === problem.code),
    level: problem.severity,
    message: message(fullMessage(problem)),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(problem.file) }, region: regionOf(problem) } }],
  }));
  const run = { tool: { driver: { name: 'plankwalk', version, rules } }, columnKind: 'utf16CodeUnits', results };
  return jsonText({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
