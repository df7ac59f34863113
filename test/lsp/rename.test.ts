import { expect, test } from 'vitest';
import { editorOn, FILES, LINE_ENDS } from './story.js';

const rename = async (editor, at, newName, file = 'story.yaml') =>
  editor.apply(await editor.ask('rename', file, at, { newName }));

const withStory = (from, to) => ({ ...FILES, 'story.yaml': FILES['story.yaml'].replace(from, to) });

test.each(LINE_ENDS)('with %s, rename changes every use and no prose, and the walkthrough passes', async (_, files) => {
  const editor = await editorOn(files);
  await rename(editor, 'go‸ld:', '𝒞oins');
  await rename(editor, "'d‸eck'", 'bridge');
  await rename(editor, 'q‸uay:', '007');
  await rename(editor, 's‸ail,', 'set-sail');
  await rename(editor, '(b‸rass', 'key');
  await rename(editor, 'ending: i‸sle', 'true', 'tests/win.test.yaml');
  expect(editor.textOf('story.yaml')).toContain('\\n${𝒞oins} gold, says the quay."');
  expect(editor.textOf('story.yaml')).toContain(
    "{id: set-sail, text: 🦜 Sail, if: not rich, do: give(key), goto: 'bridge'}",
  );
  expect(editor.textOf('parts/sea.yaml')).toContain("On deck with ${if(has(key) and chosen(set-sail), 'gold',");
  expect(editor.textOf('tests/win.test.yaml').replaceAll('\r', '')).toBe(
    'start: 007\nset: {𝒞oins: 4}\nsteps:\n  - at: 007\n  - choose: set-sail\n    expect: 𝒞oins == 5 and visits(true) == 1\nending: true\n',
  );
  for (const [name, text] of editor.texts) editor.write(name, text);
  expect([editor.run('check . --strict').status, editor.run('test .').status]).toEqual([0, 0]);
});

test('what an alias repeats is renamed once', async () => {
  const editor = await editorOn(withStory('goto: home', 'goto: &end home\n      - {text: Wait, goto: *end}'));
  await rename(editor, '  ho‸me:', 'bed');
  expect(editor.textOf('story.yaml')).toContain('goto: &end bed\n      - {text: Wait, goto: *end}\n  bed:');
});

test('a typed answer that is spelt like a choice id stays', async () => {
  const editor = await editorOn({
    'story.yaml': `title: T
vars: {word: {start: '', show: Word}}
scenes:
  ask: {input: {into: word}, goto: pick}
  pick: {choices: [{id: north, text: Onward, goto: end}]}
  end: {ending: win}
`,
    'a.test.yaml': 'steps: [north, north]\n',
  });
  await rename(editor, 'nor‸th', 'up');
  expect(editor.textOf('a.test.yaml')).toBe('steps: [north, up]\n');
});

test.each([
  ['a name that is taken', FILES, 'q‸uay:', 'deck', 'exists already, at sea.yaml:2'],
  ['a name that is none', FILES, 'go‸ld:', 'my gold', 'cannot be the name'],
  ['a keyword', FILES, 'go‸ld:', 'not', 'word of the expression language'],
  ['prose', FILES, 'sa‸ys', 'x', 'no name here'],
  ['broken YAML', withStory('Stay', '"Stay'), 'go‸ld:', 'x', 'First mend story.yaml:13'],
  ['a half-typed expression', withStory('not rich', 'not ('), 'go‸ld:', 'x', 'First mend story.yaml:12'],
  ['a missing file', withStory('parts/sea', 'gone'), 'go‸ld:', 'x', 'gone.yaml cannot be read'],
  ['a broken walkthrough', { ...FILES, 'b.test.yaml': 'steps: [{expect: "gold' }, 'go‸ld:', 'x', 'b.test.yaml:1'],
  [
    'an alias with two meanings',
    withStory('goto: home', 'goto: &h home\n        say: *h'),
    '  ho‸me:',
    'x',
    'An alias',
  ],
  [
    'a bare answer that cannot be played',
    { ...withStory('goto: home', 'goto: gone'), 'b.test.yaml': 'steps: [sail]\n' },
    's‸ail,',
    'x',
    'Only play can tell',
  ],
  ['an escaped name', withStory('goto: home', 'goto: "h\\x6fme"'), '  ho‸me:', 'x', 'with escapes'],
  [
    'an escaped name in an expression',
    withStory('not rich', '"not r\\x69ch"'),
    'ri‸ch:',
    'x',
    'would change the story',
  ],
  [
    'an option of an untrusted plug-in',
    withStory('scenes:', 'plugins: p.mjs\nscenes:\n  game: {type: own, with: {stake: gold}}'),
    'go‸ld:',
    'x',
    'scene type that is not loaded',
  ],
  [
    'a file of two stories',
    { ...FILES, 'other.yaml': 'title: O\ninclude: parts/sea.yaml\nscenes:\n' },
    'go‸ld:',
    'x',
    'also part of other.yaml',
  ],
  [
    'a name that takes over a kind of ending',
    { ...FILES, 'b.test.yaml': 'steps: [sail]\nending: win\n' },
    '  ho‸me:',
    'win',
    'what b.test.yaml does',
  ],
])('rename refuses %s', async (_, files, at, newName, why) => {
  await expect(rename(await editorOn(files), at, newName)).rejects.toThrow(why);
});

test.each([
  ['no such key', '', 'renamed:\n  home: bed\n'],
  ['an empty one', 'renamed:\n', 'renamed:\n  home: bed\n'],
  ['an earlier name', 'renamed:\n    hut: home # long ago\n', 'renamed:\n    hut: bed # long ago\n    home: bed\n'],
  ['the name that it takes back', 'renamed:\n  bed: home\n', 'renamed:\n  home: bed\n'],
  ['a mapping in braces', 'renamed: {pier: quay}\n', 'renamed: {pier: quay, home: bed}\n'],
])('a rename is recorded on request, in a story with %s', async (_, before, after) => {
  const story = (renamed) => withStory('scenes:', `${renamed}scenes:`)['story.yaml'].replaceAll('\n', '\r\n');
  const editor = await editorOn({ ...FILES, 'story.yaml': story(before) });
  editor.answer = 'Record it';
  await rename(editor, '  ho‸me:', 'bed');
  await editor.until(() => editor.textOf('story.yaml').includes('home: bed'));
  expect(editor.textOf('story.yaml')).toBe(story(after).replace(/home(?!: bed)/g, 'bed'));
  expect(await editor.problems('story.yaml')).toEqual([]);
});

test('a save follows a recorded rename, and nothing is recorded without a yes', async () => {
  const editor = await editorOn();
  editor.run('play . --save old.json');
  await rename(editor, '  ho‸me:', 'bed');
  await editor.until(() => editor.questions.length === 1);
  editor.answer = 'Record it';
  await rename(editor, 'q‸uay:', 'pier');
  await editor.until(() => editor.textOf('story.yaml').includes('renamed:\n  quay: pier\nscenes:'));
  for (const [name, text] of editor.texts) editor.write(name, text);
  expect(editor.run('play . --load old.json', ['1'])).toMatchObject({
    err: '',
    out: expect.stringContaining('On deck'),
  });
});

const TOLL = {
  'story.yaml': `title: The Toll
translations: { fr: fr.po }
vars:
  gold: { start: 3, show: Gold }
  clues: { members: { rope: a rope }, start: rope }
scenes:
  bridge:
    text:
      - You have \${gold} gold.
      - The troll waits.
    goto: bridge.end
  bridge.end: { text: Over., ending: neutral }
`,
  'fr.po': `# A note.
msgctxt "vars.gold.show"
msgid "Gold"
msgstr "Or"

msgctxt "vars.clues.members.rope"
msgid "a rope"
msgstr "une corde"

msgctxt "scenes.bridge.text"
msgid "You have \${gold} gold."
msgstr "Vous avez \${go"
"ld} gold."

msgctxt "scenes.bridge.text"
msgid "The troll waits."
msgstr "\${if(has(clues, rope), list(clues), \\"gold\\")}, \${visits(bridge)}."

msgctxt "scenes.bridge.end.text"
msgid "Over."
msgstr "Fini."

#~ msgctxt "scenes.bridge.title"
#~ msgid "\${gold}"
#~ msgstr "\${gold} !"
`.replaceAll('\n', '\r\n'),
};

test('PO files follow a rename, or else follow "renamed"', async () => {
  const editor = await editorOn(TOLL);
  const played = () => [editor.run('play . --lang fr').out, editor.run('check . --static').out.match(/fr: .*%/)[0]];
  const before = played();
  expect(before[0]).toContain('Vous avez 3 gold.\n\nune corde, 1.');
  const names = { gold: 'coins', bridge: 'ford', rope: 'cord', clues: 'finds' };
  for (const [old, now] of Object.entries(names)) await rename(editor, ` ‸${old}:`, now);
  for (const [name, text] of editor.texts) editor.write(name, text);
  expect(played()).toEqual(before);
  expect(editor.textOf('fr.po')).toMatch(/^# A note.\r\n.*#~ msgctxt "scenes.ford.title"\r\n#~ msgid "\$\{coins}"/s);

  editor.write('fr.po', TOLL['fr.po']);
  editor.write('story.yaml', `${editor.textOf('story.yaml')}renamed: ${JSON.stringify(names)}\n`);
  expect(played()).toEqual(before);
  editor.run('strings .');
  editor.write('story.yaml', editor.textOf('story.yaml'));
  expect(played()).toEqual(before);
});

test('a member under "renamed" follows a rename of itself or of its set', async () => {
  const editor = await editorOn({ ...TOLL, 'story.yaml': `${TOLL['story.yaml']}renamed: {a: rope, b: clues.rope}\n` });
  await rename(editor, ' ‸rope:', 'cord');
  await rename(editor, ' ‸clues:', 'finds');
  expect(editor.textOf('story.yaml')).toContain('renamed: {a: cord, b: finds.cord}');
});

const TALK = {
  'story.yaml': `title: Talk
translations: { fr: fr.po }
vars:
  clues: { members: { rope: A rope. }, start: rope }
cast:
  ida: Ida
decks:
  road: { shuffle: true }
scenes:
  desk:
    text:
      - ida: Sit.
      - each: clues
    choices:
      - { text: Ask, say: { ida: No. } }
      - { text: Skip, goto: verdict }
    then:
      - ida: Well.
      - id: verdict
        ida: He slipped, \${visits(verdict)}.
    draw: road
  toll: { card: { deck: road }, ending: win }
`,
  'fr.po':
    'msgctxt "cast.ida"\nmsgid "Ida"\nmsgstr "Ide"\n\nmsgctxt "scenes.desk.text.ida"\nmsgid "Sit."\nmsgstr "Assis."\n',
};

test('a speaker, a beat, a deck and a set that is gone through are renamed wherever they stand', async () => {
  const editor = await editorOn(TALK);
  const before = editor.run('play . --lang fr', [1]);
  expect(before.out).toMatch(/Ide\s?: Assis.*slipped, 1/s);
  await rename(editor, '{ i‸da: No', 'widow');
  await rename(editor, 'id: ver‸dict', 'finding');
  await rename(editor, ' ro‸ad: {', 'lane');
  await rename(editor, 'each: cl‸ues', 'finds');
  for (const [name, text] of editor.texts) editor.write(name, text);
  expect(editor.textOf('story.yaml')).not.toMatch(/ida|verdict|road|clues/);
  expect(editor.run('play . --lang fr', [1])).toEqual(before);
});

test.each([
  ['- i‸da: Sit', 'ida'],
  ['{ ‸ida: No', 'ida'],
  ['- ‸ida: Well', 'ida'],
  ['goto: ‸verdict', 'verdict'],
  ['each: ‸clues', 'clues'],
  [' ‸road: {', 'road'],
])('at %s, %s is offered and defined', async (at, name) => {
  const editor = await editorOn(TALK);
  const offered = await editor.ask('completion', 'story.yaml', at);
  const [{ range }] = await editor.ask('definition', 'story.yaml', at);
  expect([offered.some(({ label }) => label === name), editor.marked('story.yaml', range)]).toEqual([true, name]);
});

test('a speaker cannot be given the name of a key that a paragraph or a beat has', async () => {
  const editor = await editorOn(TALK);
  for (const name of ['text', 'goto']) await expect(rename(editor, ' i‸da: Ida', name)).rejects.toThrow();
});
