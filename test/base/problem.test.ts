import { expect, test } from 'vitest';
import { problemsOf } from '../support/stories.js';

const inScene = (lines) =>
  `title: T\nvars: {gold: {start: 1, show: G}}\nscenes:\n  hall:\n    ${lines}\n  end: {ending: win}\n`;

function fixed(source, { line, column, endLine, endColumn, text }) {
  const lines = source.split(/\r?\n/);
  const middle = lines[line - 1].slice(0, column - 1) + text + lines[endLine - 1].slice(endColumn - 1);
  return lines.toSpliced(line - 1, endLine - line + 1, middle).join('\n');
}

test.each([
  'goto: edn',
  'goto: "edn"',
  'gotto: end',
  'ending: wni',
  'text: It says: no\n    goto: end',
  'text: It says: no, and\n      then more\n    goto: end',
  'text: Locker #7\n    goto: end',
  'text: 😀 ${glod}\n    goto: end',
  'text: A\n\tgoto: end',
  'goto: [{if: gold > 0 && gold < 5, goto: end}, end]',
  'goto: [{if: gold = 1, goto: end}, end]',
])('the fix for %j mends the story, with either kind of line end', async (lines) => {
  for (const source of [inScene(lines), inScene(lines).replaceAll('\n', '\r\n')]) {
    const [problem] = await problemsOf(source);
    expect(await problemsOf(fixed(source, problem.fix))).toEqual([]);
  }
});

test('a problem on a line that was mended to find it quotes the line as written', async () => {
  const line = `text: "Run," it's said: \${glod}`;
  const [, problem] = await problemsOf(inScene(`${line}\n    goto: end`));
  expect(problem.excerpt).toEqual([`    ${line.slice(0, -5)}`, 'glod', '}']);
  expect(problem).toMatchObject({ line: 5, column: line.length, endLine: 5, endColumn: line.length + 4 });
});
