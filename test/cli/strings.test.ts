import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

const story = (text, label = 'Board') => ({
  translations: { fr: 'fr.po' },
  vars: { gold: 2 },
  scenes: { a: { text: [text, '${gold}'], choices: [{ text: label, goto: 'b' }] }, b: WIN },
});

const PO = `# Mind the tide.
msgctxt "scenes.a.text"
msgid "The ship waits."
msgstr ""
"Le navire "
"attend."

msgctxt "scenes.a.choices.text"
msgid "Board"
msgstr "Embarquer"
`;

const begun = (po = PO) => workspace({ 'story.yaml': story('The ship waits.'), 'fr.po': po });

test('an update keeps the work, marks a rewording as fuzzy, and brings back what was obsolete', () => {
  const { run, read, write } = begun();
  write('story.yaml', story('The ship waits here.', 'Swim for it'));
  expect(run('check . --static').out).toContain('0 of 4 texts translated (0%), 4 not in the file');
  expect(run('strings . --lang fr').out).toContain('0 of 4 texts translated (0%), 1 fuzzy.');
  const updated = read('fr.po');
  expect(updated).toMatch(
    /# Mind the tide.\n#: story.yaml:9\n#, fuzzy\n#\| msgid "The ship waits."\n.*\n.*\nmsgstr "Le navire attend."/,
  );
  expect(updated).toContain('#~ msgstr "Embarquer"');
  run('strings .');
  expect(read('fr.po')).toBe(updated);
  write('story.yaml', story('The ship waits here.'));
  run('strings .');
  expect(run('play . --lang fr').out).toMatch(/The ship waits here.[\s\S]*Embarquer/);
});

test.each([
  ['"attend."', '"attend ${glod}."', 'fr.po:6:11: error [unknown-name]'],
  ['"attend."', '"attend.', 'fr.po:6:1: error [translation]'],
  ['"attend."', '"attend\\u00a0!"', 'fr.po:6:1: error [translation]'],
  ['"Embarquer"', '« Embarquer »', 'fr.po:10:1: error [translation]'],
  ['msgstr "Embarquer"', '', 'fr.po:9:1: error [translation]'],
  ['msgstr "Embarquer"', `msgstr "Monter"\n\n${PO.split('\n\n')[1]}`, 'fr.po:14:8: error [duplicate]'],
])('with %s written as %s, check points into the PO file', (right, wrong, place) => {
  const { run } = begun(PO.replace(right, () => wrong));
  expect(run('check . --static')).toMatchObject({ status: 1, out: expect.stringContaining(place) });
});

test('translations follow renamed, in play and through an update', () => {
  const { run, read, write } = begun(`${PO}\nmsgctxt "items.key"\nmsgid "a key"\nmsgstr "une clé"\n`);
  const { scenes, ...rest } = story('The ship waits.');
  const items = { 'old.key': 'a key' };
  const quay = { ...scenes.a, do: 'give(old.key)' };
  write('story.yaml', {
    ...rest,
    renamed: { a: 'pier', pier: 'quay', key: 'old.key' },
    items,
    scenes: { quay, b: WIN },
  });
  const played = () => run('play . --lang fr', ['/items']).out;
  expect(played()).toMatch(/Le navire attend.*Embarquer.*une clé/s);
  run('strings .');
  expect(read('fr.po')).toMatch(/# Mind the tide.\n.*\nmsgctxt "scenes.quay.text"/);
  expect(read('fr.po')).not.toMatch(/fuzzy|#~/);
  expect(played()).toMatch(/Le navire attend.*Embarquer.*une clé/s);
});

test('export says when a translation is not whole', () => {
  const { run } = begun();
  expect(run('export . --out a.html')).toMatchObject({ status: 0, err: expect.stringContaining('2 of 4 texts') });
  expect(run('export cloak --out b.html').err).toBe('Wrote b.html\n');
});

test('a second language is to be added beside the first', () => {
  expect(begun().run('strings . --lang de').err).toContain('add to its "translations": de: de.po');
});

test('a variable that a translation names without its $ is pointed out', () => {
  const { run } = begun(PO.replace('"attend."', '"attend {gold}."'));
  expect(run('check . --static').out).toContain('fr.po:6:9: warning [misread] {gold} is shown as it is');
});

test('lines may end in a carriage return alone', () => {
  expect(begun(PO.replaceAll('\n', '\r')).run('play . --lang fr').out).toContain('Le navire attend.');
});

test('a file that cannot be read is left alone, and stops only its own language', () => {
  const { run, read } = begun('msgid "a');
  const statuses = ['strings .', 'play . --lang fr', 'export . --out a.html', 'play .', 'play . --lang de'];
  expect(statuses.map((command) => run(command).status)).toEqual([1, 1, 1, 0, 2]);
  expect(read('fr.po')).toBe('msgid "a');
});

test("a new file is made only in the story's folder", () => {
  const { run, read } = workspace({
    'in/story.yaml': { ...story('a'), translations: { fr: '../fr.po', de: 'po/de.po' } },
  });
  expect(run('strings in')).toMatchObject({ status: 1, err: expect.stringContaining('outside') });
  expect(read('in/po/de.po')).toContain('#: ../story.yaml:');
  expect(() => read('fr.po')).toThrow();
});

test('a game played in a translation is recorded in the source language, and passes in both', () => {
  const { run, read } = begun();
  run('play . --lang fr --record a.test.yaml', ['embarquer']);
  expect(read('a.test.yaml')).toContain('choose: Board');
  expect([run('test .').status, run('test . --lang fr').status]).toEqual([0, 0]);
  expect(run('play . --lang fr --replay a.test.yaml').out).toContain('Le navire attend.');
});

test('cloak is whole in French, and its walkthroughs pass', () => {
  const { run } = workspace();
  expect(run('check cloak --static').out).toMatch(/fr: (\d+) of \1 texts/);
  expect(run('test cloak --lang fr').status).toBe(0);
});

const WORKED = `# Header note
#, fuzzy
msgid ""
msgstr "X-Generator: Poedit\\n"

#   - an indented note
#. From a tool
#, max-length:40, no-wrap
#| msgid "The boat waits."
msgctxt "scenes.a.text"
msgid "The ship waits."
msgstr "Le navire attend."

#, read-only
msgctxt "scenes.a.choices.text"
msgid "Board"
msgstr ""

#. Gone, and never translated
msgctxt "scenes.z.text"
msgid "Zzz"
msgstr ""

#, fuzzy
#~| msgid "one doubloon"
#~ msgid "one coin"
#~ msgid_plural "many coins"
#~ msgstr[0] "une pièce"
#~ msgstr[1] "des pièces"

#~ msgctxt "scenes.a.text"
#~ msgid "The ship waits."
#~ msgstr "Le bateau patiente."

# Ask Jo about the ending.
#. vim: set ft=po
`;

test.each(['\n', '\r\n'])(
  'an update keeps all that translators and their tools wrote, with lines ending in %j',
  (end) => {
    const { run, read } = begun(WORKED.replaceAll('\n', end));
    expect(run('strings .').status).toBe(0);
    const updated = read('fr.po');
    const lines = updated.split(end);
    const lost = WORKED.split('\n').filter((line) => line.startsWith('#') && !lines.includes(line));
    expect(lost).toEqual([
      '#~ msgctxt "scenes.a.text"',
      '#~ msgid "The ship waits."',
      '#~ msgstr "Le bateau patiente."',
    ]);
    expect(lines).toContain('# Also translated as: "Le bateau patiente."');
    expect(updated).toContain('X-Generator: Poedit');
    expect(lines.slice(-3)).toEqual(['# Ask Jo about the ending.', '#. vim: set ft=po', '']);
    run('strings .');
    expect(read('fr.po')).toBe(updated);
  },
);

test('after every scene is renamed and half are reworded, each text is offered its own translation', () => {
  const tale = (prefix, last) => {
    const scenes = Array.from({ length: 300 }, (_, n) => [
      `${prefix}${n}`,
      {
        text: [`Room ${n * 7919} is cold and ${n % 2 ? last : 'bare'}.`, 'Go on.'],
        goto: n < 299 ? `${prefix}${n + 1}` : 'end',
      },
    ]);
    return { translations: { fr: 'fr.po' }, scenes: { ...Object.fromEntries(scenes), end: WIN } };
  };
  const { run, read, write } = workspace({ 'story.yaml': tale('a', 'bare') });
  run('strings .');
  write('fr.po', read('fr.po').replace(/(scenes\.a(\d+).*\n.*\nmsgstr )""/g, '$1"fr $2"'));
  write('story.yaml', tale('b', 'dark'));
  run('strings .');
  expect(read('fr.po').match(/scenes\.b(\d+).*\n.*\nmsgstr "fr \1"/g)).toHaveLength(600);
});

test('a PO file may be larger than a story, and one past its own limit is named', () => {
  const { run, path } = begun(`${PO}\n# ${'x'.repeat(17 << 20)}\n`);
  expect(run('play . --lang fr').out).toContain('Le navire attend.');
  truncateSync(path('fr.po'), 65 << 20);
  expect(run('play . --lang fr').err).toContain('fr.po: it is larger than the limit of 64 MB');
});

/** Runs `strings`, and fills in the entries with these sources. */
function translated(tale, language, texts, flags = '') {
  const space = workspace({ 'story.yaml': { translations: { [language]: 't.po' }, ...tale } });
  space.run(`strings . ${flags}`);
  space.write(
    't.po',
    space.read('t.po').replace(/msgid "(.+)"\nmsgstr ""/g, (_, id) => `msgid "${id}"\nmsgstr "${texts[id] ?? ''}"`),
  );
  return space;
}

const moods = {
  vars: {
    mood: { start: 'calm', values: ['calm', 'cross'], show: 'Mood' },
    sky: { start: 'dry', values: ['dry', 'wet'] },
    act: { start: 'one', values: ['one', 'two'] },
  },
  scenes: {
    a: { input: { into: 'mood' }, goto: 'b' },
    b: {
      text: ['${mood}, ${capital(sky)}${if(act == "one", ".", "!")}', { if: 'mood == "cross"', text: 'Grr.' }],
      ...WIN,
    },
  },
};

test('listed values are translated where they are shown or offered, and tested as they were', () => {
  const { run, read } = translated(moods, 'fr', { calm: 'calme', cross: 'fâché', dry: 'sec' });
  expect(read('t.po')).not.toContain('vars.act');
  expect(run('play . --lang fr', ['x', '/items', 'fâché']).out).toMatch(
    /calme, fâché.*Mood: calme.*fâché, Sec\.\s+Grr/s,
  );
});

test.each([[{ calm: 'bof', cross: 'bof' }], [{ calm: 'cross', cross: 'fâché' }]])(
  'values translated as %j are refused',
  (texts) => {
    expect(translated(moods, 'fr', texts).run('check .')).toMatchObject({
      status: 1,
      out: expect.stringContaining('would not get the value'),
    });
  },
);

test("an author or a translator words an item's Take and Drop, and need not", () => {
  const items = {
    key: { name: 'the key', at: 'a', drop_label: 'Let go of the key' },
    cup: { name: 'the cup', at: 'a' },
  };
  const tale = { items, scenes: { a: { room: true, choices: [{ text: 'Go', goto: 'b' }] }, b: WIN } };
  const texts = { 'the cup': 'die Tasse', 'Take the key': 'Nimm den Schlüssel', 'Let go of the key': 'Lass ihn los' };
  const { run } = translated(tale, 'de', texts, '--phrases');
  expect(run('play .', ['Take the key', 'Drop something']).out).toContain('Let go of the key');
  expect(run('play . --lang de', ['Nimm den Schlüssel', 3]).out).toMatch(/Nimm die Tasse.*Lass ihn los/s);
  expect(run('check . --static').out).toContain('2 of 5 texts');
});

test('capitals and decimals follow the language where they are shown, and nowhere else', () => {
  const text =
    '${capital(city)} ${upper("bilet") + "."} ${lower("IŞIK")} ${price} ${fixed(price, 2)} ${kept} ${upper(city) == "IZMIR"}';
  const vars = { city: 'izmir', price: { start: 2.5, show: 'P' }, kept: '' };
  const scenes = {
    a: { do: 'kept = upper(city) + fixed(price, 1)', text, choices: [{ text: 'Go', goto: 'b' }] },
    b: WIN,
  };
  const { run } = translated({ language: 'tr', vars, scenes }, 'en', {});
  expect(run('play .', ['/items']).out).toMatch(/^İzmir BİLET\. ışık 2,5 2,50 IZMIR2\.5 true.*P: 2,5/s);
  expect(run('play . --lang en').out).toContain('Izmir BILET. işik 2.5 2.50 IZMIR2.5 true');
});

test('a language that Plankwalk does not come with is not called done while its prompts are English', () => {
  const tale = { scenes: { a: { type: 'dice', goto: 'b' }, b: WIN } };
  const left = (...given) =>
    Number(/(\d+) prompts/.exec(translated(tale, ...given).run('check . --static').out)?.[1] ?? 0);
  const all = left('ar', {});
  expect([all > 100, left('ar', { Menu: 'القائمة' }, '--phrases'), left('fr-CA', {})]).toEqual([true, all - 1, 0]);
});

test('translators are told who speaks, once, and the hint follows the story', () => {
  const tale = (name) => ({
    translations: { fr: 't.po' },
    cast: { ida: name },
    scenes: { a: { text: [{ ida: ['Sit.'] }, 'Rain.'], ...WIN } },
  });
  const { run, read, write } = translated(tale('Ida'), 'fr', {});
  write('story.yaml', tale('Mrs Roake'));
  run('strings .');
  expect(read('t.po').match(/^#\..*\n.*\n.*\n.*/gm)).toEqual([
    expect.stringMatching(/^#\. Said by Mrs Roake\n.*"Sit\."$/s),
  ]);
});
