import { emitKeypressEvents, type Key as Keypress } from 'node:readline';
import { setImmediate as nextTurn, setTimeout } from 'node:timers/promises';
import { Box, render, Static, Text, useCursor } from 'ink';
import React, { type ReactNode } from 'react';
import { type Key, KeyReader } from './keys.js';
import { caretIn, type Row, rowWidth } from './rows.js';

export interface Size {
  /** A readable measure that fits the window. */
  readonly width: number;
  /** The rows that the live part may take. More would scroll off, and could not be erased. */
  readonly height: number;
  /** The window's own width, past which it wraps a row. */
  readonly columns?: number;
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
const MARK_PASTES = '\u001b[?2004h';
const UNMARK_PASTES = '\u001b[?2004l';
/** Keys and signals are heard between draws, so a flood of text is drawn a little at a time. */
const ROWS_A_DRAW = 200;
const STOPPING_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function takeKeys(isTaking: boolean): void {
  process.stdin.setRawMode(isTaking);
  process.stdout.write(isTaking ? MARK_PASTES + HIDE_CURSOR : UNMARK_PASTES + SHOW_CURSOR);
}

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

function Live({ rows }: { rows: readonly Row[] }): ReactNode {
  useCursor().setCursorPosition(caretIn(rows));
  return (
    <Box flexDirection="column">
      <Rows rows={rows} wrap="truncate-end" />
    </Box>
  );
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

/**
 * The terminal: rows left in the scrollback, a live part under them, and keys. Keys are read here one by one
 * rather than through Ink, which hands over a paste as a single input.
 */
export class Stage {
  private log: { id: number; rows: readonly Row[] }[] = [];
  private unprinted: Row[] = [];
  private live: readonly Row[] = [];
  private screen: Screen | undefined;
  private isDrawDue = false;
  private isInterrupted = false;
  private signal: NodeJS.Signals | undefined;
  private readonly keys = new KeyReader();
  private finish: (error?: unknown) => void = () => {};
  private readonly ink = render(null, {
    stdout: endlessStdout(),
    exitOnCtrlC: false,
    patchConsole: false,
    maxFps: 1000,
  });

  get size(): Size {
    const { columns, rows } = process.stdout;
    const width = Math.max(10, Math.min(MEASURE, (columns || 80) - 1));
    return { width, height: Math.max(3, (rows || 24) - 1), columns: columns || 80 };
  }

  print(rows: readonly Row[]): void {
    this.unprinted = this.unprinted.concat(rows);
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
    const printed = this.unprinted.splice(0, ROWS_A_DRAW);
    if (printed.length > 0) this.log = [...this.log, { id: this.log.length, rows: printed }];
    const isBehind = this.unprinted.length > 0;
    if (isBehind) this.redraw();
    this.live = (!isBehind && this.screen?.live(this.size).slice(-this.size.height)) || [];
    this.ink.rerender(
      <>
        <Static items={this.log} style={{ width: '100%' }}>
          {({ id, rows }) => (
            <Box key={id} flexDirection="column">
              <Rows rows={rows} wrap="wrap" />
            </Box>
          )}
        </Static>
        <Live rows={this.live} />
      </>,
    );
  }

  private readonly onKeypress = (sequence: string | undefined, keypress: Keypress): void => {
    const key = this.keys.read(sequence, keypress);
    if (!key) return;
    if (key.name === 'ctrl-c') this.interrupt();
    else if (key.name === 'ctrl-z') void this.suspend();
    else this.guarded(() => this.screen?.press(key));
    this.redraw();
  };

  private interrupt(): void {
    this.isInterrupted = true;
    this.close();
  }

  /** The signal is raised again once the terminal is restored, so that the shell learns of it. */
  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.signal = signal;
    this.interrupt();
  };

  /** The terminal rewraps long live rows onto more lines than Ink knows it must erase. */
  private readonly onResize = (): void => {
    const { columns } = process.stdout;
    const caret = caretIn(this.live);
    const extraIn = (rows: readonly Row[]): number =>
      rows.reduce((sum, row) => sum + Math.max(0, Math.ceil(rowWidth(row) / columns) - 1), 0);
    const above = extraIn(this.live.slice(0, caret?.y)) + Math.floor((caret?.x ?? 0) / columns);
    if (extraIn(this.live) > 0) process.stdout.write(`${above > 0 ? `\u001b[${above}A` : ''}\u001b[J`);
    this.guarded(() => this.draw());
    // Ink draws next, and forgets the cursor.
    this.redraw();
  };

  private async suspend(): Promise<void> {
    const { screen } = this;
    if (process.platform === 'win32' || !screen) return;
    this.screen = undefined;
    this.draw();
    await setTimeout(INK_FLUSH_MILLISECONDS);
    takeKeys(false);
    // To the whole process group, as the terminal itself would; this returns once the game is brought back.
    process.kill(0, 'SIGTSTP');
    takeKeys(true);
    this.screen = screen;
    this.draw();
  }

  async run(screen: Screen): Promise<void> {
    const { stdin, stdout } = process;
    const onEnd = (): void => this.close();
    emitKeypressEvents(stdin);
    takeKeys(true);
    for (const signal of STOPPING_SIGNALS) process.on(signal, this.onSignal);
    stdin.on('keypress', this.onKeypress).on('end', onEnd).resume();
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
      do {
        this.draw();
        await nextTurn();
      } while (this.unprinted.length > 0 && !this.isInterrupted);
      stdout.off('resize', this.onResize);
      stdin.off('keypress', this.onKeypress).off('end', onEnd).pause();
      takeKeys(false);
      this.ink.unmount();
      for (const signal of STOPPING_SIGNALS) process.off(signal, this.onSignal);
      if (this.signal) process.kill(process.pid, this.signal);
    }
  }
}
