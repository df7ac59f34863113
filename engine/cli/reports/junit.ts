import { escapeMarkup } from '../../base/markup.js';
import { oneLine } from '../../base/wording.js';
import { pathInRepository } from '../../files/repository.js';
import { unpainted } from '../../ui/text/paint.js';
import { failureText, hasPassed, type TestResult } from './tests.js';

const attribute = (text: string): string => `"${escapeMarkup(oneLine(text))}"`;
const timeOf = (results: readonly TestResult[]): string =>
  `time="${results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3)}"`;

function caseOf(result: TestResult): string {
  const where = `classname=${attribute(result.file)} file=${attribute(pathInRepository(result.file))}`;
  const open = `    <testcase name=${attribute(result.name)} ${where} ${timeOf([result])}`;
  if (hasPassed(result)) return `${open}/>`;
  const message = (result.failure?.problem ?? result.problems[0])?.message ?? '';
  return `${open}>\n      <failure message=${attribute(message)}>${escapeMarkup(failureText(result, unpainted))}</failure>\n    </testcase>`;
}

export function junitTests(results: readonly TestResult[]): string {
  const failures = results.filter((result) => !hasPassed(result)).length;
  const counts = `tests="${results.length}" failures="${failures}" errors="0" ${timeOf(results)}`;
  const suite = [`  <testsuite name="plankwalk" ${counts}>`, ...results.map(caseOf), '  </testsuite>'];
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites ${counts}>`, ...suite, '</testsuites>', ''].join('\n');
}
