import { stringify } from 'yaml';
import { explore } from '../../engine/analysis/check/check.js';
import { oddsOf } from '../../engine/analysis/odds/odds.js';
import { StoryFolder } from '../../engine/files/story-folder.js';
import { brokenRules as rulesBrokenIn } from '../../engine/runtime/step.js';
import { Session } from '../../engine/session/session.js';
import { loadFrom, sourceInMemory } from '../../engine/story/load.js';
import { Transcript } from '../../engine/ui/plain/transcript.js';
import { unpainted } from '../../engine/ui/text/paint.js';
import { problemText } from '../../engine/ui/text/problem-text.js';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { runWalkthrough } from '../../engine/walkthrough/run.js';
import { walkthroughText } from '../../engine/walkthrough/write.js';
import { bundledRegistry } from '../../entries/bundled.js';
import { parseStory, StoryError } from '../../entries/library.js';
import { catalogue } from '../../stories/index.js';

/** YAML text as it is; an object becomes a story, with a title if it lacks one. */
export const yamlOf = (source) =>
  typeof source === 'string' ? source : stringify({ title: 'Test', ...source }, { lineWidth: 0 });

export async function load(source, { files = {}, plugin = undefined } = {}) {
  const registry = bundledRegistry();
  if (plugin) await registry.add(plugin);
  return loadFrom(sourceInMemory('story.yaml', yamlOf(source), files), registry);
}

function playable({ story, problems }) {
  if (!story) throw new Error(problems.map(({ line, message }) => `${line}: ${message}`).join('\n'));
  return story;
}

export const compile = async (source, options = {}) => playable(await load(source, options));

export async function bundled(name) {
  const { path } = catalogue.find((entry) => entry.name === name);
  return playable(await loadFrom(new StoryFolder(`stories/${path}`), bundledRegistry()));
}

export const problemsOf = async (source, options = {}) => (await load(source, options)).problems;
export const codesOf = (problems) => problems.map(({ code }) => code);

export async function check(source, options = {}) {
  const story = await compile(source, options);
  const result = explore(story, { ...options, liveness: options.livenessOf?.(story) });
  const problems = result.findings.map(({ problem }) => problem);
  return { ...result, problems, codes: codesOf(problems) };
}

/** Every problem that `check` finds, from loading or from play, as it prints them. */
export async function reportOn(text) {
  const problems = await parseStory(text).then(
    (story) => story.check().problems,
    (error) => (error instanceof StoryError ? error.problems : Promise.reject(error)),
  );
  return problems.map((problem) => `${problemText(problem, unpainted)}\n`).join('\n');
}

/** Writes a finding's witness as a walkthrough, and plays that. */
export function replayWitness(story, witness) {
  const { walkthrough } = readWalkthrough('witness.test.yaml', walkthroughText(witness, { story: 'story.yaml' }));
  const { play, failure } = runWalkthrough(walkthrough, story, 'replay');
  const { question } = play;
  const brokenRules = question.kind === 'fault' ? [] : rulesBrokenIn(play.world);
  return { failure, question, scene: play.world.scene.name, breaksRule: brokenRules.length > 0 };
}

export async function odds(source, options = {}) {
  const result = oddsOf(await compile(source, options), options);
  return { ...result, ...Object.fromEntries(result.endings) };
}

export const textsOf = (entries) => entries.filter(({ kind, text }) => kind !== 'echo' && text).map(({ text }) => text);

/** Plays the lines, and gives all that was shown. */
export function playLines(story, lines = [], options = {}) {
  const session = new Session(story, { seed: 1, ...options });
  const entries = [...session.start(), ...lines.flatMap((line) => session.submit(String(line)))];
  const transcript = new Transcript((text) => text);
  for (const entry of entries) transcript.add(entry);
  const { question } = session;
  const labels = question.kind === 'choices' ? question.choices.map(({ label }) => label) : [];
  const variables = Object.fromEntries(session.play.variables());
  return { session, entries, texts: textsOf(entries), text: transcript.take(), question, labels, variables };
}

export const play = async (source, lines = [], options = {}) =>
  playLines(await compile(source, options), lines, options);

export const WIN = { ending: 'win' };
export const LOSE = { ending: 'lose' };

/** Text that every output format must escape. */
export const NASTY = '100%, <b>&"a": {0}\\';

/** Meets a dead end once in 72 random plays. */
export const unlucky = {
  vars: { n: 0 },
  scenes: {
    a: {
      choices: [
        { text: NASTY, do: 'n = roll(2, 6)', goto: [{ if: 'n < 12', goto: 'end' }] },
        { text: 'Quit', goto: 'end' },
      ],
    },
    end: WIN,
  },
};
