// A case is a story. In err/, NAME.out holds what `check` says of NAME.yaml; in ok/, it says nothing.
// `vitest run test/problems -u` writes the .out files. In CI a missing one fails.
//
// A case's first line may also promise that the advice works, which no update can loosen:
//   # The suggested line mends it.
//   # The suggested line says: TEXT      (mends it, and play then shows TEXT last)
//   # The suggested block says: TEXT     (the same, for advice of several lines)

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play, problemsOf, reportOn } from '../support/stories.js';

const namesIn = (folder, ending) =>
  readdirSync(new URL(folder, import.meta.url)).flatMap((file) =>
    file.endsWith(ending) ? file.slice(0, -ending.length) : [],
  );
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** The story with the advice in place of the line that the problem points to, or for a block, of the rest of its text. */
function mended(source, { line, message }, form) {
  const lines = source.split('\n');
  const advice = message.split('like this:\n')[1];
  if (form === 'line') return lines.with(line - 1, advice.split('\n')[0]).join('\n');
  const nextKey = lines.findIndex((text, index) => index >= line && /^ {0,4}\S/.test(text));
  return lines.toSpliced(line - 1, nextKey - line + 1, advice).join('\n');
}

test.each(namesIn('err', '.yaml'))('err/%s', async (name) => {
  const source = read(`err/${name}.yaml`);
  const report = await reportOn(source);
  expect(report).not.toBe('');
  await expect(report).toMatchFileSnapshot(`err/${name}.out`);

  if (!source.startsWith('# The suggested')) return;
  const [, form, meant] = /^# The suggested (line|block) (?:mends it\.|says: (.*))\n/.exec(source);
  const problems = await problemsOf(source);
  expect(problems).toHaveLength(1);
  const better = mended(source, problems[0], form);
  expect(await reportOn(better)).toBe('');
  if (meant !== undefined) expect((await play(better)).texts.at(-2)).toBe(meant);
});

test.each(namesIn('ok', '.yaml'))('ok/%s', async (name) => {
  expect(await reportOn(read(`ok/${name}.yaml`))).toBe('');
});

test('no expected output has lost its story', () => {
  expect(namesIn('err', '.yaml')).toEqual(expect.arrayContaining(namesIn('err', '.out')));
});
