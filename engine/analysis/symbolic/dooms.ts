import { entryAt } from '../../base/maps.js';
import { locationKey } from '../../base/source.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import { asks } from '../moves/mover.js';
import { type Aim, excusesFor } from '../proof/aim.js';
import { type Doom, doomOf } from '../proof/doom.js';
import type { Ledger } from '../proof/ledger.js';
import type { Refill } from '../proof/refills.js';
import { confirm, goesOn } from '../proof/witness.js';
import { shiftOf } from '../reduce/reads.js';
import type { Abstraction } from './abstraction.js';
import { Approach } from './approach.js';
import { BackwardSet } from './backward-set.js';
import type { SymbolicContext } from './context.js';
import { Coreachability, hopeFor } from './coreachability.js';
import { descend, type Refinement } from './descent.js';
import { ALL, type Diagram, indexOfLeaf, leaf, NONE } from './diagram-store.js';
import { type Landing, leafwise } from './diagrams.js';
import { judgeBy } from './outlook.js';
import type { Mode, Preimage } from './preimage.js';
import { Refiner } from './refinement.js';
import { Simulator } from './simulator.js';

const MOST_CAUSES = 12;
/** With no more live slots than this, it is quicker to look at them all than to learn them one by one. */
const FEW_SLOTS = 60;

type Excuses = Pick<Aim, 'excusing' | 'refills'>;

const IN_THAT_CELL = leafwise((cell: Diagram): Landing => ({ any: [[indexOfLeaf(cell), indexOfLeaf(cell) + 1]] }));

/** A real game that ends with a suspect move. `from` is the length of its trail at the question before, if there was one. */
interface Suspect {
  readonly simulator: Simulator;
  readonly from: number | undefined;
  readonly earlier: ReadonlyMap<Slot, Cell>;
}

/** The doomed states at each question, and the states from which a move may lead to them. */
interface Dooms {
  readonly doomed: ReadonlyMap<Point, Diagram>;
  readonly move: BackwardSet;
}

/** Looks, with one abstraction, for a move that puts the aim out of reach. */
class Round {
  readonly hope: Coreachability;
  private readonly abstraction: Abstraction;

  constructor(
    private readonly preimage: Preimage,
    private readonly aim: Aim,
    private readonly isBlamed: (node: Node) => boolean,
  ) {
    this.abstraction = preimage.abstraction;
    this.hope = new Coreachability(preimage, hopeFor(aim, this.abstraction.context));
  }

  /** A minigame is part of a move. */
  private isQuestion(point: Point): boolean {
    const { kind } = point.node;
    return (kind === 'menu' || kind === 'input') && this.abstraction.context.facts.stateAt(point) !== undefined;
  }

  /** The set, speaking of a slot's value before the move where it spoke of its present one; or the other way about. */
  private shifted(set: Diagram, slot: Slot, toEarlier: boolean): Diagram {
    const cells = this.abstraction.cellsOf(slot.index);
    if (!cells) return set;
    const { diagrams } = this.abstraction;
    const [from, to] = toEarlier ? [cells.level, cells.level + 1] : [cells.level + 1, cells.level];
    return diagrams.before(
      set,
      from,
      diagrams.ofCells(
        to,
        cells.parts.map((_, cell) => leaf(cell)),
      ),
      IN_THAT_CELL,
    );
  }

  /** The states that a refill would put in the set. */
  private refilled(set: Diagram, [slot, value]: Refill): Diagram {
    const cells = this.abstraction.cellsOf(slot.index);
    return cells ? this.abstraction.diagrams.restrict(set, cells.level, cells.cellOf(value)) : set;
  }

  /** The questions outside a set of hope, where no variable that excuses would have kept them in. */
  private doomedQuestions(hope: BackwardSet, { excusing, refills }: Excuses): Map<Point, Diagram> {
    const { diagrams, context } = this.abstraction;
    const doomed = new Map<Point, Diagram>();
    for (const point of context.points.all) {
      if (!this.isQuestion(point) || this.isBlamed(point.node)) continue;
      const hopeful = hope.setAt(point);
      const spared = excusing.reduce(
        (any, slots) =>
          diagrams.or(
            any,
            slots.reduce((set, slot) => this.shifted(set, slot, true), hopeful),
          ),
        refills.reduce((any, refill) => diagrams.or(any, this.refilled(hopeful, refill)), hopeful),
      );
      if (spared === ALL) continue;
      const states = this.abstraction.at(
        point,
        diagrams.choose(spared, NONE, this.preimage.transferAt(point).waits.may),
      );
      if (states !== NONE) doomed.set(point, states);
    }
    return doomed;
  }

  private questionsBefore(move: BackwardSet): Map<Point, Diagram> {
    const { preimage, abstraction } = this;
    const { diagrams } = abstraction;
    const sources = new Map<Point, Diagram>();
    for (const point of abstraction.context.points.all) {
      if (!this.isQuestion(point) || this.isBlamed(point.node)) continue;
      const moving = preimage.from(point, move.setAt, { mode: 'may', answers: 'all' });
      if (moving === NONE) continue;
      const asked = diagrams.and(preimage.transferAt(point).waits.may, this.hope.set('may').setAt(point));
      const states = diagrams.and(
        this.aim.excusing.flat().reduce((set, slot) => this.shifted(set, slot, false), moving),
        asked,
      );
      if (states !== NONE) sources.set(point, states);
    }
    return sources;
  }

  /** A move to a question that is outside the `may` set, and so is doomed; or outside the `must` set, and so may be. */
  suspect(outside: Mode): Suspect | 'none' | Refinement {
    const { preimage, abstraction, aim } = this;
    const isBarred = ({ node }: Point): boolean => node.kind === 'may-doom' || this.isBlamed(node);
    const doomsDespite = (excuses: Excuses): Dooms => {
      const doomed = this.doomedQuestions(this.hope.set(outside), excuses);
      return { doomed, move: new BackwardSet(preimage, doomed, { mode: 'may', answers: 'none', isBarred }).settle() };
    };

    let found: Suspect | undefined;
    const tryMove = ({ doomed, move }: Dooms, simulator: Simulator, from: number | undefined): true | Refinement => {
      const { world } = simulator;
      const earlier = new Map(aim.excusing.flat().map((slot) => [slot, world.cell(slot)]));
      const isDone = (): boolean =>
        abstraction.includes(doomed.get(simulator.point) ?? NONE, world, earlier) && asks(simulator.mover.survey());
      const result = descend(simulator, move, { isDone, earlier, answersFirst: from !== undefined });
      if (result === true) found = { simulator, from, earlier };
      return result;
    };
    const opening = new Simulator(abstraction.context);
    const opensTo = ({ move }: Dooms): boolean => move.holds(opening.point, opening.world);
    // Excuses are costly to work out, and the opening seldom needs any. Refills excuse every move but that.
    const bare = doomsDespite({ excusing: [], refills: [] });
    const first = opensTo(bare) && doomsDespite({ ...aim, refills: [] });
    if (first && opensTo(first)) {
      const result = tryMove(first, opening, undefined);
      return found ?? (result === true ? 'none' : result);
    }
    const later = aim.excusing.length + aim.refills.length > 0 ? doomsDespite(aim) : bare;
    if (later.doomed.size === 0) return 'none';
    const sources = this.questionsBefore(later.move);
    const approach = new Approach(preimage, sources, 'may');
    const simulator = approach.begin();
    if (!simulator) return 'none';
    const isDone = (): boolean | Refinement =>
      abstraction.includes(sources.get(simulator.point) ?? NONE, simulator.world) &&
      asks(simulator.mover.survey()) &&
      tryMove(later, simulator, simulator.trail.length);
    const result = descend(simulator, approach.set, { isDone });
    return found ?? (result === true ? 'none' : result);
  }

  /** Nothing, if the move really dooms; else what it would take to tell. */
  doubtAbout({ simulator, from, earlier }: Suspect): Refinement | undefined {
    const end = simulator.trail.length;
    const before = (slot: Slot): Cell => earlier.get(slot) ?? simulator.world.cell(slot);
    for (const cells of [[], ...excusesFor(this.aim, before, from === undefined)]) {
      for (const [slot, cell] of cells) simulator.suppose(slot, cell);
      const verdict = this.hope.doubt(simulator);
      simulator.backTo(end);
      if (verdict !== 'lost') return verdict;
    }
    return undefined;
  }
}

/** Settles whether the win can be lost. It keeps what it has learnt and found, so that it can be run again with more effort. */
export class DoomSearch {
  readonly refiner: Refiner<Round>;
  private readonly blamed = new Set<Node>();
  private causes = 0;

  /** The context's facts must hold of the states that `may_doom` supposes. */
  constructor(
    private readonly aim: Aim,
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
  ) {
    this.refiner = new Refiner(context, (preimage) => new Round(preimage, aim, (node) => this.blamed.has(node)));
  }

  /**
   * True if no move dooms, but for those that are reported. The proof is the look outside the `must` set: every doomed
   * question lies there, so if no move can lead there, none dooms. The look outside `may` only finds dooms sooner.
   */
  run(): boolean {
    const { precision } = this.refiner;
    for (;;) {
      const round = this.refiner.attempt;
      const refinement =
        this.look(round, precision.size > 0 ? 'may' : 'must') ??
        (precision.size > 0 ? this.look(round, 'must') : undefined);
      if (!refinement) return true;
      if (!this.widen(refinement)) return false;
    }
  }

  private widen(refinement: Refinement): boolean {
    const { context, refiner } = this;
    const { precision } = refiner;
    const live = [...context.liveness.uses.keys()].map((slot) => entryAt(context.story.slots, slot));
    const hidden = live.filter((slot) => !precision.has(slot));
    const isFine = [...refinement.values()].includes('fine');
    return refiner.refine(
      isFine && hidden.length > 0 && live.length <= FEW_SLOTS
        ? new Map(hidden.map((slot) => [slot, 'coarse']))
        : refinement,
    );
  }

  /** Reports what it finds until nothing is left, or until it needs a better abstraction. */
  private look(round: Round, outside: Mode): Refinement | undefined {
    while (this.causes < MOST_CAUSES) {
      const suspect = round.suspect(outside);
      if (suspect === 'none') return undefined;
      if (suspect instanceof Map) return suspect;
      const doubt = round.doubtAbout(suspect);
      if (doubt) return doubt;
      const { simulator, from } = suspect;
      const lines = simulator.lines();
      simulator.backTo(from ?? 0);
      const before = from === undefined ? 'alive' : round.hope.test(simulator);
      // A move is unwinnable only if the win was still there to lose.
      if (before instanceof Map) return before;
      const played = lines && confirm(this.context.story, lines, goesOn);
      if (!played) break;
      this.blame(doomOf(this.context.story, played.script, this.aim, judgeBy(round.hope, this.aim)));
      if (from === undefined) break;
    }
    return new Map();
  }

  private blame(doom: Doom): void {
    const { gauge, node: culprit } = doom;
    this.causes++;
    this.ledger.add(doom);
    for (const node of this.context.story.nodes) {
      const isAlike = node.kind === culprit.kind && locationKey(node.at) === locationKey(culprit.at);
      if (isAlike || (node.kind === 'assign' && node.slot === gauge && shiftOf(node))) this.blamed.add(node);
    }
  }
}
