// The guided search, as tasks. All of it finds, and none of it proves.

import { entryAt, lazily } from '../../base/maps.js';
import type { World } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import { Beam, type Sample } from '../guided/beam.js';
import { Climber, type ClimbGoals } from '../guided/climber.js';
import type { NoveltySearch } from '../guided/novelty-search.js';
import type { Guard } from '../guided/objectives.js';
import { hopsTo, type SearchNode } from '../guided/search-node.js';
import { followWalkthroughs } from '../guided/walkthroughs.js';
import type { Lines } from '../moves/lines.js';
import { linesAlong } from '../search/routes.js';
import { WORK_AN_EFFORT } from './effort.js';
import { HEAD_START, type Portfolio } from './portfolio.js';
import { delayed, type Task } from './scheduler.js';

/** What the guided search is after. */
export interface PlayGoals extends ClimbGoals {
  isWanted(): boolean;
  /** A state that is wanted, though its node has been run before. */
  isGoal?(world: World): boolean;
  /** Guards that would shut play into a loop, and a look at a state that has come near to that. */
  readonly traps?:
    | { doors(): readonly Guard[]; examine(world: World, linesTo: () => Lines | undefined): void }
    | undefined;
}

/** Random play stops once it has seen nothing new for this long. */
const [PATIENCE, PATIENCE_A_NODE] = [50_000, 5];
const [THOROUGH, MUCH_MISSING] = [20, 16];
const [LONG_WAIT, WAIT_A_NODE] = [10_000_000, 1000];
const PUZZLE_PATIENCE = 3_000_000;
/** Round by round: how many games the climber gives a guard that comes no nearer, and how wide the beam is. */
const CLIMBS = [24, 100, 400, 1600];
const BEAMS = [12, 32, 96, 256];
const [MOST_GUARDS, MOST_NUMBERS] = [12, 24];

function playingAtRandom({ story, random }: Portfolio, isWanted: () => boolean, share: () => number): Task {
  const run = (): boolean => {
    random.roam(() => share() * (PATIENCE + PATIENCE_A_NODE * story.nodes.length), isWanted);
    return true;
  };
  return { lane: 'play', subject: () => ({ what: 'playing at random' }), isWanted, run };
}

/** Random games, and then the story's walkthroughs. Once little is `missing`, it is cheaper to climb to than to wait for. */
export function roaming(portfolio: Portfolio, isWanted: () => boolean, missing = (): number => MUCH_MISSING): Task {
  const atRandom = playingAtRandom(portfolio, isWanted, () => Math.min(1, (1 + missing()) / MUCH_MISSING));
  const run = (): boolean => {
    atRandom.run();
    if (isWanted()) followWalkthroughs(portfolio.means.walkthroughs?.() ?? [], portfolio.player);
    return true;
  };
  return { ...atRandom, run };
}

function climbing(climber: Climber, { isWanted }: PlayGoals): Task {
  let round = 0;
  const run = (): boolean => {
    climber.run(entryAt(CLIMBS, round));
    return ++round === CLIMBS.length;
  };
  return { lane: 'play', subject: () => ({ what: 'varying the games that came nearest' }), isWanted, run };
}

/** A search over packed states, whose finds the player then plays for real. */
class PackedSearch {
  readonly space: NoveltySearch;
  private readonly offered = new Set<Node>();
  private charged = 0;

  constructor(
    private readonly portfolio: Portfolio,
    private readonly goals: PlayGoals,
  ) {
    this.space = portfolio.novelty({ takesInvalid: true });
  }

  private isNew(node: Node | undefined): boolean {
    const { offered } = this;
    return node !== undefined && !this.portfolio.player.hasSeen(node) && offered.size < offered.add(node).size;
  }

  readonly isNews = ({ choice }: SearchNode, world: World): boolean =>
    this.goals.isGoal?.(world) === true || this.isNew(choice?.next) || this.isNew(world.node);

  /** Charges the work done since this was last called, and gives it. */
  settleUp(): number {
    const effort = (this.space.budget.work - this.charged) / WORK_AN_EFFORT;
    this.charged = this.space.budget.work;
    this.portfolio.effort.charge(effort);
    return effort;
  }

  linesTo(step: SearchNode): Lines | undefined {
    const hops = hopsTo(step);
    this.portfolio.effort.charge(20 * hops.length);
    return linesAlong(hops, this.space);
  }

  play(step: SearchNode): void {
    const lines = this.linesTo(step);
    if (lines) this.portfolio.follow(lines);
  }
}

/** The novelty search, for puzzles: first putting nothing down, and then freely. */
function puzzling(portfolio: Portfolio, goals: PlayGoals): Task {
  const { effort } = portfolio;
  const packed = lazily(() => new PackedSearch(portfolio, goals));
  let idle = 0;
  const hasPatience = (): boolean => {
    idle += packed().settleUp();
    return effort.left > 0 && idle < PUZZLE_PATIENCE && !packed().space.budget.isSpent;
  };
  const explorations = [true, false].map((isTidy) =>
    lazily(() => packed().space.exploring(packed().space.start, { isGoal: packed().isNews, hasPatience, isTidy })),
  );
  const run = (): boolean => {
    const found = entryAt(explorations, 0)()();
    if (typeof found !== 'string') packed().play(found);
    else if (effort.left > 0) explorations.shift();
    else return false;
    idle = 0;
    return explorations.length === 0;
  };
  const isWanted = (): boolean => goals.isWanted() && (goals.isGoal !== undefined || goals.nodes().length > 0);
  // Every new value of a wide number is a novelty.
  const handicap = (): number => (portfolio.hasWideNumbers ? 4 : 1);
  return { lane: 'play', subject: () => ({ what: 'playing toward whatever is new' }), handicap, isWanted, run };
}

/** The beam search, for the guards that compare numbers. */
function beaming(portfolio: Portfolio, climber: Climber, goals: PlayGoals): Task {
  const { story, effort, liveness } = portfolio;
  const isNumber = (slot: number): boolean =>
    story.slots[slot]?.type === 'number' && story.slots[slot].kind !== 'chosen';
  const widths = [...BEAMS];
  let round: { readonly packed: PackedSearch; readonly beam: Beam; readonly samples: Sample[] } | undefined;

  const begin = (width: number): typeof round => {
    const wanted = [...climber.frontier().map(({ guard }) => guard), ...(goals.traps?.doors() ?? [])];
    const guards = wanted.filter(({ slots }) => slots.some(isNumber)).slice(0, MOST_GUARDS);
    if (guards.length === 0) return undefined;
    const slots = [...new Set([...guards.flatMap((guard) => guard.slots), ...liveness.uses.keys()])].filter(isNumber);
    const packed = new PackedSearch(portfolio, goals);
    const query = { guards, slots: slots.slice(0, MOST_NUMBERS), width, isNews: packed.isNews };
    return { packed, beam: new Beam(packed.space, query), samples: [] };
  };

  const run = (): boolean => {
    round ??= begin(entryAt(widths, 0));
    if (!round) return true;
    const { packed, beam, samples } = round;
    while (samples.length === 0 && !beam.isOver) {
      effort.spend(1);
      samples.push(...beam.advance());
      packed.settleUp();
    }
    const [sample] = samples;
    if (sample?.isExtreme) {
      const { codec, mover } = packed.space;
      codec.decode(sample.step.state, mover.world);
      goals.traps?.examine(mover.world, () => packed.linesTo(sample.step));
    } else if (sample) packed.play(sample.step);
    if (samples.shift()) return false;
    round = undefined;
    widths.shift();
    return widths.length === 0;
  };
  const isWanted = (): boolean => goals.isWanted() || (goals.traps?.doors().length ?? 0) > 0;
  const waitsFor = (): number => portfolio.waitForNumbers * (1 + BEAMS.length - widths.length);
  return { lane: 'play', subject: () => ({ what: 'playing toward great and small numbers' }), waitsFor, isWanted, run };
}

/** For what a little random play has missed. */
export function playingTasks(portfolio: Portfolio, goals: PlayGoals): Task[] {
  const climber = new Climber(portfolio.player, portfolio.random, goals);
  const { story, isMap, hasWideNumbers, effort, waitForNumbers, waitForNovelty } = portfolio;
  return [
    delayed(puzzling(portfolio, goals), isMap && !hasWideNumbers ? 0 : effort.spent + HEAD_START + waitForNumbers / 4),
    { ...delayed(climbing(climber, goals), waitForNovelty), handicap: () => (hasWideNumbers ? 2 : 1) },
    beaming(portfolio, climber, goals),
    delayed(
      playingAtRandom(portfolio, goals.isWanted, () => THOROUGH),
      LONG_WAIT + WAIT_A_NODE * story.nodes.length,
    ),
  ];
}
