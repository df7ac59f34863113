import type { ProblemCode } from '../../base/problem.js';
import { type Location, rangeOf } from '../../base/source.js';
import type { CompiledStory, Node, Scene } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import { reachableFrom } from '../reduce/flow.js';
import { type Claim, type Claims, REFUTED_BY, type Verdict } from './claims.js';
import { type Finding, problemKey, witnessed } from './finding.js';
import { firstMissed, standingOf, type Target, type TextTarget, targetsOf } from './targets.js';
import type { Stretch } from './texts.js';
import type { Replay } from './witness.js';

/** Why a prover fell short, and what the author can do about it. */
export interface Doubt {
  readonly at: Location;
  readonly scene?: string | undefined;
  readonly text: string;
}

const STOPS_PLAY: readonly ProblemCode[] = ['dead-end', 'runtime-error', 'plugin', 'infinite-loop'];

const WOULD_END = 'This loop would end, but only after that limit. Let it take larger steps.';
const MAY_PASS =
  'This loop ends, but it may first pass the limits on what can happen between two questions.\nLet it take fewer turns, or ask something on the way.';

const lengthOf = (finding: Finding | undefined): number => finding?.witness?.steps.length ?? Number.POSITIVE_INFINITY;

/** What is known of a story so far. A prover writes here only what it has shown, and may skip what is settled. */
export class Ledger {
  /** By node: some play runs it, or no play does. A choice's first node counts as run once the choice is offered. */
  readonly isReached: Uint8Array;
  readonly isRuledOut: Uint8Array;
  /** Whether some play shows a text, or none does. */
  readonly isShown = new Map<Stretch, boolean>();
  /** The claims of which no play has been left out, so that they hold unless a finding refutes them. */
  readonly covered = new Set<Claim>();
  readonly doubts: Doubt[] = [];
  /** Where games have been found trapped. The loops there need no second finding. */
  readonly traps: Point[] = [];
  /** The most states that one search has been through, and whether those were all. */
  states = 0;
  hasSeenEveryState = false;
  /** What is known only grows, so a target that has left this never comes back. */
  private open: readonly Target[];
  private readonly faultPlaces = new Set<string>();
  private readonly byCause = new Map<string, Finding>();

  constructor(
    readonly story: CompiledStory,
    /** The endings that must stay within reach, if that is to be proved. */
    readonly wins: readonly Scene[] | undefined,
    readonly targets: readonly Target[] = targetsOf(story),
  ) {
    this.isReached = new Uint8Array(story.nodes.length);
    this.isRuledOut = new Uint8Array(story.nodes.length).fill(1);
    for (const { id } of reachableFrom(story.start.entry)) this.isRuledOut[id] = 0;
    this.open = this.targets;
  }

  get findings(): Finding[] {
    return [...this.byCause.values()];
  }

  /** Of two findings with one cause, the one with the shorter way to it is kept. */
  add(finding: Finding): void {
    const cause = finding.cause ?? problemKey(finding.problem);
    const { code, file, line, column } = finding.problem;
    if (REFUTED_BY.safe.includes(code)) this.faultPlaces.add(`${file}:${line}:${column}`);
    const known = this.byCause.get(cause);
    if (!known || lengthOf(finding) < lengthOf(known)) this.byCause.set(cause, finding);
  }

  /** A loop that would end, but perhaps not within play's limits. `played` is a game that did stop there. */
  addLongRun({ at, scene }: Node, played: Replay | undefined): void {
    if (played?.fault)
      this.add(witnessed({ ...played.fault, message: `${played.fault.message}\n${WOULD_END}` }, played.script));
    else if (!this.doubts.some(({ text }) => text === MAY_PASS))
      this.doubts.push({ at, scene: scene?.name, text: MAY_PASS });
  }

  /** Whether a finding against `safe` begins there. */
  hasFaultAt(at: Location): boolean {
    if (this.faultPlaces.size === 0) return false;
    const { line, column } = rangeOf(at);
    return this.faultPlaces.has(`${at.file.name}:${line}:${column}`);
  }

  get openTargets(): readonly Target[] {
    this.open = this.open.filter((target) => standingOf(target, this) === 'open');
    return this.open;
  }

  /**
   * The targets to report as never reached. A question or text that a fault may be keeping play from waits until that is mended,
   * unless nothing else would show that `reachable` is false.
   */
  get missedTargets(): Target[] {
    const { impossible, following } = firstMissed(this.targets, this.story, this);
    const isPlayStopped = this.findings.some(({ problem }) => STOPS_PLAY.includes(problem.code));
    if (isPlayStopped && impossible.length > 0) return impossible;
    return [...impossible, ...following];
  }

  verdictOn(claim: Claim): Verdict {
    if (claim === 'reachable')
      return this.missedTargets.length > 0 ? 'refuted' : this.openTargets.length > 0 ? 'open' : 'proved';
    if (this.findings.some(({ problem }) => REFUTED_BY[claim].includes(problem.code))) return 'refuted';
    return this.covered.has(claim) ? 'proved' : 'open';
  }

  get claims(): Claims {
    return {
      safe: this.verdictOn('safe'),
      finishable: this.verdictOn('finishable'),
      reachable: this.verdictOn('reachable'),
      ...(this.wins && { winnable: this.verdictOn('winnable') }),
    };
  }

  get openTexts(): TextTarget[] {
    return this.openTargets.filter((target) => target.kind === 'text');
  }

  /** `text` spares just the targets that are texts. */
  isSettledBut(spared: Claim | 'text' | undefined): boolean {
    const others: Claim[] = this.wins ? ['safe', 'finishable', 'winnable'] : ['safe', 'finishable'];
    return (
      others.every((claim) => claim === spared || this.verdictOn(claim) !== 'open') &&
      this.openTargets.every(({ kind }) => kind === spared)
    );
  }

  get isSettled(): boolean {
    return this.isSettledBut(undefined);
  }
}
