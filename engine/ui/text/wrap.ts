import wrapAnsi from 'wrap-ansi';

/** The library takes quadratic time over a long word, so it is given this much at a time. */
const STRETCH = 1000;

/** One line of text as the rows that it fills. */
export function wrapLine(line: string, width: number, { trim = true } = {}): string[] {
  if (line.length <= width && /^[ -~]*$/.test(line)) return [trim ? line.trim() : line];
  const rows: string[] = [];
  const whole = line.normalize();
  for (let from = 0; ; ) {
    const stretch = whole.slice(from, from + STRETCH);
    const wrapped = wrapAnsi(stretch, width, { hard: true, trim }).split('\n');
    if (from + STRETCH >= whole.length) return rows.concat(wrapped);
    // The last row may be cut short, so it is wrapped again with what follows.
    const last = wrapped.at(-1) ?? '';
    const taken = last === '' ? 0 : Math.max(0, stretch.lastIndexOf(last));
    rows.push(...(taken > 0 ? wrapped.slice(0, -1) : wrapped));
    from += taken || STRETCH;
  }
}
