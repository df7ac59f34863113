import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editorOn, FILES, LINE_ENDS } from '../lsp/story.js';

const hasSome = (found) => found.length > 0;

test.each(LINE_ENDS)('with %s, unsaved slips are marked exactly, and their quick fixes mend them', async (_, files) => {
  const editor = await editorOn(files);
  const clean = files['story.yaml'];
  editor.type('story.yaml', clean.replace('not rich', 'rich or rcih').replace('text: Stay', 'text: 🦜 says: stay'));
  const problems = await editor.problems('story.yaml');
  expect(problems.map(({ code }) => code)).toEqual(['unknown-name', 'yaml']);
  expect(editor.marked('story.yaml', problems[0].range)).toBe('rcih');
  for (const { range } of problems) {
    const [fix] = await editor.ask('codeAction', 'story.yaml', '', { range, context: { diagnostics: [] } });
    editor.apply(fix.edit);
  }
  expect(editor.textOf('story.yaml')).toBe(
    clean.replace('not rich', 'rich or rich').replace('text: Stay', 'text: "🦜 says: stay"'),
  );
  expect(await editor.problems('story.yaml')).toEqual([]);
});

test('an included file finds its story, and its edit shows in the files that it breaks until it is closed', async () => {
  const editor = await editorOn();
  editor.type('parts/sea.yaml', FILES['parts/sea.yaml'].replaceAll('deck', 'bridge'));
  expect((await editor.problems('story.yaml', hasSome))[0].message).toContain('There is no scene "deck"');
  editor.close('parts/sea.yaml');
  expect(await editor.problems('story.yaml', (found) => found.length === 0)).toEqual([]);
});

test('a change on the disk is seen, and so is an included file that was never saved', async () => {
  const editor = await editorOn();
  editor.type('story.yaml', FILES['story.yaml'].replace('parts/sea.yaml', '[parts/sea.yaml, new.yaml]'));
  expect((await editor.problems('story.yaml'))[0].message).toContain('no file "new.yaml"');
  editor.type('new.yaml', 'vars: {spare: 1}\n');
  expect((await editor.problems('new.yaml'))[0].code).toBe('unused');
  editor.write('parts/sea.yaml', 'scenes:\n  deck: {goto: nowhere}\n');
  editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
  expect((await editor.problems('parts/sea.yaml', hasSome))[0].message).toContain('"nowhere"');
});

test('other YAML is left alone, even beside a story', async () => {
  const others = {
    'compose.yaml': 'services: {a: [}\n',
    'home.yaml': 'title: Home\nscenes:\n  - name: evening\n',
    'page.yaml': 'title: A page\ninclude: [.htaccess, about]\n',
    '.github/action.yml': 'steps:\n  - run: ls\n',
  };
  const editor = await editorOn({ ...FILES, ...others });
  for (const name of Object.keys(others)) {
    expect(await editor.ask('completion', name, '‸:')).toBeNull();
    expect(await editor.ask('documentSymbol', name)).toBeNull();
  }
  editor.type('story.yaml');
  await editor.problems('story.yaml');
  expect([...editor.published.keys()]).toEqual(['story.yaml']);
});

test('the proof is of the unsaved text, gives its path, and is withdrawn by the next edit', async () => {
  const editor = await editorOn();
  const locked = FILES['parts/sea.yaml'].replace('goto: isle', 'choices: [{text: Land, if: gold > 9, goto: isle}]');
  editor.type('parts/sea.yaml', locked);
  const problems = await editor.problems('parts/sea.yaml', hasSome);
  expect(problems.find(({ code }) => code === 'dead-end').message).toContain('To get there: "🦜 Sail"');
  editor.type('parts/sea.yaml', FILES['parts/sea.yaml']);
  expect(await editor.problems('parts/sea.yaml')).toEqual([]);
  await editor.until(() => editor.statuses.at(-1) === 'proved');
  expect(editor.statuses).toEqual(['proving', 'faulty', 'proving', 'proved']);
});

const PLUGGED = {
  'story.yaml':
    'title: T\nplugins: p.mjs\nscenes:\n  a:\n    goto: [{if: spin(visits(a)) > 1, goto: b}, b]\n  b: {ending: win}\n',
  'p.mjs': `import { appendFileSync, writeFileSync } from 'node:fs';
writeFileSync(new URL('ran', import.meta.url), '');
console.log('Printed by the plug-in');
const call = () => { for (;;) appendFileSync(new URL('spun', import.meta.url), '.'); };
export default { functions: [{ name: 'spin', parameters: ['number'], returns: 'number', call }] };`,
};

test('no plug-in runs unless the workspace is trusted and holds the story', async () => {
  const editor = await editorOn(PLUGGED);
  editor.type('story.yaml');
  expect((await editor.problems('story.yaml'))[0].message).toContain('told the editor to trust');
  const elsewhere = await editorOn(FILES, { trusted: true });
  elsewhere.folder = editor.folder;
  elsewhere.type('story.yaml');
  expect((await elsewhere.problems('story.yaml'))[0].code).toBe('plugin');
  expect(existsSync(editor.path('ran'))).toBe(false);
});

test('a proof that never ends leaves the server answering, and the next edit stops it', async () => {
  const editor = await editorOn(PLUGGED, { trusted: true });
  editor.type('story.yaml');
  await expect.poll(() => existsSync(editor.path('spun')), { timeout: 60_000 }).toBe(true);
  expect((await editor.ask('hover', 'story.yaml', 'sp‸in')).contents.value).toContain('spin(number)');
  editor.type('story.yaml', PLUGGED['story.yaml'].replace('spin', 'abs'));
  await editor.until(() => editor.statuses.at(-1) === 'proved');
  const spun = editor.textOf('spun');
  await editor.ask('documentSymbol', 'story.yaml');
  expect(editor.textOf('spun').length).toBe(spun.length);
});

test('a walkthrough finds its story, has its names checked, and is played', async () => {
  const [editor, name] = [await editorOn(), 'tests/win.test.yaml'];
  editor.type(name, FILES[name].replace('at: quay', 'at: quya'));
  expect((await editor.problems(name))[0].message).toBe('There is no scene "quya".\nDid you mean "quay"?');
  editor.type(name, FILES[name].replace('== 5', '== 6'));
  expect((await editor.problems(name, hasSome))[0].message).toContain('does not hold: gold is 5');
  editor.type(name, `story: gone.yaml\n${FILES[name]}`);
  expect((await editor.problems(name))[0].message).toContain('There is no story "gone.yaml"');
});

test('the map is of the unsaved text, keeps text as text, and says where each scene is', async () => {
  const editor = await editorOn();
  editor.type('story.yaml', FILES['story.yaml'].replace('Stay', '<b>Stay</b>'));
  const { svg, scenes } = await editor.connection.sendRequest('plankwalk/map', { uri: editor.uriOf('parts/sea.yaml') });
  expect(svg).toContain('&lt;b&gt;Stay');
  expect(Object.values(scenes)).toEqual(['quay', 'home', 'deck', 'isle']);
  editor.type('story.yaml', FILES['story.yaml'].replace('  home:', '  added: {goto: nowhere}\n  home:'));
  const { uri, range } = await editor.connection.sendRequest('plankwalk/scene', {
    uri: editor.uriOf('parts/sea.yaml'),
    scene: 'home',
  });
  expect(editor.marked(editor.nameOf(uri), range)).toBe('home');
  for (const id of Object.keys(scenes)) expect(svg).toContain(`<title>${id}</title>`);
});

test('the proof follows the walkthroughs that check does, as they stand in the editor', async () => {
  const way = 'steps: [{answer: "1234"}]\n';
  const editor = await editorOn({
    'story.yaml': `title: Safe
vars: {code: 0}
scenes:
  door:
    input: {into: code}
    goto: [{if: code * code == 1522756, goto: vault}, out]
  vault: {ending: win}
  out: {ending: lose}
`,
    'tests/way.test.yaml': way,
    'tests/unreadable.test.yaml': Buffer.from([0xff]),
    'other.yaml': 'title: Other\nscenes: {a: {ending: win}}\n',
    'other.test.yaml': way,
  });
  const verdicts = () => editor.statuses.filter((state) => state !== 'proving');
  expect(editor.run('check story.yaml --strict').status).toBe(0);
  editor.type('story.yaml');
  expect(await editor.until(() => verdicts()[0])).toBe('proved');
  editor.type('tests/way.test.yaml', way.replace('1234', '1'));
  expect((await editor.problems('story.yaml', hasSome)).map(({ code }) => code)).toEqual(['undecided']);
  editor.close('tests/way.test.yaml');
  await editor.until(() => verdicts().length === 3);
  expect(verdicts()).toEqual(['proved', 'open', 'proved']);
});

test("a translation's problems are those of check, and follow its file from missing to mended", async () => {
  const story =
    'title: T\ntranslations: {fr: fr.po}\nvars: {gold: 1}\nscenes:\n  a:\n    text: ${gold} gold\n    ending: win\n';
  const po = 'msgctxt "scenes.a.text"\nmsgid "${gold} gold"\nmsgstr "${glod} écus"\n';
  const editor = await editorOn({ 'story.yaml': story });
  editor.type('story.yaml');
  expect((await editor.problems('story.yaml', hasSome))[0].message).toContain('There is no file "fr.po"');
  editor.write('fr.po', po);
  editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
  const found = await editor.problems('fr.po', hasSome);
  const [checked] = JSON.parse(editor.run('check . --format json').out).stories;
  expect(found.map(({ message }) => message)).toEqual(checked.problems.map(({ message }) => message));
  expect([editor.marked('fr.po', found[0].range), await editor.problems('story.yaml')]).toEqual(['glod', []]);
  editor.type('fr.po', po.replace('glod', 'gold').replace('écus"', 'écus'));
  await expect
    .poll(() => editor.published.get('fr.po').diagnostics[0]?.message, { timeout: 60_000 })
    .toContain('cannot be read as part of a PO file');
  editor.type('fr.po', po.replace('glod', 'gold'));
  await expect.poll(() => editor.published.get('fr.po').diagnostics, { timeout: 60_000 }).toEqual([]);
});

test('a story with a plug-in that is not trusted is neither drawn nor played, and trust is named', async () => {
  const editor = await editorOn({
    'story.yaml': 'title: T\nplugins: [p.mjs]\nscenes: {a: {ending: win}}\n',
    'p.mjs': '',
  });
  const ask = (what) => editor.connection.sendRequest(`plankwalk/${what}`, { uri: editor.uriOf('story.yaml') });
  expect([(await ask('map')).failure, await ask('obstacle')]).toEqual(Array(2).fill(expect.stringContaining('trust')));
});
