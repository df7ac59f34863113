import { chmodSync, cpSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

const tale = (title, text = 'Gulls.') => ({
  title,
  scenes: {
    quay: { text, choices: [{ text: 'Board', goto: 'deck' }, { text: 'Wait' }, { text: 'Dive', goto: 'pit' }] },
    deck: WIN,
    pit: { choices: [] },
  },
});
const REFUSED = { status: 2, err: expect.stringContaining('left as it is') };

describe.each([
  ['export STORY --out', 'out.html'],
  ['map STORY --out', 'out.svg'],
  ['map STORY --out', 'out.mmd'],
  ['reach STORY deck --out', 'out.test.yaml'],
  ['play STORY --record', 'out.test.yaml'],
])('%s %s', (command, out) => {
  test('replaces only its own unedited output for the same story, unless forced', () => {
    const { run, read, write, path } = workspace({ 'a.yaml': { id: 'a', ...tale('A') }, 'b.yaml': tale('A') });
    const again = (story, ...more) => run([...command.replace('STORY', story).split(' '), out, ...more], [1]);
    expect(again('a.yaml').status).toBe(0);
    write(out, read(out).replaceAll('\n', '\r\n'));
    write('a.yaml', { id: 'a', ...tale('Retitled', 'Terns.') });
    expect(again('a.yaml').status).toBe(0);
    const own = read(out);
    expect(again('b.yaml')).toMatchObject({ status: 2, err: expect.stringContaining('another story') });
    for (const text of [own.replace('Board', 'Embark'), `${own}more\n`, '# Read me\n']) {
      write(out, text);
      expect([again('a.yaml'), read(out)]).toMatchObject([REFUSED, text]);
    }
    write(out, own);
    chmodSync(path(out), 0o444);
    expect(again('a.yaml')).toMatchObject({ status: 2, err: expect.stringContaining('read-only') });
    expect([again('b.yaml', '--force').status, read(out) === own]).toEqual([0, false]);
  });
});

test("not even --force replaces the story's own file, and one command leaves another's file", () => {
  const { run } = workspace({ 'story.yaml': tale('A') });
  expect(run('map . --out story.yaml --force')).toMatchObject(REFUSED);
  run('play . --record a.test.yaml', [1]);
  expect(run('reach . deck --out a.test.yaml').err).toContain('was written by "plankwalk play"');
});

test("--record leaves the see and expect of a new story's walkthrough", () => {
  const { run, read } = workspace();
  run('new .');
  const before = read('win.test.yaml');
  expect([run('play . --new --record win.test.yaml', [1]), read('win.test.yaml')]).toMatchObject([REFUSED, before]);
});

test('--record holds every move of a long game, and keeps it through a restart', () => {
  const { run, read } = workspace({ 'story.yaml': tale('A') });
  run('play . --record a.test.yaml', [...Array(2000).fill(2), '/undo', '/restart']);
  expect(read('a.test.yaml').match(/choose: Wait/g)).toHaveLength(1999);
  run('play . --record a.test.yaml', [2, 2, 1]);
  expect(read('a.test.yaml')).toMatch(/Wait\n.*Wait\n.*Board\nending: deck\n/);
});

test('an edited witness is left, and the check is still reported', () => {
  const { run, read, write, path } = workspace({ 'story.yaml': tale('A') });
  expect([1, 2].map(() => run('check . --witness found').status)).toEqual([1, 1]);
  const file = `found/${readdirSync(path('found'))[0]}`;
  const edited = read(file).replace('Dive\n', 'Dive\n    see: Splash\n');
  write(file, edited);
  const result = run('check . --witness found --format json');
  expect([result, read(file)]).toMatchObject([{ ...REFUSED, out: expect.stringContaining('dead-end') }, edited]);
  expect([run('check . --witness found --force').status, read(file) === edited]).toEqual([1, false]);
});

describe.each(['0.1.0', '0.2.0'])('what release %s wrote', (release) => {
  const JOBS = [
    ['map STORY --out', 'map.svg', '</svg>', '<circle r="3"/>\n</svg>'],
    ['map STORY --out', 'map.dot', '{\n', '{\n  rankdir=LR;\n'],
    ['map STORY --out', 'map.mmd', 'TD', 'LR'],
    ['play STORY --record', 'rec.test.yaml', 'ending', '    see: Gulls\nending'],
    ['export STORY --out', 'page.html', '</head>', '<script src="count.js"></script>\n</head>'],
    ...(release === '0.1.0' ? [] : [['reach STORY deck --out', 'way.test.yaml', 'steps:', '# Mine\nsteps:']]),
  ];
  const begun = () => {
    const space = workspace({
      'w/other.yaml': {
        title: 'Other',
        scenes: { hall: { choices: [{ text: 'Up', goto: 'loft' }] }, loft: { goto: 'deck' }, deck: WIN },
      },
    });
    cpSync(`test/fixtures/release-outputs/${release}`, space.path('w'), { recursive: true });
    renameSync(space.path('w/page.html.txt'), space.path('w/page.html'));
    return space;
  };

  test.each(JOBS)('is known by its shape: %s %s', (command, name, part, edit) => {
    const { run, read, write } = begun();
    const out = `w/${name}`;
    const old = read(out);
    const again = (story) => run(`${command.replace('STORY', story)} ${out}`, [1]);
    expect(again('w/other.yaml')).toMatchObject(REFUSED);
    write(out, old.replace(part, edit));
    expect(again('w')).toMatchObject(REFUSED);
    write(out, old);
    write('w/story.yaml', read('w/story.yaml').replace('Board: now', 'Embark'));
    const { status, err } = again('w');
    expect([status, read(out)]).toEqual([0, expect.stringContaining('Embark')]);
    expect(readFileSync(/is kept as (.*)/.exec(err)[1], 'utf8')).toBe(old);
  });

  test('includes its witnesses', () => {
    expect(begun().run('check w/story.yaml --witness w/found').err).toContain('Wrote 1 walkthrough');
  });
});

test('new --upgrade replaces an older copy, and a newer or unknown one only if forced', () => {
  const { run, write, path } = workspace();
  const TARBALL = '.github/plankwalk.tar.gz';
  const copyOf = (version) =>
    gzipSync(createTar([{ name: 'package/package.json', data: JSON.stringify({ name: 'plankwalk', version }) }]));
  for (const bytes of [copyOf('10.0.0'), Buffer.from('notes')]) {
    write(TARBALL, bytes);
    expect(run('new . --upgrade')).toMatchObject(REFUSED);
    expect(readFileSync(path(TARBALL)).equals(bytes)).toBe(true);
  }
  expect(run('new . --upgrade --force').status).toBe(0);
  write(TARBALL, copyOf('0.1.10'));
  expect(['new . --upgrade', 'new other --upgrade'].map((command) => run(command).status)).toEqual([0, 2]);
  expect(gunzipSync(readFileSync(path(TARBALL))).includes('package/dist/cli.js')).toBe(true);
});

test.each(['../out.mjs', 'link.mjs'])('a plug-in at %s, outside the folder, is neither run nor exported', (name) => {
  const { run, path } = workspace({
    'in/story.yaml': { plugins: [name], scenes: { a: WIN } },
    'out.mjs': 'console.error("It ran."); export default {};',
  });
  symlinkSync(path('out.mjs'), path('in/link.mjs'));
  const { status, err } = run('export in --trust --out a.html');
  expect([status, err.includes("outside the story's folder"), err.includes('It ran.')]).toEqual([1, true, false]);
});

describe('export makes sure of a lasting id', () => {
  const idIn = (text) => /^id: (.*)/m.exec(text)?.[1];

  test('which starts with the former one, is in the page, and outlasts a new title', () => {
    const { run, read, write } = workspace({ 'a/story.yaml': tale('The Plank'), 'b/story.yaml': tale('The Plank') });
    expect(run('export a --out a.html').err).toContain('Added an id');
    run('export b --out b.html');
    const id = idIn(read('a/story.yaml'));
    expect(id).toMatch(/^the-plank~\w{8}$/);
    expect(idIn(read('b/story.yaml'))).not.toBe(id);
    write('a/story.yaml', read('a/story.yaml').replace('The Plank', 'The Gangway'));
    expect([run('export a --out a.html').err, read('a.html').includes(id)]).toEqual(['Wrote a.html\n', true]);
    // A build from a checkout that lacks the line comes to the same id.
    write('a/story.yaml', tale('The Plank'));
    expect([run('export a --out a.html').status, idIn(read('a/story.yaml'))]).toEqual([0, id]);
  });

  test('or says what to add to a read-only story, and then knows the title under which it was published', () => {
    const { run, read, write, path } = workspace({ 'story.yaml': tale('The Plank') });
    chmodSync(path('story.yaml'), 0o444);
    expect(run('export . --out a.html')).toMatchObject({
      status: 0,
      err: expect.stringMatching(/read-only.*\n.*id: "the-plank~/),
    });
    expect(idIn(read('story.yaml'))).toBeUndefined();
    chmodSync(path('story.yaml'), 0o644);
    write('story.yaml', tale('The Gangway'));
    run('export . --out a.html');
    expect(idIn(read('story.yaml'))).toMatch(/^the-plank~/);
  });

  test('but not when the page is refused', () => {
    const { run, read } = workspace({ 'story.yaml': tale('A'), 'index.html': '<p>Mine' });
    expect([run('export . --out index.html').status, idIn(read('story.yaml'))]).toEqual([2, undefined]);
  });
});
