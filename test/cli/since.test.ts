import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN, yamlOf } from '../support/stories.js';

const ferry = (fare, more = {}) => ({ id: 'ferry', vars: { gold: fare }, include: ['quay.yaml'], ...more });
const quay = (fare) =>
  yamlOf({
    scenes: { quay: { choices: [{ text: 'Wait' }, { text: 'Sail', if: `gold >= ${fare}`, goto: 'sea' }] }, sea: WIN },
  }).replace(/^title.*\n/, '');

function write(space, folder, fare, more) {
  space.write(`${folder}/story.yaml`, ferry(fare, more));
  space.write(`${folder}/quay.yaml`, quay(fare));
}

function repository(files) {
  const space = workspace(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: space.folder,
      encoding: 'utf8',
    });
  git('init', '-q');
  return { ...space, git };
}

/** A repository whose tag v1 has the first release, and whose files have a second that strands its saves. */
function released(more = {}, files = {}) {
  const space = repository(files);
  const { git } = space;
  write(space, 'game', 5, more);
  for (const command of ['add -A', 'commit -qm First', 'tag v1']) git(...command.split(' '));
  write(space, 'old', 5, more);
  space.run('export game --trust --out first.html');
  space.run('export game --trust --out first.zip');
  write(space, 'game', 10, more);
  return space;
}

test('a release may be a revision, a file, a folder, a page or a zip, and the work tree is left alone', () => {
  const { run, git } = released();
  const before = git('status', '--porcelain');
  for (const old of ['v1', 'old/story.yaml', 'old', 'first.html', 'first.zip'])
    expect(run(`check game --since ${old}`), old).toMatchObject({
      status: 1,
      out: expect.stringMatching(/^game.quay.yaml:\d+:\d+: error \[stranded\]/),
    });
  expect(git('status', '--porcelain')).toBe(before);
  expect(run('check game --since game --since old').out).toMatch(/saves +refuted/);
});

test('every report has it, and --witness writes the save', () => {
  const { run, path } = released();
  const report = (format) => run(`check game --since v1 --format ${format} --witness found`).out;
  expect(JSON.parse(report('json')).stories[0]).toMatchObject({
    claims: { saves: 'refuted' },
    problems: [{ code: 'stranded', inputs: [], then: { inputs: [], path: [] } }],
  });
  expect(report('github')).toMatch(/^::error file=game\/quay.yaml,line=\d+.*stranded/);
  expect(JSON.parse(report('sarif')).runs[0].results).toMatchObject([{ ruleId: 'stranded', level: 'error' }]);
  const [save] = readdirSync(path('found'));
  expect(run(`play game --load found/${save}`).out).not.toContain('Sail');
});

test('a note fails no run, and is a notice to GitHub', () => {
  const space = released({ flags: ['unused'] });
  write(space, 'game', 5);
  expect(space.run('check game --strict --since v1 --format github')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^::notice .*save-change/),
  });
});

test('what cannot be read is an error of use', () => {
  const { run, write } = released();
  write('cut.html', '<!doctype html><title>');
  run('play old --save game.json');
  write('broken/story.yaml', { scenes: { a: { goto: 'nowhere' } } });
  const causes = {
    v2: 'no such revision',
    '--output=x': 'no such revision',
    'cut.html': 'no page',
    broken: 'does not load',
    'game.json': 'not a release',
  };
  for (const [old, cause] of Object.entries(causes))
    expect(run(['check', 'game', `--since=${old}`]), old).toMatchObject({
      status: 2,
      err: expect.stringContaining(cause),
    });
});

test('the plug-ins of a release run only with --trust', () => {
  const plugin =
    'console.error("It ran."); export default { functions: [{ name: "one", parameters: [], returns: "number", call: () => 1 }] };';
  const space = released({ plugins: ['own.mjs'] }, { 'game/own.mjs': plugin, 'old/own.mjs': plugin });
  write(space, 'game', 5);
  for (const old of ['v1', 'old', 'first.html']) {
    const refused = space.run(`check game --since ${old}`);
    expect([refused.status, refused.err.includes('--trust'), refused.err.includes('It ran.')]).toEqual([
      2,
      true,
      false,
    ]);
    expect(space.run(`check game --since ${old} --trust`).status).toBe(0);
  }
});

test('export warns when the page that it replaces has a save that is stranded', () => {
  const { run, write } = released();
  expect(run('export game --out first.html')).toMatchObject({ status: 0, err: expect.stringContaining('[stranded]') });
  expect(run('export game --out first.html').err).not.toContain('stranded');
  write('game/quay.yaml', quay(20));
  expect(run('export game --out first.html').err).toMatch(/soft-lock.*strands a save/s);
});

test('a game that is carried through two revisions is checked, in whichever order they are named', () => {
  const ferry = (gold, fare, more = []) => ({
    id: 'ferry',
    vars: { gold },
    scenes: {
      quay: { call: 'booth', goto: 'sea' },
      booth: { choices: [{ text: 'Wait' }, { text: 'Sail', if: `gold >= ${fare}`, return: true }, ...more] },
      sea: WIN,
    },
  });
  const { run, write, git } = repository({ 'notes.txt': 'Before the story.' });
  const bun = { text: 'Buy a bun', once: true, do: 'gold -= 1' };
  for (const [index, story] of [undefined, ferry(1, 1), ferry(3, 0, [bun])].entries()) {
    if (story) write('story.yaml', story);
    for (const command of ['add -A', 'commit -qm Release', `tag v${index}`]) git(...command.split(' '));
  }
  write('story.yaml', ferry(3, 1, [{ ...bun, do: undefined }]));
  expect(['v1', 'v2', 'v0'].map((old) => run(`check . --since ${old}`).status)).toEqual([0, 0, 2]);
  const { out } = run('check . --since v2 --since v0 --since v1');
  expect(out).toMatch(/A game of "v1", carried on in "v2", .*can never end/);
  expect(out).toContain('The save is made after: "Buy a bun"');
  write('story.yaml', { ...ferry(3, 1), migrations: { fare: 'gold = max(gold, 1)' } });
  expect(run('check . --since v1 --since v2').out).toMatch(/saves +proved/);
});
