import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI } from '../support/command.js';

/** A shell in a tmux server of its own, where `plankwalk` is the built command. */
export function terminal({ folder, env }, { columns = 80, rows = 24, cli = CLI } = {}) {
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-L', basename(folder), ...args], {
      encoding: 'utf8',
      env: { ...env, LANG: 'C.UTF-8', NO_COLOR: '', FORCE_COLOR: undefined, PS1: '$ ', HISTFILE: '/dev/null' },
    });
  const sized = (width, height) => ['-x', String(width), '-y', String(height)];
  tmux('set', '-g', 'status', 'off', ';', 'new-session', '-d', ...sized(columns, rows), '-c', folder, 'bash --norc');
  onTestFinished(() => tmux('kill-server'));
  const keys = (...names) => tmux('send-keys', ...names);
  const type = (text) => tmux('send-keys', '-l', text);
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags).trimEnd();
  type(`plankwalk() { '${process.execPath}' '${cli}' "$@"; }; clear\r`);
  return {
    keys,
    type,
    /** tmux tells the program later, so wait for it to redraw before pressing a key. */
    resize: (width, height) => tmux('resize-window', ...sized(width, height)),
    paste(text) {
      writeFileSync(join(folder, 'pasted.txt'), text);
      tmux('load-buffer', join(folder, 'pasted.txt'), ';', 'paste-buffer', '-p');
    },
    screen,
    history: () => screen('-J', '-S', '-'),
    shows: (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 20_000 }),
    cursor: () => tmux('display', '-p', '#{cursor_x} #{cursor_y}').trim().split(' ').map(Number),
    hasCursor: () => tmux('display', '-p', '#{cursor_flag}').trim() === '1',
  };
}
