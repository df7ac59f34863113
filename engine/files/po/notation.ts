import type { Notation } from '../../base/source.js';

/** A text is a run of quoted strings, in which each escape stands for one character. */
export const PO: Notation = {
  locate({ at: { file, start, end } }, from, to) {
    const spans = [...file.text.slice(start, end).matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].flatMap(
      ({ 1: inner = '', index }) =>
        [...inner.matchAll(/\\.|./gs)].map((one) => ({ offset: start + index + 1 + one.index, length: one[0].length })),
    );
    const [first, last] = [spans[from], spans[Math.min(to, spans.length) - 1]];
    return { file, start: first?.offset ?? end - 1, end: last ? last.offset + last.length : end };
  },
};
