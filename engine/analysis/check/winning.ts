import { lazily } from '../../base/maps.js';
import { DEFAULT_MAX_STATES } from '../budget.js';
import { Facts, isWide } from '../facts/facts.js';
import { DoomSampler } from '../guided/dooms.js';
import { straying } from '../guided/straying.js';
import type { Turn } from '../guided/turn.js';
import type { Portfolio } from '../portfolio/portfolio.js';
import type { Subject, Task } from '../portfolio/scheduler.js';
import { winning } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import type { Precision } from '../symbolic/abstraction.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { DoomSearch } from '../symbolic/dooms.js';

/** For sampling; and for the sets, once they have had to follow a number with too many values to judge one by one. */
const [EFFORT_AT_LEAST, EFFORT_A_NODE] = [3_000_000, 100_000];

const [EFFORT_A_SAMPLE, WAIT_TO_STRAY] = [30_000_000, 3_000_000];

const HANDICAP_ON_A_MAP = 8;

/** The tasks that settle `winnable`. */
export function winningTasks(portfolio: Portfolio, context: SymbolicContext, ledger: Ledger): Task[] {
  const { story, wins } = ledger;
  if (!wins) return [];
  const { effort } = portfolio;
  const aim = winning(ledger, wins);
  const isWanted = (): boolean => !ledger.covered.has('winnable');
  const cap =
    (EFFORT_AT_LEAST + EFFORT_A_NODE * story.nodes.length) * Math.max(1, portfolio.maxStates / DEFAULT_MAX_STATES);
  const capped = (isCapped: () => boolean, run: () => boolean): (() => boolean) => {
    let left = cap;
    return () => {
      const { spent } = effort;
      const isOver = effort.within(isCapped() ? left : effort.left, run);
      left -= effort.spent - spent;
      return isOver ?? (isCapped() && left <= 0);
    };
  };

  const facts = lazily(() => new Facts(context.facts.domain, context.points, { withExcuses: true }));
  const search = lazily(() => {
    facts().solve();
    return new DoomSearch(aim, context.given(facts()), ledger);
  });
  let precision: Precision = new Map();
  const proving: Task = {
    lane: 'winnable',
    subject: () => ({
      what: 'whether the win stays within reach',
      at: wins[0]?.at,
      scene: wins[0]?.name,
      slots: [...precision.keys()],
    }),
    isWanted,
    run: capped(
      () => [...precision.keys()].some((slot) => isWide(slot, facts())),
      () => {
        ({ precision } = search().refiner);
        if (search().run()) ledger.covered.add('winnable');
        return true;
      },
    ),
  };

  const sampling = (isWanted: () => boolean, begin: () => Generator<void>): Task => {
    const steps = lazily(begin);
    const run = (): boolean => {
      while (effort.regardless(EFFORT_A_SAMPLE, () => steps().next().done) === false) effort.spend(1);
      return true;
    };
    const subject = (): Subject => ({ what: 'trying single moves that may lose the win' });
    return { lane: 'winnable', subject, isWanted, run: capped(() => true, run) };
  };
  const ends = story.nodes.filter((node) => node.kind === 'end' && aim.isMetBy(node));
  const won = (): Turn[] => ends.flatMap(({ id }) => portfolio.player.firstRuns[id] ?? []);
  const fromWins = function* (): Generator<void> {
    for (const turn of won()) yield* straying(turn, aim, context, ledger);
  };
  // On a map the sets seldom stay small, and the novelty search is at its best.
  const handicap = (): number => (portfolio.isMap ? HANDICAP_ON_A_MAP : 1);
  return [
    { ...proving, handicap },
    {
      ...sampling(isWanted, () =>
        new DoomSampler(portfolio.novelty({ takesInvalid: false }), aim, context, ledger).steps(),
      ),
      isThorough: portfolio.isMap,
    },
    {
      ...sampling(() => ledger.verdictOn('winnable') === 'open', fromWins),
      handicap,
      waitsFor: () => (won().length > 0 ? WAIT_TO_STRAY : Number.MAX_VALUE),
    },
  ];
}
