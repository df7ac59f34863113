import { emitKeypressEvents, type Key as Keypress } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Box, render, Static, Text } from 'ink';
import React, { type ReactNode } from 'react';
import { type Row, widthOf } from './rows.js';

export interface Key {
  /** Such as `up`, `return` or `ctrl-u`; empty for an ordinary character. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
}

export interface Size {
  /** A readable measure that fits the window. */
  readonly width: number;
  /** The rows that the live part may take. More would scroll off, and could not be erased. */
  readonly height: number;
}

/** What a stage shows, and what takes its keys. */
export interface Screen {
  begin?(): void;
  /** Prints whatever it still holds back, as the stage closes. */
  settle?(): void;
  live(size: Size): readonly Row[];
  press(key: Key): void;
}

const MEASURE = 78;
const INK_FLUSH_MILLISECONDS = 20;
const SHOW_CURSOR = '\u001b[?25h';
const HIDE_CURSOR = '\u001b[?25l';

function Rows({ rows, wrap }: { rows: readonly Row[]; wrap: 'wrap' | 'truncate-end' }): ReactNode {
  return rows.map((row, line) => (
    <Text key={line} wrap={wrap}>
      {row.map(({ text, ...look }, place) => (
        <Text key={place} {...look}>
          {text}
        </Text>
      ))}
    </Text>
  ));
}

/** Ink wipes the scrollback when a window shrinks below its last frame, so it is not told the window's height. */
function endlessStdout(): NodeJS.WriteStream {
  return new Proxy(process.stdout, {
    get(stream, key) {
      const value: unknown = key === 'rows' ? Number.MAX_SAFE_INTEGER : Reflect.get(stream, key);
      return typeof value === 'function' ? value.bind(stream) : value;
    },
  });
}

function keyOf(sequence: string | undefined, { name = '', ctrl, meta }: Keypress): Key {
  if (ctrl || meta) return { name: `${ctrl ? 'ctrl' : 'meta'}-${name}`, text: '' };
  const isTyped = sequence !== undefined && !/\p{Cc}/u.test(sequence);
  return isTyped ? { name: '', text: sequence } : { name: name === 'enter' ? 'return' : name, text: '' };
}

/**
 * The terminal: rows left in the scrollback, a live part under them, and keys. Keys are read here one by one
 * rather than through Ink, which hands over a paste as a single input.
 */
export class Stage {
  private log: { id: number; rows: readonly Row[] }[] = [];
  private live: readonly Row[] = [];
  private screen: Screen | undefined;
  private isDrawDue = false;
  private lastSequence: string | undefined;
  private finish: (error?: unknown) => void = () => {};
  private readonly ink = render(null, {
    stdout: endlessStdout(),
    exitOnCtrlC: false,
    patchConsole: false,
    maxFps: 1000,
  });

  get size(): Size {
    const { columns, rows } = process.stdout;
    return { width: Math.max(10, Math.min(MEASURE, (columns || 80) - 1)), height: Math.max(3, (rows || 24) - 1) };
  }

  print(rows: readonly Row[]): void {
    if (rows.length > 0) this.log = [...this.log, { id: this.log.length, rows }];
    this.redraw();
  }

  /** Draws once the keys in hand have all been taken. */
  redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    setImmediate(() => this.screen && this.guarded(() => this.draw()));
  }

  close(): void {
    this.screen = undefined;
    this.finish();
  }

  /** For work started by a key or a timer: whatever it throws, the terminal is restored first. */
  guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.screen = undefined;
      this.finish(error);
    }
  }

  private draw(): void {
    this.isDrawDue = false;
    this.live = this.screen?.live(this.size).slice(-this.size.height) ?? [];
    this.ink.rerender(
      <>
        <Static items={this.log} style={{ width: '100%' }}>
          {({ id, rows }) => (
            <Box key={id} flexDirection="column">
              <Rows rows={rows} wrap="wrap" />
            </Box>
          )}
        </Static>
        <Box flexDirection="column">
          <Rows rows={this.live} wrap="truncate-end" />
        </Box>
      </>,
    );
  }

  private readonly onKeypress = (sequence: string | undefined, keypress: Keypress): void => {
    const isSecondHalfOfCrlf = sequence === '\n' && this.lastSequence === '\r';
    this.lastSequence = sequence;
    const key = keyOf(sequence, keypress);
    if (key.name === 'ctrl-c') this.close();
    else if (key.name === 'ctrl-z') void this.suspend();
    else if (!isSecondHalfOfCrlf) this.guarded(() => this.screen?.press(key));
    this.redraw();
  };

  /** The terminal rewraps long live rows onto more lines than Ink knows it must erase. */
  private readonly onResize = (): void => {
    const { columns } = process.stdout;
    const extra = this.live.reduce((sum, row) => sum + Math.max(0, Math.ceil(widthOf(row) / columns) - 1), 0);
    if (extra > 0) process.stdout.write(`\u001b[${extra}A\u001b[J`);
    this.guarded(() => this.draw());
  };

  private async suspend(): Promise<void> {
    const { screen } = this;
    if (process.platform === 'win32' || !screen) return;
    this.screen = undefined;
    this.draw();
    await setTimeout(INK_FLUSH_MILLISECONDS);
    process.stdin.setRawMode(false);
    process.stdout.write(SHOW_CURSOR);
    // To the whole process group, as the terminal itself would; this returns once the game is brought back.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    process.stdout.write(HIDE_CURSOR);
    this.screen = screen;
    this.draw();
  }

  async run(screen: Screen): Promise<void> {
    const { stdin, stdout } = process;
    const onEnd = (): void => this.close();
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', this.onKeypress).on('end', onEnd).resume();
    stdout.prependListener('resize', this.onResize);
    try {
      await new Promise<void>((resolve, reject) => {
        this.finish = (error) => (error === undefined ? resolve() : reject(error));
        this.screen = screen;
        screen.begin?.();
        if (this.screen) this.draw();
      });
    } finally {
      screen.settle?.();
      this.screen = undefined;
      this.draw();
      stdout.off('resize', this.onResize);
      stdin.off('keypress', this.onKeypress).off('end', onEnd).setRawMode(false).pause();
      this.ink.unmount();
    }
  }
}
