import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Effort } from '../../../engine/analysis/portfolio/effort.js';
import { ALL, indexOfLeaf, leaf, NONE } from '../../../engine/analysis/symbolic/diagram-store.js';
import { Diagrams, leafwise } from '../../../engine/analysis/symbolic/diagrams.js';

// Three variables of three cells each: a function is a table of 27 leaves.
const STATES = Array.from({ length: 27 }, (_, state) => [Math.floor(state / 9), Math.floor(state / 3) % 3, state % 3]);
const stateOf = ([a, b, c]) => a * 9 + b * 3 + c;
const diagrams = new Diagrams(new Effort(Number.POSITIVE_INFINITY));

function diagramOf(table, level = 0) {
  if (table.length === 1) return leaf(table[0]);
  const third = table.length / 3;
  return diagrams.ofCells(
    level,
    [0, 1, 2].map((cell) => diagramOf(table.slice(cell * third, (cell + 1) * third), level + 1)),
  );
}

const tables = (leaves) => fc.array(fc.nat(leaves - 1), { minLength: 27, maxLength: 27 });
const holds = (property) => fc.assert(property, { seed: 5, numRuns: 200 });

test('a diagram gives each state its own leaf', () => {
  holds(
    fc.property(tables(4), (table) => {
      const diagram = diagramOf(table);
      expect(STATES.map((cells) => indexOfLeaf(diagrams.leafFor(diagram, (level) => cells[level])))).toEqual(table);
    }),
  );
});

test('choosing, zipping, expanding and restricting give the very diagram of their table', () => {
  const sum = leafwise((a, b) => leaf(indexOfLeaf(a) + indexOfLeaf(b)));
  holds(
    fc.property(tables(2), tables(3), tables(3), fc.nat(2), fc.nat(2), (set, a, b, level, cell) => {
      const [test, yes, no] = [set, a, b].map((table) => diagramOf(table));
      const chosen = diagramOf(set.map((isIn, state) => (isIn ? a : b)[state]));
      expect(diagrams.choose(test, yes, no)).toBe(chosen);
      expect(diagrams.expand(test, (at) => (at === ALL ? yes : no))).toBe(chosen);
      expect(diagrams.zip(yes, no, sum)).toBe(diagramOf(a.map((value, state) => value + b[state])));
      expect(diagrams.restrict(yes, level, cell)).toBe(
        diagramOf(STATES.map((cells) => a[stateOf(cells.with(level, cell))])),
      );
      expect(diagrams.and(test, diagrams.not(test))).toBe(NONE);
    }),
  );
});

test('the states before a write are those whose value lands in the set, whichever variables that value reads', () => {
  const LANDINGS = [
    { any: [[0, 1]] },
    {
      any: [
        [0, 1],
        [2, 3],
      ],
    },
    { any: [], every: [[1, 3]] },
    { any: [[2, 3]], every: [[0, 3]] },
  ];
  const landing = leafwise((at) => LANDINGS[indexOfLeaf(at)]);
  const cellsIn = (spans) => [0, 1, 2].filter((cell) => spans.some(([from, to]) => cell >= from && cell < to));
  holds(
    fc.property(tables(2), tables(4), fc.nat(2), (set, value, level) => {
      const expected = STATES.map((cells, state) => {
        const { any, every } = LANDINGS[value[state]];
        const isIn = (cell) => set[stateOf(cells.with(level, cell))] === 1;
        return Number(cellsIn(any).some(isIn) || (every !== undefined && cellsIn(every).every(isIn)));
      });
      expect(diagrams.before(diagramOf(set), level, diagramOf(value), landing)).toBe(diagramOf(expected));
    }),
  );
});
