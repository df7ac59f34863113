// The claim `saves`: no game of an earlier release, saved at any question, is stranded in this one.
import { type Problem, problemAt } from '../../base/problem.js';
import { describeLocation } from '../../base/source.js';
import { inProse } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import { answersTo } from '../../saves/store.js';
import { type CompiledStory, type EndNode, winningEndings } from '../../story/model.js';
import type { CheckOptions, Exploration } from '../check/check.js';
import { prove } from '../check/strategy.js';
import { breachesAt } from '../moves/breaches.js';
import { REFUTED_BY, type Verdict } from '../proof/claims.js';
import { type Finding, problemKey } from '../proof/finding.js';
import { Ledger } from '../proof/ledger.js';
import { Bridge, EARLIER, type Wins } from './bridge.js';
import { saveChanges } from './changes.js';
import { Correspondence, type Release } from './correspondence.js';
import { crossingOf, playedForReal, type RealCrossing } from './crossing.js';
import { LackFinder } from './lack.js';
import { hasSameRules, steeringSlots } from './same-rules.js';
import { type Fate, leftBehind, type Stranding, stranding } from './stranded.js';

/** Each round supposes the migrations that the earlier ones offered, and so looks for another cause. */
const MOST_ROUNDS = 5;

const MORE_BUDGET = 'A larger --max-states may be enough.';
const OWN_CLAIMS_FIRST = 'It rests on the claims about new games. Settle those first.';
const UNCONFIRMED = 'A way was found that may strand one, but no real save was seen to take it.';
const OTHER_PLUGINS =
  'Its plug-ins differ from these, so nothing is known of a save in the middle of one of their games.';

/** The earlier release's own faults are no concern here. */
class BridgeLedger extends Ledger {
  override get findings(): Finding[] {
    return super.findings.filter(({ problem }) => problem.file !== EARLIER.file.name);
  }

  /** Once a prover has met an endless loop, it need not have looked for traps behind it. */
  get isWhole(): boolean {
    const hasLoop = super.findings.some(({ problem }) => problem.code === 'infinite-loop');
    const claims = [
      this.verdictOn('safe'),
      this.verdictOn('finishable'),
      ...(this.wins ? [this.verdictOn('winnable')] : []),
    ];
    return claims.every((verdict) => verdict === 'proved') && (!hasLoop || this.hasSeenEveryState);
  }
}

function winsOf({ story, release }: Correspondence, { winnable }: CheckOptions): Wins | undefined {
  if (release.before) return undefined;
  const present = story.winnable ?? (winnable ? winningEndings(story.scenes) : undefined);
  const earlier = release.story.winnable ?? winningEndings(release.story.scenes);
  return present && earlier.length > 0 ? { earlier, present } : undefined;
}

/** What is known of new games. It is asked for only when it is needed. */
type NewGames = () => Exploration;

interface Round {
  readonly verdict: Verdict;
  readonly strandings: readonly Stranding[];
  readonly lacked: readonly Slot[];
  readonly doubt?: string;
}

/** How a real save fares, if that is what the provers found in the bridge. */
function fateOf(
  { opened, met }: RealCrossing,
  found: Problem,
  bridge: Bridge,
  world: RealCrossing['earlier']['world'],
): Fate | undefined {
  const { play, losses } = opened;
  const { story } = play;
  if (found.code !== 'soft-lock' && found.code !== 'unwinnable') {
    const breaches = play.question.kind === 'fault' ? [] : breachesAt(play.world).map((fault) => fault.toProblem());
    const hasFailed = losses.some((loss) => loss.kind === 'migration');
    const fault = [...met, ...breaches].find((one) => one.code === found.code) ?? (hasFailed ? found : undefined);
    return fault && { fault };
  }
  const isSame = [...steeringSlots(story)].every((index) => {
    const slot = story.slots[index];
    return slot && play.world.cell(slot) === world.cell(slot);
  });
  const isThere =
    bridge.originals.get(world.node) === play.world.node && world.calls?.depth === play.world.calls?.depth;
  return isSame && isThere && play.question.kind !== 'fault'
    ? { loses: found.code === 'soft-lock' ? 'ending' : 'win' }
    : undefined;
}

function roundOf(pairs: Correspondence, own: NewGames, options: CheckOptions): Round {
  const wins = winsOf(pairs, options);
  const bridge = new Bridge(pairs, wins);
  const ledger = new BridgeLedger(bridge.story, bridge.wins, []);
  prove(ledger, { ...options, walkthroughs: undefined, liveness: undefined });
  if (ledger.findings.length === 0 && ledger.isWhole) return { verdict: 'proved', strandings: [], lacked: [] };
  if (ledger.findings.length === 0) {
    const doubt = options.isQuick || own().exhaustive ? MORE_BUDGET : OWN_CLAIMS_FIRST;
    return { verdict: 'open', strandings: [], lacked: [], doubt };
  }
  const known = new Set(own().findings.map(({ problem }) => problemKey(problem)));
  const [strandings, lacked]: [Stranding[], Slot[]] = [[], []];
  let verdict: Verdict = 'open';
  // What can never end cannot be won either, and is told once.
  for (const { problem, witness } of ledger.findings.toSorted(
    (a, b) => Number(a.problem.code === 'unwinnable') - Number(b.problem.code === 'unwinnable'),
  )) {
    const crossing = witness && crossingOf(bridge, witness);
    const fateIn = (played: RealCrossing): Fate | undefined =>
      crossing && fateOf(played, problem, bridge, crossing.world);
    const played = crossing && playedForReal(bridge, crossing, (one) => fateIn(one) !== undefined);
    const fate = played && fateIn(played);
    if (!played || !fate) continue;
    verdict = 'refuted';
    if (known.has(problemKey('fault' in fate ? fate.fault : problem))) continue;
    const isWanted = ({ scene }: EndNode): boolean =>
      'loses' in fate && (fate.loses === 'ending' || wins?.present.some((win) => win === scene) === true);
    const finder = new LackFinder(pairs, played, 'loses' in fate ? isWanted : undefined);
    const lacks = finder.lacks();
    const isShared =
      'loses' in fate &&
      fate.loses === 'ending' &&
      own().claims.finishable === 'refuted' &&
      (finder.isLikeNew || lacks.length === 0);
    if (isShared) continue;
    const found = stranding(pairs, played, fate, lacks, finder.saved.world);
    strandings.push(found);
    lacked.push(...lacks.map(({ slot }) => slot));
    if (found.mend) break;
  }
  return { verdict, strandings, lacked, doubt: UNCONFIRMED };
}

/** Every save is then a game that could be new, and so meets just what new games do. */
function likeNewGames(own: NewGames): Round {
  const refuting = [...REFUTED_BY.safe, ...REFUTED_BY.finishable];
  const errors = own().findings.filter(({ problem }) => refuting.includes(problem.code));
  const isMet = errors.some(
    ({ problem }) => problem.code === 'soft-lock' || problem.code === 'broken-rule' || problem.inputs?.length,
  );
  return {
    verdict: isMet ? 'refuted' : errors.length > 0 ? 'open' : 'proved',
    strandings: [],
    lacked: [],
    doubt: OWN_CLAIMS_FIRST,
  };
}

function rounds(first: Correspondence, own: NewGames, options: CheckOptions): Round[] {
  if (!first.release.before && hasSameRules(first, winsOf(first, options)))
    return options.isQuick ? [] : [likeNewGames(own)];
  const all: Round[] = [];
  for (let pairs = first; ; ) {
    const round = roundOf(pairs, own, options);
    const mend = round.strandings.at(-1)?.mend;
    if (all.push(round) === MOST_ROUNDS || !mend || options.isQuick) return all;
    pairs = new Correspondence(first.release, { ...pairs.story, migrations: [...pairs.story.migrations, mend] });
  }
}

function obstacleIn({ release, story, doubt, places }: Correspondence): string | undefined {
  const [gap] = [...story.gaps, ...release.story.gaps];
  if (gap) return `${describeLocation(gap.at)} is unsupported, so what it does to a game is not known.`;
  const waitsInPlugin = [...places.keys()].some((node) => node.kind === 'game' && node.registered.isPlugin);
  const former = release.before && new Correspondence(release.before, release.story);
  return (
    doubt ?? (former && obstacleIn(former)) ?? (waitsInPlugin && !release.hasSamePlugins ? OTHER_PLUGINS : undefined)
  );
}

export interface Update {
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
}

/** The troubles that new games have too are not told again. */
export function checkUpdate(release: Release, story: CompiledStory, own: NewGames, options: CheckOptions): Update {
  if (!answersTo(story, release.story.id)) return { verdict: 'refuted', findings: [leftBehind(release, story)] };
  const pairs = new Correspondence(release, story);
  const all = rounds(pairs, own, options);
  const [first] = all;
  const obstacle = obstacleIn(pairs);
  const verdict = first?.verdict === 'proved' && obstacle ? 'open' : (first?.verdict ?? 'open');
  const byCause = new Map(
    all
      .flatMap(({ strandings }) => strandings)
      .toReversed()
      .map((found) => [found.cause, found]),
  );
  const message = `It is not proved that no save of ${release.name} is stranded ("saves").\n${obstacle ?? first?.doubt}`;
  const doubts = verdict === 'open' ? [problemAt('incomplete', story.start.at, message)] : [];
  const notes =
    options.isQuick || release.before ? [] : saveChanges(pairs, new Set(all.flatMap(({ lacked }) => lacked)));
  return { verdict, findings: [...byCause.values(), ...[...doubts, ...notes].map((problem) => ({ problem }))] };
}

/**
 * The last of some releases that followed one another, with the games that were carried through the others. One with the
 * same rules as the next adds none. Undefined if no two are left.
 */
function carriedThrough(history: readonly Release[], story: CompiledStory): Release | undefined {
  const distinct = history.filter((release, index) => {
    const next = history[index + 1]?.story ?? story;
    return answersTo(next, release.story.id) && !hasSameRules(new Correspondence(release, next), undefined);
  });
  const [first, ...later] = distinct;
  if (!first || later.length === 0) return undefined;
  const last = later.reduce((before, release) => ({ ...release, before }), first);
  return {
    ...last,
    name: `${first.name}, carried on in ${inProse(
      later.map(({ name }) => name),
      'en',
    )},`,
  };
}

export interface Past {
  readonly releases: readonly Release[];
  /** Those of them that are known to have followed one another, oldest first. */
  readonly history?: readonly Release[];
}

/** Adds the claim `saves`, which must hold for each release, and for games that were carried through several. */
export function withUpdates(
  own: Exploration,
  { releases, history = [] }: Past,
  story: CompiledStory,
  options: CheckOptions,
): Exploration {
  if (releases.length === 0) return own;
  const updateOf = (release: Release): Update => checkUpdate(release, story, () => own, options);
  const updates = releases.map(updateOf);
  const carried = updates.every(({ verdict }) => verdict === 'proved') ? carriedThrough(history, story) : undefined;
  if (carried) updates.push(updateOf(carried));
  const saves =
    (['refuted', 'open'] as const).find((worst) => updates.some(({ verdict }) => verdict === worst)) ?? 'proved';
  const findings = [...own.findings, ...updates.flatMap((update) => update.findings)];
  return { ...own, claims: { ...own.claims, saves }, exhaustive: own.exhaustive && saves !== 'open', findings };
}
