import { describe, expect, test } from 'vitest';
import { startOfFile } from '../../engine/story/load.js';
import { translate } from '../../engine/translation/translate.js';
import { compile, play, playLines, WIN } from '../support/stories.js';

const around = {
  vars: { wet: true, none: '', name: '*Jo*', mood: { is: 'if(wet, "*glum*", "")' } },
  functions: { 'feel(how)': 'if(wet, "very *" + how + "*", how)' },
};
const saying = (text) => ({ ...around, scenes: { a: { text, ...WIN } } });
const marked = (spans) =>
  spans
    .map(({ text, emphasis, bold }) =>
      emphasis || bold ? `<${bold ? 'b' : ''}${emphasis ? 'i' : ''}>${text}</>` : text,
    )
    .join('');
const first = ({ entries }) => marked(entries.find(({ kind }) => kind === 'text').spans).replace(/<\/><i>/g, '');

test.each([
  ['It is ${none} late.', 'It is late.'],
  ['${none} It is ${none} ${none} late. ${none}', 'It is late.'],
  ['It is *${none}* late ${none}.', 'It is late.'],
  ['It is late ${none}, and (${none} dark ${none}).', 'It is late, and (dark).'],
  ['Bonjour ${none} !', 'Bonjour !'],
  ['Wait ${none}...', 'Wait ...'],
  ['One ${none}\n${none} two\n  ${none} three', 'One\ntwo\n  three'],
  ['un${none}tied${none} knot ${none}here', 'untied knot here'],
  ['Two  spaces stay. ${none}', 'Two  spaces stay.'],
  ['${if(wet, "You are *soaked*.", "")}', 'You are <i>soaked</>.'],
  ['**So ${if(wet, "*very* wet", "")}**', '<b>So </><bi>very</><b> wet</>'],
  ['${capital(if(wet, "*soaked* through", ""))}', '<i>Soaked</> through'],
  ['${upper("große *" + "Tür*")}', 'GROSSE <i>TÜR</>'],
  ['${plural(2, "*a* coin", "**many** coins")}', '<b>many</> coins'],
  ['${feel("cold")}', 'very <i>cold</>'],
  ['${name} ${mood} ${upper(name)}', '*Jo* *glum* *JO*'],
  ['${"*dear* " + name}', '<i>dear</> *Jo*'],
  ['${"*"}a${"*"} ${"2 * 3 * 4"}', '*a* 2 * 3 * 4'],
])('%j is shown as %j, in a translation too', async (text, shown) => {
  expect(first(await play(saying(text)))).toBe(shown);
  const story = await compile(saying('Source'));
  const entries = translate(story, 'fr', []).originals.map((one) => ({ ...one, text, at: startOfFile('fr.po') }));
  expect(first(playLines(translate(story, 'fr', entries).story))).toBe(shown);
});

test('a label gets the same, and a text that is stored stays as it is', async () => {
  const choices = [{ text: '${none} Go ${if(wet, "*now*", "")}', do: 'name = "*a* " + none + " b"', goto: 'b' }];
  const story = { ...around, scenes: { a: { choices }, b: WIN } };
  expect(marked((await play(story)).question.choices[0].spans)).toBe('Go <i>now</>');
  expect((await play(story, [1])).variables.name).toBe('*a*  b');
});

describe('wrapped lines', () => {
  const wrapping = (text) =>
    `title: T\nvars: {name: Jo}\nscenes:\n  a:\n    ending: win\n    text: ${text.replaceAll('\n', '\n      ')}\n`;

  test.each([
    ['>-\n朝の港には霧が\nかかっていた。', '朝の港には霧がかかっていた。'],
    ['朝の 港には\n霧が', '朝の 港には霧が'],
    ['"他说：\n“你好”\n就走了。\\n再见"', '他说：“你好”就走了。\n再见'],
    ["'コー\nヒー'", 'コーヒー'],
    ['>- # 注 釈\n彼は\n${name}\nと\n*港*へ。\nOK', '彼はJoと港へ。OK'],
    ['>\n霧が\n\n出た', '霧が\n出た'],
    ['|-\n霧 が\n出た', '霧 が\n出た'],
    ['>-\nThe sign\n港\nmeans port', 'The sign 港 means port'],
    ['>-\n아침\n항구', '아침 항구'],
  ])('%j is shown as %j', async (text, shown) => {
    expect((await play(wrapping(text))).texts[0]).toBe(shown);
  });

  test('a translation is still filed under the text as YAML gives it', async () => {
    const { originals } = translate(await compile(wrapping('>-\n霧が\n出た')), 'en', []);
    expect(originals.map(({ source }) => source)).toContain('霧が 出た');
  });
});

test.each([
  [0, 0],
  [1, 1],
  [150, 50],
  [299, 99],
  [300, 100],
])('a bar at %d of 300 shows %d per cent', async (start, percent) => {
  const text = { bar: { value: 'n', label: 'N' } };
  const { entries } = await play({ vars: { n: { start, min: 0, max: 300 } }, scenes: { a: { text, ...WIN } } });
  expect(entries.find(({ kind }) => kind === 'bar').percent).toBe(percent);
});
