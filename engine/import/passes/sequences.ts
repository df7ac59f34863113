// A sequence is lowered with a counter, which is right wherever it stands. Where one text alone steps and reads that
// counter, the format's own `sequence` or `cycle` says the same.
import { appendTo } from '../../base/maps.js';
import { erase, type Node, predecessors } from '../flow/graph.js';
import { apply, type Cell, cellsIn, joined, literal, piecesOf, rewritten, type Term } from '../flow/terms.js';
import { readBy, storesOf } from './cells.js';

function asOwn(piece: Term, counter: Cell): Term | undefined {
  const entries = Array.from({ length: counter.max ?? 0 }, (_, index) =>
    rewritten(piece, (part) => (part.kind === 'cell' && part.cell === counter ? literal(index + 1) : undefined)),
  );
  return entries.length > 1 && entries.every(({ kind }) => kind === 'literal')
    ? apply(counter.steps ?? '', 'text', ...entries)
    : undefined;
}

export function useOwnSequences(nodes: ReadonlySet<Node>): void {
  const [before, readers] = [predecessors(nodes), new Map<Cell, Node[]>()];
  for (const node of nodes) for (const cell of new Set(readBy(node))) if (cell.steps) appendTo(readers, cell, node);
  for (const [counter, [step, another]] of storesOf(nodes)) {
    if (!counter.steps || !step || another) continue;
    let [text] = step.to;
    while (text && (text.kind === 'set' || text.kind === 'pass') && before.get(text)?.length === 1) [text] = text.to;
    if (text?.kind !== 'text' || before.get(text)?.length !== 1) continue;
    if (readers.get(counter)?.some((reader) => reader !== step && reader !== text)) continue;
    const pieces = piecesOf(text.text).map((piece) =>
      cellsIn(piece).includes(counter) ? asOwn(piece, counter) : piece,
    );
    if (!pieces.every((piece) => piece !== undefined)) continue;
    text.text = joined(...pieces);
    erase(step);
  }
}
