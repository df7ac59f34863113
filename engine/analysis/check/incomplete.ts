// What an author is told of a claim that is left open.

import { problemAt } from '../../base/problem.js';
import { listed } from '../../base/wording.js';
import type { Account, Subject } from '../portfolio/scheduler.js';
import type { Finding } from '../proof/finding.js';
import type { Doubt, Ledger } from '../proof/ledger.js';
import { describeSlot } from '../proof/slot-names.js';
import { omissionsOf, overBudget } from '../search/doubts.js';
import type { Proof } from './strategy.js';

const IN_WORDS = {
  safe: 'no play meets a fault',
  finishable: 'the story can always be finished',
  winnable: 'the story can still be won',
} as const;

type OpenClaim = keyof typeof IN_WORDS;

/** None of these changes what a story that is sound already does. A `max`, for one, can itself make a trap. */
const ADVICE: Readonly<Record<OpenClaim, string>> = {
  safe: 'Where a fault is ruled out on the spot, by an "otherwise", a last route with no "if" or a test just before, that is proved at once.',
  finishable:
    'See that every way of playing can still get out. A way out that needs nothing, such as giving up, is proved at once.',
  winnable: 'This claim tries the values of numbers one by one, so it may stay open where they have thousands.',
};

const MOST_NAMED = 8;
const MORE_BUDGET = 'A larger --max-states may be enough.';
const NO_SEARCH = 'The search did not run. Without --method it may settle this, or name what stands in the way.';

/** As in `, following "gold" and "debt"`. */
export function following({ slots = [] }: Subject): string {
  return slots.length > 0 ? `, following ${listed(slots.map(describeSlot), 'and', MOST_NAMED)}` : '';
}

function findingFor(claims: readonly OpenClaim[], { at, scene, text }: Doubt): Finding {
  const what = claims.map((claim) => `that ${IN_WORDS[claim]} ("${claim}")`);
  return { problem: problemAt('incomplete', at, `It is not proved ${listed(what, 'or')}.\n${text}`, scene) };
}

/** The unanswered question that took most of a claim's effort. */
function hardestFor(claim: OpenClaim, accounts: readonly Account[]): Doubt | undefined {
  const open = accounts.filter(({ lane, isOpen }) => lane === claim && isOpen);
  const account = open.find(({ at, slots }) => at && slots?.length) ?? open.find(({ at }) => at);
  if (!account?.at) return undefined;
  const lines = [`The effort went on ${account.what}${following(account)}.`, ADVICE[claim]];
  if (open.some(({ isCutShort }) => isCutShort)) lines.push(MORE_BUDGET);
  return { at: account.at, scene: account.scene, text: lines.join('\n') };
}

/** A step that no prover can see through is named first, since more effort would not help there. */
export function incomplete(ledger: Ledger, { accounts, search }: Proof): Finding[] {
  const { claims, story } = ledger;
  const open = (['safe', 'finishable', 'winnable'] as const).filter((claim) => claims[claim] === 'open');
  if (open.length === 0) return [];
  const obstacles = [...ledger.doubts, ...(search ? omissionsOf(search) : [])];
  const hardest = open.map((claim) => ({ claim, doubt: hardestFor(claim, accounts) }));
  if (obstacles.length > 0 && !search?.isOverBudget) return obstacles.map((doubt) => findingFor(open, doubt));
  const unexplained = hardest.flatMap(({ claim, doubt }) => (doubt ? [] : claim));
  const findings = [
    ...obstacles.map((doubt) => findingFor(open, doubt)),
    ...hardest.flatMap(({ claim, doubt }) => (doubt ? findingFor([claim], doubt) : [])),
  ];
  if (unexplained.length === 0 || (ledger.doubts.length > 0 && accounts.length > 0)) return findings;
  return [findingFor(unexplained, search ? overBudget(search) : { at: story.start.at, text: NO_SEARCH }), ...findings];
}
