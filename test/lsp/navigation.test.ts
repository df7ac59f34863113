import { expect, test } from 'vitest';
import { editorOn, FILES, LINE_ENDS } from './story.js';

const places = (editor, locations) =>
  locations.map(({ uri, range }) => {
    const name = editor.nameOf(uri);
    return `${name}:${range.start.line + 1} ${editor.marked(name, range)}`;
  });

async function coloursOf(editor, name) {
  const { data } = await editor.ask('semanticTokens/full', name);
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  const lines = editor.textOf(name).split('\n');
  const colours = [];
  for (let [index, line, column] = [0, 0, 0]; index < data.length; index += 5) {
    [line, column] = [line + data[index], (data[index] ? 0 : column) + data[index + 1]];
    colours.push(`${lines[line].slice(column, column + data[index + 2])} ${tokenTypes[data[index + 3]]}`);
  }
  return colours;
}

test.each(LINE_ENDS)('with %s, names lead to their declarations and uses', async (_, files) => {
  const editor = await editorOn(files);
  const jump = async (name, at) => places(editor, await editor.ask('definition', name, at));
  expect(await jump('story.yaml', "'de‸ck'")).toEqual(['parts/sea.yaml:2 deck']);
  expect(await jump('story.yaml', 'parts‸/sea')).toEqual(['parts/sea.yaml:1 ']);
  expect(await jump('parts/sea.yaml', 'brass-key‸)')).toEqual(['story.yaml:7 brass-key']);
  expect(await jump('tests/win.test.yaml', '‸sail')).toEqual(['story.yaml:12 sail']);
  const uses = await editor.ask('references', 'story.yaml', 'go‸ld:', { context: { includeDeclaration: false } });
  expect(places(editor, uses)).toEqual([
    'story.yaml:5 gold',
    'story.yaml:10 gold',
    'parts/sea.yaml:3 gold',
    'tests/win.test.yaml:2 gold',
    'tests/win.test.yaml:6 gold',
  ]);
});

test('hover explains names, functions and keys, and story text cannot leave its fence', async () => {
  const editor = await editorOn({ ...FILES, 'story.yaml': FILES['story.yaml'].replace('a brass key', 'a ``` key') });
  const hover = async (name, at) => (await editor.ask('hover', name, at)).contents.value;
  expect(await hover('story.yaml', 'not ri‸ch')).toMatch(/true or false.*\n\n```yaml\nrich: \{is: gold > 5\}\n```$/);
  expect(await hover('story.yaml', 'give(br‸ass')).toContain('````yaml\nbrass-key: a ``` key\n````');
  expect(await hover('parts/sea.yaml', 'vis‸its')).toContain('visits(scene)');
  expect(await hover('story.yaml', 'end‸ing')).toContain('Ends the story');
});

test('the outline nests choice ids, the workspace is searched with no file open, and scenes get a lens', async () => {
  const editor = await editorOn(FILES, { playFromHere: true });
  const found = await editor.connection.sendRequest('workspace/symbol', { query: 'ILe' });
  expect(
    places(
      editor,
      found.map(({ location }) => location),
    ),
  ).toEqual(['parts/sea.yaml:7 isle']);
  const symbols = await editor.ask('documentSymbol', 'story.yaml');
  const shown = symbols.map(({ name, children }) => [name, ...children.map((child) => child.name)].join('/'));
  expect(shown).toEqual(['gold', 'rich', 'brass-key', 'quay/sail', 'home']);
  const lenses = await editor.ask('codeLens', 'parts/sea.yaml');
  expect(lenses.map(({ command }) => command.arguments[0])).toEqual(
    ['deck', 'isle'].map((scene) => ({ story: editor.path('story.yaml'), scene, trust: false })),
  );
});

test.each(LINE_ENDS)('with %s, expressions are coloured and prose is not', async (_, files) => {
  expect((await coloursOf(await editorOn(files), 'parts/sea.yaml')).join(', ')).toBe(
    'deck class, gold variable, += operator, visits function, ( operator, deck class, ) operator, ${ keyword, ' +
      'if function, ( operator, has function, ( operator, brass-key enumMember, ) operator, and keyword, ' +
      "chosen function, ( operator, sail enumMember, ) operator, , operator, 'gold' string, , operator, " +
      '"none" string, ) operator, } keyword, isle class, isle class',
  );
});

test.each(['text: "never closed', 'choices: [{text: a', 'got', ' text: out of line', 'if: (gold >', 'text: ${has('])(
  'a file broken by %s still jumps and colours',
  async (slip) => {
    const editor = await editorOn();
    editor.type(
      'story.yaml',
      FILES['story.yaml'].replace('  quay:', `  bad:\n    do: gold += 7\n    ${slip}\n    goto: home\n  quay:`),
    );
    expect(places(editor, await editor.ask('definition', 'story.yaml', '        goto: ho‸me'))).toEqual([
      'story.yaml:19 home',
    ]);
    expect(places(editor, await editor.ask('definition', 'story.yaml', 'go‸ld += 7'))).toEqual(['story.yaml:4 gold']);
    expect(await coloursOf(editor, 'story.yaml')).toContain('not keyword');
  },
);
