import { entryAt, lazily } from '../../base/maps.js';
import { problemAt } from '../../base/problem.js';
import type { Location } from '../../base/source.js';
import { clip, nearest, oneLine, quoted } from '../../base/wording.js';
import { type Choice, lateEndsOf, type Node, type Scene, successors } from '../../story/model.js';
import type { Account } from '../portfolio/scheduler.js';
import type { Finding } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { placeOfTarget, type Target } from '../proof/targets.js';
import { reachableFrom } from '../reduce/flow.js';
import { following } from './incomplete.js';

interface Links {
  /** What the start leads to, whatever the conditions; and what anything else leads to. */
  readonly fromStart: ReadonlySet<Node>;
  readonly fromElsewhere: ReadonlySet<Node>;
  /** The decks that something draws or offers. */
  readonly dealt: ReadonlySet<string>;
  /** The scenes of which some play runs any part. */
  readonly comeInto: ReadonlySet<Scene | undefined>;
}

type SceneTarget = Extract<Target, { kind: 'scene' }>;

function decksDealtAt(node: Node): string[] {
  if (node.kind === 'draw') return [node.deck];
  return node.kind === 'menu' ? node.choices.flatMap(({ deck }) => deck ?? []) : [];
}

function linksIn({ story: { start, nodes }, isReached }: Ledger): Links {
  const fromStart = reachableFrom(start.entry);
  const fromElsewhere = new Set(nodes.filter((node) => !fromStart.has(node)).flatMap(successors));
  const comeInto = new Set(nodes.flatMap(({ id, scene }) => (isReached[id] ? [scene, scene?.owner] : [])));
  return { fromStart, fromElsewhere, dealt: new Set(nodes.flatMap(decksDealtAt)), comeInto };
}

function whyUndealt(deck: string, dealt: ReadonlySet<string>): string {
  const near = nearest(deck, dealt);
  const advice = near
    ? `Did you mean ${quoted(near)}?`
    : `Add "draw: ${deck}" to a scene, or "- offer: ${deck}" to its choices.`;
  return `It is a card of the deck ${quoted(deck)}, which nothing draws or offers. ${advice}`;
}

function whyUnreached({ entry, deck }: Scene, { fromStart, fromElsewhere, dealt }: Links): string {
  if (fromStart.has(entry))
    return 'Every way to it has a condition that never holds, or lies in a scene that is never reached.';
  if (fromElsewhere.has(entry))
    return 'Every way to it lies in a scene that is never reached, after a route with no "if", or in an each_turn that no choice sets off.';
  if (deck !== undefined && !dealt.has(deck)) return whyUndealt(deck, dealt);
  return 'No "goto" or "call" leads to it from the start. Add one, or remove the scene.';
}

function whyDead({ condition, locked }: Choice): string {
  if (!condition && !locked) return 'A fault stops play whenever this question is asked.';
  const why =
    condition && locked ? 'It is always hidden or locked' : locked ? 'It is always locked' : 'Its "if" never holds';
  return `${why} when this question is asked.`;
}

const WHY_NEVER_SHOWN = {
  step: 'No play takes the step that says it: a condition on the way never holds, or play has always left before it.',
  if: 'Its "if" never holds here.',
  else: 'The "if" before it always holds here.',
  count: 'Play never comes here often enough for this entry, or not when its "if" holds.',
} as const;

const LONGEST_EXCERPT = 40;

function nameOf(target: Target): string {
  if (target.kind === 'text')
    return `text ${quoted(clip(oneLine(entryAt(target.stretch.paragraphs, 0).text), LONGEST_EXCERPT))}`;
  if (target.kind === 'achievement') return `achievement ${quoted(target.achievement.id)}`;
  if (target.kind === 'choice') return `choice ${quoted(oneLine(target.first.label.snippet.text))}`;
  const kind = target.part === 'start' ? 'start of the scene' : target.scene.ending ? 'ending' : 'scene';
  return `${kind} ${quoted(target.scene.name)}`;
}

function missedScene(target: SceneTarget, links: Links, ledger: Ledger): Finding[] {
  const [{ scene, part }, { isRuledOut, story }] = [target, ledger];
  const { name, at, ending } = scene;
  const isComeInto = links.comeInto.has(scene);
  if (isComeInto && part !== 'end') {
    const message = `No play reaches the start of the scene ${quoted(name)}. Play comes in only by the "id" of a beat.`;
    const advice = 'Add a "goto" to the scene, or make a scene of that beat and what follows it.';
    return [{ problem: problemAt('unreachable-scene', at, `${message}\n${advice}`, name) }];
  }
  // Where the whole of an ending is missed, its end says so.
  if (part === 'start' && isRuledOut[lateEndsOf(story).get(scene)?.id ?? -1]) return [];
  const why = isComeInto
    ? 'Play comes into its scene, but always leaves or stops before the end. Check each "goto" on the way.'
    : whyUnreached(scene, links);
  const message = `No play reaches the ${nameOf(target)}.\n${why}`;
  return [
    { problem: problemAt(ending && part !== 'start' ? 'unreachable-ending' : 'unreachable-scene', at, message, name) },
  ];
}

function missedPart(target: Exclude<Target, SceneTarget>, { isReached }: Ledger): Finding {
  if (target.kind === 'text') {
    const { at, scene } = placeOfTarget(target);
    return {
      problem: problemAt(
        'dead-text',
        at,
        `No play shows the ${nameOf(target)}.\n${WHY_NEVER_SHOWN[target.stretch.reason]}`,
        scene,
      ),
    };
  }
  if (target.kind === 'achievement') {
    const { id, at } = target.achievement;
    const why =
      target.nodes.length > 0
        ? `No play comes to a step that says achieve(${id}).`
        : `Add "do: achieve(${id})" where it is earned.`;
    return { problem: problemAt('unreachable-achievement', at, `No play earns the ${nameOf(target)}.\n${why}`) };
  }
  const asked = target.menus.find(({ id }) => isReached[id]);
  const why = asked
    ? whyDead(target.first)
    : 'No play comes to its question. A condition on the way never holds, or a fault stops play first.';
  const message = `The ${nameOf(target)} is never available.\n${why}`;
  return { problem: problemAt('dead-choice', target.first.at, message, (asked ?? target.menus[0])?.scene?.name) };
}

function undecided(target: Target, accounts: ReadonlyMap<Location | undefined, Account>): Finding {
  const { at, scene } = placeOfTarget(target);
  const account = accounts.get(at);
  const lines = [
    `No way was found to the ${nameOf(target)}, but none was ruled out.`,
    ...(account?.slots?.length ? [`The effort went on ${account.what}${following(account)}.`] : []),
    'If you know a way there, add a walkthrough that takes it, and check will follow it.',
  ];
  return { problem: problemAt('undecided', at, lines.join('\n'), scene) };
}

/** A finding for each target that no play reaches, and for each that is still in question. */
export function unreached(ledger: Ledger, accounts: readonly Account[]): Finding[] {
  const missed = ledger.missedTargets;
  const byPlace = new Map(accounts.filter(({ lane }) => lane === 'reachable').map((account) => [account.at, account]));
  // Text in a part of the story that is itself undecided adds nothing.
  const isOwnQuestion = (target: Target): boolean =>
    target.kind !== 'text' || target.nodes.some(({ id }) => ledger.isReached[id]) || isAllText;
  const isAllText = ledger.openTargets.every(({ kind }) => kind === 'text');
  const open = ledger.openTargets.filter(isOwnQuestion).map((target) => undecided(target, byPlace));
  const links = lazily(() => linksIn(ledger));
  const findings = missed.flatMap((target) =>
    target.kind === 'scene' ? missedScene(target, links(), ledger) : missedPart(target, ledger),
  );
  return [...findings, ...open];
}
