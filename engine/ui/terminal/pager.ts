import { BLANK, type Row, rowWidth } from './rows.js';
import type { Size } from './stage.js';

/** Something to read. It is laid out when its turn comes, since the window may have changed by then. */
export interface Block {
  rowsAt(width: number): readonly Row[];
  /** The player has just typed it, so it may scroll away. */
  readonly isKnown?: boolean;
  /** The label of a break, at which reading pauses. */
  readonly pause?: string | undefined;
}

const lettersIn = (row: Row): number => row.reduce((sum, { text }) => sum + text.replace(/\s/g, '').length, 0);

/** The rows without their first so many letters. */
function after(letters: number, rows: readonly Row[]): Row[] {
  let left = letters;
  return rows.flatMap((row) => {
    if (left === 0) return [row];
    const rest = row.map((piece) => {
      const [read = ''] = new RegExp(`^(?:\\s*\\S){0,${left}}`).exec(piece.text) ?? [];
      left -= lettersIn([{ text: read }]);
      return { ...piece, text: read ? piece.text.slice(read.length).trimStart() : piece.text };
    });
    return lettersIn(rest) > 0 ? [rest] : [];
  });
}

/** Hands out text a window at a time, so that nothing scrolls away before the player has pressed a key. */
export class Pager {
  /** The lines that have been printed since the last key. */
  unread = 0;
  private blocks: Block[] = [];
  /** What is left of the first block, and how many of its letters are gone. */
  private begun: { width: number; rows: Row[]; letters: number } | undefined;

  get isEmpty(): boolean {
    return this.blocks.length === 0;
  }

  /** The label of the break that it has stopped at, if it has. */
  get label(): string | undefined {
    return this.blocks[0]?.pause;
  }

  add(blocks: readonly Block[]): void {
    this.blocks = this.blocks.concat(blocks);
  }

  /** The rows that fit above a line for the prompt. */
  take({ width, height, columns = width + 1 }: Size): Row[] {
    const taken: Row[] = [];
    for (let block = this.blocks[0]; block; block = this.blocks[0]) {
      if (block.pause !== undefined && this.unread > 0 && Number.isFinite(height)) break;
      const letters = this.begun?.letters ?? 0;
      if (this.begun?.width !== width)
        this.begun = { width, letters, rows: after(letters, block.rowsAt(width)).reverse() };
      const { begun } = this;
      for (let row = begun.rows.at(-1); row; row = begun.rows.at(-1)) {
        const isFree = this.unread === 0 && (block.isKnown || row === BLANK);
        const lines = isFree ? 0 : Math.max(1, Math.ceil(rowWidth(row) / columns));
        if (this.unread > 0 && this.unread + lines >= height) return taken;
        this.unread += lines;
        begun.letters += lettersIn(row);
        taken.push(row);
        begun.rows.pop();
      }
      this.blocks.shift();
      this.begun = undefined;
    }
    return taken;
  }
}
