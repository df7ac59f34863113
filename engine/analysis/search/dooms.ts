import { entryAt } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { type Cell, cellOf } from '../../runtime/world.js';
import { markAncestors } from '../graph/digraph.js';
import { type Supposition, suppose } from '../moves/supposing.js';
import { type Aim, excusesFor } from '../proof/aim.js';
import { doomOf } from '../proof/doom.js';
import type { Ledger } from '../proof/ledger.js';
import { goesOn } from '../proof/witness.js';
import type { Routes } from './routes.js';
import { ASKS, IS_GAME, type Search } from './search.js';
import type { Hop } from './shortest-paths.js';
import { type Hopes, hopesOf } from './traps.js';
import { WhatIf } from './what-if.js';

// Once the claim is refuted, these limit the looking for further causes.
const MOST_MOVES_EXAMINED = 200_000;
const MOST_MOVES_EXPLAINED = 300;

const START = -1;

/** How a move got to a state: its last hop, and the one before that. */
interface Trail {
  readonly hop: Hop;
  readonly before: Trail | undefined;
}

const hopsOf = (trail: Trail | undefined): Hop[] => {
  const hops: Hop[] = [];
  for (let last = trail; last; last = last.before) hops.push(last.hop);
  return hops.reverse();
};

/** Finds the moves that lead from a question with hope to one without, nearest first, and reports each cause. */
class DoomFinder {
  private readonly whatIf: WhatIf;
  private readonly seen = new Set<string | number>();
  private readonly kindsExplained = new Set<string>();
  private readonly gauges: Slot[] = [];
  private examined = 0;
  /** False once some move that dooms was neither excused nor reported. */
  isThorough = true;

  constructor(
    private readonly search: Search,
    private readonly aim: Aim,
    private readonly hopes: Hopes,
    private readonly routes: Routes,
    private readonly ledger: Ledger,
  ) {
    this.whatIf = new WhatIf(search, aim, hopes);
  }

  private isQuestion(state: number): boolean {
    const traits = this.search.traitsOf(state);
    return (traits & ASKS) !== 0 && (this.aim.claim === 'finishable' || !(traits & IS_GAME));
  }

  findAll(): void {
    const { search, hopes } = this;
    const { graph } = search;
    const leadsToDoom = new Uint8Array(search.size);
    for (const state of search.statesWhere((state) => !hopes.maybe[state] && this.isQuestion(state)))
      leadsToDoom[state] = 1;
    if (!leadsToDoom.includes(1)) return;
    markAncestors(graph, leadsToDoom, (state) => (this.isQuestion(state) ? 0 : graph.endEdge(state)));
    // A soft lock is real wherever the move began; a move is unwinnable only if the win was still there to lose.
    const hope = this.aim.claim === 'finishable' ? hopes.maybe : hopes.surely;
    const isSource = (state: number): boolean =>
      hope[state] === 1 && this.isQuestion(state) && graph.targetsOf(state).some((target) => leadsToDoom[target]);
    const { paths } = this.routes;
    for (const source of [
      START,
      ...search.statesWhere(isSource).sort((a, b) => paths.answersTo(a) - paths.answersTo(b)),
    ]) {
      const isEnough = this.examined > MOST_MOVES_EXAMINED || this.kindsExplained.size > MOST_MOVES_EXPLAINED;
      if (isEnough && this.ledger.verdictOn(this.aim.claim) === 'refuted') return;
      this.followMovesFrom(source, leadsToDoom);
    }
  }

  /** The cells that matter in a state, by slot. */
  private cellsIn(state: number): Map<number, Cell> {
    const { codec, mover, story } = this.search;
    if (state === START) return new Map(this.aim.excusing.flat().map((slot) => [slot.index, cellOf(slot.start)]));
    const { flags, numbers, texts } = codec.decode(state, mover.world);
    const slots = [...flags, ...numbers, ...texts, ...this.aim.excusing.flat().map(({ index }) => index)];
    return new Map(slots.map((slot) => [slot, mover.world.cell(entryAt(story.slots, slot))]));
  }

  private followMovesFrom(source: number, leadsToDoom: Uint8Array): void {
    const { search, aim, seen } = this;
    const before = this.cellsIn(source);
    const excuses = aim.excusing
      .flat()
      .map(({ index }) => before.get(index))
      .join('\n');
    const pending: [state: number, trail: Trail | undefined][] = [[source === START ? 0 : source, undefined]];
    for (const [state, trail] of pending) {
      if (this.isQuestion(state) && (trail || source === START)) {
        if (leadsToDoom[state]) this.examine(source, before, state, trail);
        continue;
      }
      for (const [move, target] of search.graph.targetsOf(state).entries()) {
        if (!leadsToDoom[target] || (aim.claim === 'winnable' && search.isExcused(state, move))) continue;
        // What follows a state is the same whichever question the move began at, but for what would excuse it.
        const key = excuses === '' ? target : `${target} ${excuses}`;
        if (!this.isQuestion(target) && seen.size === seen.add(key).size) continue;
        pending.push([target, { hop: { state, move, target }, before: trail }]);
      }
    }
  }

  /** Whether a state would be doomed under each of these suppositions. */
  private isDoomedWithEach(state: number, suppositions: readonly Supposition[]): boolean | undefined {
    const { codec, mover } = this.search;
    let isKnown = true;
    for (const cells of suppositions) {
      if (cells.length === 0) continue;
      codec.decode(state, mover.world);
      suppose(mover.world, cells);
      const isDoomed = this.whatIf.isDoomed(mover.world);
      if (isDoomed === false) return false;
      isKnown &&= isDoomed === true;
    }
    return isKnown || undefined;
  }

  private examine(source: number, before: ReadonlyMap<number, Cell>, doomed: number, trail: Trail | undefined): void {
    const { search, aim } = this;
    this.examined++;
    // A move is passed over if a variable excuses it, or if it is down to a gauge that is reported already.
    const cellBefore = ({ index, start }: Slot): Cell => before.get(index) ?? cellOf(start);
    const isUnexcused = this.isDoomedWithEach(doomed, excusesFor(aim, cellBefore, source === START));
    const reported = this.gauges.map((gauge): Supposition => [...before].filter(([index]) => index === gauge.index));
    if (isUnexcused === false || this.isDoomedWithEach(doomed, reported) === false) return;
    if (isUnexcused === undefined) {
      this.isThorough = false;
      return;
    }
    // Moves between the same two questions that change the same slots would be explained alike.
    const changed = [...this.cellsIn(doomed)].flatMap(([slot, cell]) => (before.get(slot) === cell ? [] : slot));
    const kind = `${[source, doomed].map((state) => state !== START && search.codec.layoutAt(state).node.id)} ${changed} ${trail?.hop.move}`;
    if (this.kindsExplained.size === this.kindsExplained.add(kind).size) return;
    const terms = { onward: hopsOf(trail), toQuestion: true, isRight: goesOn };
    const played = this.routes.toNearest([source === START ? 0 : source], terms);
    if (!played) {
      this.isThorough = false;
      return;
    }
    const doom = doomOf(search.story, played.script, aim, this.whatIf.isDoomed);
    if (doom.gauge && !this.gauges.includes(doom.gauge)) this.gauges.push(doom.gauge);
    this.ledger.add(doom);
  }
}

/** Reports the causes of doom among the states searched. False if some move could not be judged or played. */
export function findDooms(search: Search, aim: Aim, canStop: Uint8Array, routes: Routes, ledger: Ledger): boolean {
  const finder = new DoomFinder(search, aim, hopesOf(search, aim, canStop), routes, ledger);
  finder.findAll();
  return finder.isThorough;
}
