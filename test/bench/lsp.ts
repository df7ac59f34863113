import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Editor } from '../support/editor.js';
import { yamlStory } from './story.js';

const [SCENES, FILES, EDITS_A_ROUND] = [2000, 10, 6];
/** The pace of brisk typing. */
const BETWEEN_EDITS_MS = 100;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function writeStory(folder) {
  const [head, ...scenes] = yamlStory(SCENES).split(/^(?= {2}s\d+:)/m);
  const names = Array.from({ length: FILES }, (_, index) => (index === 0 ? 'story.yaml' : `part${index}.yaml`));
  mkdirSync(folder, { recursive: true });
  for (const [index, name] of names.entries()) {
    const own = scenes.slice((index * SCENES) / FILES, ((index + 1) * SCENES) / FILES).join('');
    writeFileSync(join(folder, name), (index === 0 ? `include: [${names.slice(1)}]\n${head}` : 'scenes:\n') + own);
  }
  return names;
}

/** Seconds from sending an edit, which breaks or mends a `goto`, to having the problems that it leads to. */
async function edit(editor, name) {
  const text = editor.textOf(name);
  const isBroken = text.includes('goto: x');
  const started = performance.now();
  editor.type(name, isBroken ? text.replace('goto: x', 'goto: s') : text.replace('goto: s', 'goto: x'));
  const problems = await editor.problems(name);
  if (problems.length !== Number(!isBroken)) throw new Error(`Wrong problems: ${JSON.stringify(problems)}`);
  return (performance.now() - started) / 1000;
}

/** Times edits to a story of 2,000 scenes in ten files beside `check --static`, by turns. Gives medians, in seconds. */
export async function editLatency(cli, scratch, rounds) {
  const folder = join(scratch, 'ten-files');
  const names = writeStory(folder);
  const editor = await new Editor(folder, cli).start();
  const last = editor.textOf(names.at(-1));
  const [checks, edits] = [[], []];
  try {
    for (let round = 0; round < rounds; round++) {
      // While the story is broken, no proof competes with the check.
      editor.type(names.at(-1), 'scenes: [');
      await editor.problems(names.at(-1));
      const started = performance.now();
      if (spawnSync(process.execPath, [cli, 'check', '--static', join(folder, 'story.yaml')]).status !== 0)
        throw new Error('check --static failed.');
      checks.push((performance.now() - started) / 1000);
      editor.type(names.at(-1), last);
      const name = names[round % FILES];
      editor.type(name);
      await editor.problems(name);
      for (let count = 0; count < EDITS_A_ROUND; count++) {
        await pause(BETWEEN_EDITS_MS);
        edits.push(await edit(editor, name));
      }
    }
  } finally {
    await editor.stop();
  }
  return {
    check: median(checks),
    edit: median(edits),
    slowestEdit: Math.max(...edits),
    ratio: median(edits) / median(checks),
  };
}
