// Redraws the README's pictures by running the built command in tmux.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { screenSvg } from './screen-svg.js';

const LONG_ENOUGH_TO_DRAW = 2000;
const cli = resolve('dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'plankwalk-pictures-'));
const env = { ...process.env, LANG: 'C.UTF-8', XDG_DATA_HOME: folder, NO_COLOR: undefined };

const tmux = (...args: string[]): string =>
  execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...args], { encoding: 'utf8', env });

async function picture(name: string, columns: number, command: string, answers: readonly string[] = []): Promise<void> {
  const line = `'${process.execPath}' '${cli}' ${command}; sleep 60`;
  tmux('new-session', '-d', '-s', name, '-c', folder, '-x', String(columns), '-y', '50', line);
  await setTimeout(LONG_ENOUGH_TO_DRAW);
  for (const answer of answers) {
    tmux('send-keys', '-t', name, answer, 'Enter');
    await setTimeout(LONG_ENOUGH_TO_DRAW);
  }
  writeFileSync(`docs/images/${name}.svg`, await screenSvg(tmux('capture-pane', '-t', name, '-p', '-e'), columns));
}

const [stranded = '', mended = ''] = readFileSync('docs/tutorial.md', 'utf8').match(/(?<=```yaml\n)[^`]+/g) ?? [];
try {
  writeFileSync(join(folder, 'story.yaml'), stranded);
  await picture('player', 80, 'play pirate');
  await picture('minigame', 80, 'play pigs-match --seed 4', ['roll', 'roll']);
  await picture('check', 104, 'check story.yaml');
  writeFileSync(join(folder, 'story.yaml'), mended);
  execFileSync(process.execPath, [cli, 'map', 'story.yaml', '--out', resolve('docs/images/map.svg')], { cwd: folder });
} finally {
  tmux('kill-server');
  rmSync(folder, { recursive: true });
}
