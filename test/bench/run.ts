// npm run bench [-- STORY | PART]: the whole benchmark, one part, or the timings of one story. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ring, serial } from '../support/long-stories.js';
import { novel, withOath } from '../support/novel.js';
import { yamlOf } from '../support/stories.js';
import { editLatency } from './lsp.js';
import { inkStory, yamlStory } from './story.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const here = (name) => join(import.meta.dirname, name);
const cli = here('../../dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'plankwalk-bench-'));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function once({ args, input = '', env = {}, isBare = false }) {
  const probe = isBare ? [] : ['-r', here('peak-memory.cjs')];
  const started = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, [...probe, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    timeout: 600_000,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    // Extra certificates slow every start of Node, which would flatter the ratios to it.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TERM: 'xterm', XDG_DATA_HOME: folder, ...env },
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const [megabytes, processor] = output[3].split(' ').map(Number);
  return { seconds: (performance.now() - started) / 1000, processor, megabytes, stdout };
}

/** Runs the jobs in turn, round after round, so that a slow spell of the machine falls on all alike. */
function measure(jobs, rounds = ROUNDS) {
  const runs = Array.from({ length: rounds }, () => jobs.map(once));
  return jobs.map((_, index) => {
    const own = runs.map((round) => round[index]);
    const of = (pick) => median(own.map((run) => pick(JSON.parse(run.stdout))));
    return {
      seconds: median(own.map((run) => run.seconds)),
      processor: median(own.map((run) => run.processor)),
      megabytes: Math.max(...own.map((run) => run.megabytes)),
      of,
    };
  });
}

const plankwalk = (...args) => ({ args: [cli, ...args] });
const inTerminal = (moves, ...args) => ({
  args: ['-r', here('as-terminal.cjs'), cli, 'play', ...args, '--new'],
  env: { BENCH_MOVES: moves },
});
const cost = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
const whole = (count) => Math.round(count).toLocaleString('en');
const row = (work, figures) => console.log(`${work.padEnd(36)}${figures}`);
const times = (ratio) => `${ratio.toFixed(2)}x`;

function startUp(story) {
  const jobs = [{ args: ['-e', '0'] }, { ...plankwalk('play', story), input: '1\n1\n' }, inTerminal(0, story)];
  // Even the probe for memory would slow bare Node.
  const [node, piped, drawn] = measure(
    jobs.map((job) => ({ ...job, isBare: true })),
    ROUNDS * 5,
  );
  const milliseconds = ({ seconds }) => `${whole(seconds * 1000)} ms`;
  row('node -e 0', milliseconds(node));
  row('Piped play, two moves', `${milliseconds(piped)}; ${times(piped.seconds / node.seconds)} node`);
  row('First Ink frame', `${milliseconds(drawn)}; ${times(drawn.seconds / node.seconds)} node`);
}

function proofText(proof) {
  const claims = proof.of(({ stories }) => Object.values(stories[0].claims).join(', '));
  return `${cost(proof)}; ${claims}`;
}

function oneStory(story) {
  startUp(story);
  const jobs = [['check', '--static'], ['check'], ['odds'], ['odds', '--runs', '5000']];
  const [loading, proof, odds, simulated] = measure(jobs.map((args) => plankwalk(...args, story, '--format', 'json')));
  row('check --static', cost(loading));
  row('check', proofText(proof));
  row('odds', `${cost(odds)}; ${odds.of(({ exact }) => exact) ? 'exact' : 'simulated'}`);
  row(
    'odds --runs 5000',
    `${cost(simulated)}; ${whole(simulated.of(({ moves }) => moves) / simulated.seconds)} moves a second`,
  );
}

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function besideInkjs(scenes) {
  const [yaml, ink] = [written(`${scenes}.yaml`, yamlStory(scenes)), written(`${scenes}.ink`, inkStory(scenes))];
  const json = ['--format', 'json'];
  const [inkjs, loading, proof, simulated] = measure([
    { args: [here('inkjs.mjs'), ink, scenes === 1000 ? '30000' : '0'] },
    plankwalk('check', '--static', yaml, ...json),
    plankwalk('check', yaml, ...json),
    ...(scenes === 1000 ? [plankwalk('odds', yaml, '--runs', '5000', ...json)] : []),
  ]);
  const compile = inkjs.of(({ compileSeconds }) => compileSeconds);
  console.log(`\n${whole(scenes)} scenes`);
  row('inkjs compile alone', cost({ ...inkjs, seconds: compile }));
  row('check --static', `${cost(loading)}; ${times(loading.seconds / compile)} inkjs`);
  row('Full proof', `${proofText(proof)}; ${times(proof.seconds / compile)} inkjs`);
  if (simulated) {
    const [ours, theirs] = [
      simulated.of(({ moves }) => moves) / simulated.seconds,
      inkjs.of(({ movesASecond }) => movesASecond),
    ];
    row(
      'odds --runs 5000',
      `${cost(simulated)}; ${whole(ours)} moves a second, ${times(ours / theirs)} inkjs's ${whole(theirs)}`,
    );
  }
  return loading;
}

function besideItsLoad(name, file, flags = [], rounds = ROUNDS) {
  const jobs = [['--static'], flags].map((own) => plankwalk('check', file, ...own, '--format', 'json'));
  const [loading, proof] = measure(jobs, rounds).map((run) => ({ ...run, seconds: run.processor }));
  row(name, `${proofText(proof)}; ${times(proof.seconds / loading.seconds)} its load`);
}

function realSize() {
  console.log('\nStories of real size');
  for (const style of ['longhand', 'idiomatic']) {
    const fileOf = (name) => here(`../stories/${style}/${name}.yaml`);
    for (const name of ['novel', 'gamebook', 'rooms', 'storylets']) besideItsLoad(`${name}, ${style}`, fileOf(name));
    besideItsLoad(`rooms, ${style}, --winnable`, fileOf('rooms'), ['--winnable']);
  }
  const generated = (options) => written('novel.yaml', yamlOf(novel(options)));
  besideItsLoad('120 decisions', generated({}));
  besideItsLoad('The same, with a dead end', generated({ deadEnd: 0 }));
  besideItsLoad('The same, one point further', generated({ deadEnd: 1 }));
  for (const decisions of [250, 500, 1000])
    besideItsLoad(`${whole(decisions)} decisions`, generated({ decisions, flags: 2 * decisions }), [], 1);
}

function update() {
  const [first, second] = [novel(), withOath(novel())].map((story, index) => written(`v${index}.yaml`, yamlOf(story)));
  const jobs = [[], ['--since', first]].map((flags) => plankwalk('check', second, ...flags, '--format', 'json'));
  const [ordinary, since] = measure(jobs);
  row('120 decisions, --since', `${proofText(since)}; ${times(since.seconds / ordinary.seconds)} the ordinary proof`);
}

function longStories() {
  console.log('\nLong stories');
  const generated = (story) => written('long.yaml', yamlOf(story));
  besideItsLoad('Low Water', here('../../stories/low-water'));
  besideItsLoad('A serial of 40 chapters', generated(serial()));
  for (const planted of ['dead-end', 'soft-lock'])
    besideItsLoad(`The same, with a ${planted}`, generated(serial({ planted })));
  besideItsLoad('200 rooms and 150 things', generated(ring()), [], 1);
  besideItsLoad('The same, with a soft-lock', generated(ring({ hasPit: true })), [], 1);
}

function numbers() {
  console.log('\nStories about numbers');
  const folder = here('../stories/numbers');
  for (const name of readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.yaml'))
    .sort())
    besideItsLoad(name, join(folder, name));
}

function longGame(name, story) {
  const [game] = measure([inTerminal(5050, story)], 1);
  const around = (move) =>
    game.of((frames) => median(frames.slice(move - 25, move + 25).map((at, index) => at - frames[move - 26 + index])));
  row(
    `A move, ${name}`,
    `${around(50).toFixed(1)} ms at 50, ${around(5000).toFixed(1)} ms at 5,000; ${times(around(5000) / around(50))}`,
  );
}

const PARTS = {
  '--start': () => startUp('pirate'),
  '--inkjs': () => {
    const [, middle, large] = [100, 1000, 10_000].map(besideInkjs);
    row('check --static, against 1,000', times(large.seconds / middle.seconds));
  },
  '--real': realSize,
  '--long': longStories,
  '--numbers': numbers,
  '--update': update,
  '--play': () => {
    console.log('\nThe terminal player, with autosave');
    longGame('round 10 scenes', written('loop.yaml', yamlStory(10).replaceAll('goto: finish', 'goto: s0')));
    longGame('through 10,000 scenes', written('long.yaml', yamlStory(10_000)));
  },
  '--editor': async () => {
    const { check, edit, ratio } = await editLatency(cli, folder, ROUNDS);
    row(
      'An edit, 2,000 scenes in ten files',
      `${edit.toFixed(2)} s; ${times(ratio)} the ${check.toFixed(2)} s of check --static`,
    );
  },
};

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Medians of ${ROUNDS} rounds; peak memory.\n`,
  );
  const [, , asked] = process.argv;
  if (asked === undefined) for (const part of Object.values(PARTS)) await part();
  else if (Object.hasOwn(PARTS, asked)) await PARTS[asked]();
  else oneStory(asked);
} finally {
  rmSync(folder, { recursive: true });
}
