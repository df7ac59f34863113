// npm run bench [-- STORY]: Plankwalk beside inkjs, or the timings of one story. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { inkStory, yamlStory } from './story.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const here = (name) => join(import.meta.dirname, name);
const cli = here('../../dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'plankwalk-bench-'));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function once({ args, input = '', env = {} }) {
  const started = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['-r', here('peak-memory.cjs'), ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    timeout: 600_000,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    env: { ...process.env, TERM: 'xterm', XDG_DATA_HOME: folder, ...env },
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(output[3]), stdout };
}

/** Runs the jobs in turn, round after round, so that a slow spell of the machine falls on all alike. */
function measure(jobs, rounds = ROUNDS) {
  const runs = Array.from({ length: rounds }, () => jobs.map(once));
  return jobs.map((_, index) => {
    const own = runs.map((round) => round[index]);
    const of = (pick) => median(own.map((run) => pick(JSON.parse(run.stdout))));
    return {
      seconds: median(own.map((run) => run.seconds)),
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
  const [node, piped, drawn] = measure(jobs, ROUNDS * 3);
  row('node -e 0', cost(node));
  row('Piped play, two moves', `${cost(piped)}; ${times(piped.seconds / node.seconds)} node`);
  row('First Ink frame', `${cost(drawn)}; ${times(drawn.seconds / node.seconds)} node`);
}

function proofText(loading, proof) {
  const states = proof.of(({ stories }) => stories[0].states);
  const exhaustive = proof.of(({ stories }) => stories[0].exhaustive);
  return `${cost(proof)}; ${whole(states)} states, ${exhaustive ? 'exhaustive' : 'INCOMPLETE'}${
    states > 1e5 ? `, ${whole(states / (proof.seconds - loading.seconds))} a second` : ''
  }`;
}

function oneStory(story) {
  startUp(story);
  const jobs = [['check', '--static'], ['check'], ['odds'], ['odds', '--runs', '5000']];
  const [loading, proof, odds, simulated] = measure(jobs.map((args) => plankwalk(...args, story, '--format', 'json')));
  row('check --static', cost(loading));
  row('check', proofText(loading, proof));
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
  row('Full proof', `${proofText(loading, proof)}; ${times(proof.seconds / compile)} inkjs`);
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
  return { yaml, loading };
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

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Medians of ${ROUNDS} rounds; peak memory.\n`,
  );
  if (process.argv[2]) oneStory(process.argv[2]);
  else {
    startUp('pirate');
    const [, middle, large] = [100, 1000, 10_000].map(besideInkjs);
    row('check --static, against 1,000', times(large.loading.seconds / middle.loading.seconds));
    console.log('\nThe terminal player, with autosave');
    longGame('round 10 scenes', written('loop.yaml', yamlStory(10).replaceAll('goto: finish', 'goto: s0')));
    longGame('through 10,000 scenes', large.yaml);
  }
} finally {
  rmSync(folder, { recursive: true });
}
