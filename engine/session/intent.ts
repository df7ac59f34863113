// What a player means by a line that is no exact answer. It only ever picks among the choices on offer.
import { typingKey } from '../base/keyboards.js';
import { faultOf } from '../base/problem.js';
import { oneLine } from '../base/wording.js';
import { understand } from '../runtime/answers.js';
import { type Command, commandIn } from '../runtime/commands.js';
import type { ShownChoice } from '../runtime/events.js';
import { shownChoices, visibleChoices } from '../runtime/menus.js';
import type { Playthrough } from '../runtime/playthrough.js';
import type { World } from '../runtime/world.js';
import { type Choice, type CompiledStory, isFollowUp, type MenuNode } from '../story/model.js';
import { type Closeness, listedIn, TypedWords } from './typed-words.js';

const BARE = ['look', 'items', 'help', 'undo', 'save', 'load', 'quit'] as const;

/** A choice that a line fits. One in a follow-up menu, as "Drop the lamp" is, has the choice that opens that. */
export interface Fit extends ShownChoice {
  readonly choice: Choice;
  readonly through?: Fit;
}

type Intent = { readonly fits: readonly Fit[] } | { readonly command: Command };

function offeredIn(menu: MenuNode, world: World): Fit[] {
  const shown = shownChoices(menu, world);
  return visibleChoices(menu, world).flatMap((choice, index) => (shown[index] ? { ...shown[index], choice } : []));
}

/** The choices of the follow-up that a choice opens, if it does and says nothing else. */
function offeredBehind(through: Fit, world: World): Fit[] {
  const { choice, number } = through;
  let node = choice.next;
  while (node.kind === 'count' || (node.kind === 'call' && !node.place)) node = node.next;
  const isOwn = node.kind === 'menu' && (choice.builtIn === 'drop-menu' || node.place.part === choice.part);
  if (number === undefined || node.kind !== 'menu' || !isOwn || !isFollowUp(node)) return [];
  try {
    return offeredIn(node, world).map((fit) => ({ ...fit, through }));
  } catch (thrown) {
    faultOf(thrown);
    return [];
  }
}

const namesOf = ({ label, choice }: Fit): string[] => [label, ...(choice.also ?? [])];

/** Some word must be for the opening choice, so that "lamp" alone never drops the lamp. */
function fitsBehind(typed: TypedWords, fit: Fit, closeness: Closeness): boolean {
  return namesOf(fit.through ?? fit).some((outer) => {
    const found = typed.foundIn(outer, closeness);
    const isShared = found.includes(true) && found.includes(false);
    return isShared && namesOf(fit).some((inner) => typed.fits(`${outer} ${inner}`, closeness));
  });
}

/** The first of these kinds of fit that any choice has. A locked choice fits only where no other does. */
function fitsOf(typed: TypedWords, menu: MenuNode, world: World): Fit[] {
  const offered = offeredIn(menu, world);
  const behind = offered.flatMap((fit) => offeredBehind(fit, world));
  const closenesses = ['whole', 'start'] as const;
  const kinds = [
    offered.filter((fit) => namesOf(fit).some((name) => typed.is(name))),
    ...closenesses.map((how) => offered.filter((fit) => namesOf(fit).some((name) => typed.fits(name, how)))),
    ...closenesses.map((how) => behind.filter((fit) => fitsBehind(typed, fit, how))),
  ];
  const open = kinds.map((fits) => fits.filter(({ number }) => number !== undefined));
  return [...open, ...kinds].find(({ length }) => length > 0) ?? [];
}

/** A command or a screen that is typed with no slash. */
export function bareCommandIn(line: string, story: CompiledStory): Command | undefined {
  const [first = '', ...rest] = oneLine(line).split(' ');
  const key = typingKey(first);
  const name = BARE.find((one) => key === typingKey(one) || listedIn(`typed_${one}`, story.words).includes(key));
  const command = commandIn([`/${name ?? first}`, ...rest].join(' '), story);
  return command && (name || 'screen' in command) ? command : undefined;
}

/** Undefined for a line that the game itself takes, or that means nothing. */
export function intentOf(line: string, { world, story, isOver }: Playthrough): Intent | undefined {
  if (!isOver && 'answer' in understand(line, world)) return undefined;
  const { node } = world;
  const isWords = !isOver && node.kind === 'menu' && /\p{L}/u.test(line) && !line.startsWith('/');
  const fits = isWords ? fitsOf(new TypedWords(line, story.words), node, world) : [];
  if (fits.length > 0) return { fits };
  const command = bareCommandIn(line, story);
  return command && { command };
}

export const labelOf = ({ label, through, choice }: Fit): string =>
  through && !choice.builtIn ? `${through.label}: ${label}` : label;
