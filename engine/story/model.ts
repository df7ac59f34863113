import { oncePer } from '../base/maps.js';
import type { Problem, ProblemList } from '../base/problem.js';
import type { Location, Snippet } from '../base/source.js';
import type { EndingKind } from '../base/values.js';
import type { Formula } from '../expr/formula.js';
import type { Risks } from '../expr/risks.js';
import type { Slot } from '../expr/scope.js';
import type { Template } from '../expr/template.js';
import type { RegisteredType } from '../plugin/registry.js';
import type { Part } from './parts.js';
import type { Spellings } from './spellings.js';
import type { Bar, Cue, Image, Line, Speaker } from './text.js';
import type { Translator } from './translator.js';
import type { Achievement, Condition, GameOption, Heading, MediaFile, Member, Card as WrittenCard } from './tree.js';

/** A scene, or a beat that has an id or is an ending. */
export interface Scene {
  readonly name: string;
  readonly at: Location;
  readonly visits: number;
  part: Part;
  /** For a beat, the scene that it lies in. */
  readonly owner: Scene | undefined;
  /** Its title, where that is always the same. */
  readonly title: string | undefined;
  readonly ending: EndingKind | undefined;
  /** The deck that it is a card of. */
  readonly deck: string | undefined;
  /** These two are as written, to explain what they hide. Play goes by the nodes. */
  readonly card: WrittenCard | undefined;
  readonly dark: Condition | undefined;
  entry: Node;
}

/** Text that is chosen and filled in when it is shown. */
export type Passage = {
  readonly risks: Risks;
  /** The counters of its `random` paragraphs that can fail. The search takes each showing as a new draw, so play must. */
  readonly showings: readonly number[];
} & (
  | Bar
  | Image
  | Cue
  | Line
  | { readonly kind: 'art'; readonly text: string }
  | { readonly kind: 'list'; readonly parts: readonly Passage[] }
  | { readonly kind: 'if'; readonly condition: Formula; readonly yes: Passage; readonly no: Passage }
  | {
      readonly kind: 'sequence' | 'cycle' | 'random';
      readonly entries: readonly Passage[];
      readonly counter: number;
      /** Tells `random` paragraphs apart, by name rather than position. */
      readonly salt: string;
      /** A `shuffle` is a `random` that shows no entry again until it has shown them all. */
      readonly shuffles?: boolean;
    }
);

/** How a save knows a question, an ending or a pending call. */
export interface Place {
  readonly part: Part;
  readonly at: 'choices' | 'follow-up' | 'drop' | 'input' | 'game' | 'ending' | 'call';
}

export interface NodeBase {
  readonly id: number;
  readonly at: Location;
  /** Undefined inside `each_turn` and `each_room`. */
  readonly scene: Scene | undefined;
  /** The test that decides only whether this node runs, after which play rejoins. */
  readonly guard: BranchNode | undefined;
}

export interface CountNode extends NodeBase {
  readonly kind: 'enter' | 'count';
  readonly slot: number;
  next: Node;
}

export interface AssignNode extends NodeBase {
  readonly kind: 'assign';
  readonly slot: Slot;
  readonly value: Formula;
  readonly next: Node;
}

interface SayNode extends NodeBase {
  readonly kind: 'say';
  readonly passage: Passage;
  readonly next: Node;
}

export interface BranchNode extends NodeBase {
  readonly kind: 'branch';
  readonly condition: Formula;
  /** The condition as written. */
  readonly source: string;
  /** Both sides lead on to the same node, so the condition matters only if what it guards does. */
  readonly rejoins: boolean;
  yes: Node;
  no: Node;
}

export interface Card {
  /** Its scene's name, which is also the chance result of drawing it. */
  readonly name: string;
  /** Above zero only while the card is eligible. It cannot roll. */
  readonly weight: Formula;
  readonly next: Node;
}

/** One weighted pick among the cards of one priority. */
export interface DrawNode extends NodeBase {
  readonly kind: 'draw';
  readonly deck: string;
  readonly cards: readonly Card[];
  /** Where play goes when none is eligible: to the cards of the next priority, or to a dead end. */
  readonly otherwise: Node;
}

export interface Choice {
  readonly kind: 'choice';
  readonly id: string | undefined;
  readonly part: Part;
  /** Set on the choices that the engine adds to a room. */
  readonly builtIn: 'take' | 'drop' | 'drop-menu' | 'never-mind' | undefined;
  /** Every room has this choice: it is built in, or comes from `everywhere`. */
  readonly isShared: boolean;
  /** The deck whose card it offers. */
  readonly deck: string | undefined;
  readonly at: Location;
  readonly label: Template;
  /** The other names that a player can type it by. */
  readonly also?: readonly string[];
  readonly tags?: readonly string[];
  readonly slot: number;
  readonly once: boolean;
  readonly condition: Formula | undefined;
  /** The condition as written, if an author wrote it. */
  readonly source?: string | undefined;
  readonly locked:
    | { readonly condition: Formula; readonly source: string; readonly reason: Template | undefined }
    | undefined;
  readonly next: Node;
}

interface Resumable extends NodeBase {
  readonly place: Place;
  /** The text that led up to here, shown again by /look and after a load. */
  readonly recap: Passage;
}

export interface MenuNode extends Resumable {
  readonly kind: 'menu';
  readonly ask?: Template | undefined;
  readonly choices: Choice[];
  otherwise: Node | undefined;
  readonly invalid: Node | undefined;
}

export interface InputNode extends Resumable {
  readonly kind: 'input';
  readonly prompt: Template | undefined;
  readonly slot: Slot;
  readonly min: Formula | undefined;
  readonly max: Formula | undefined;
  readonly whole: boolean;
  readonly examples: readonly string[];
  readonly next: Node;
}

export interface GameNode extends Resumable {
  readonly kind: 'game';
  readonly registered: RegisteredType;
  /** The JSON of the options known at load time. */
  readonly fixedOptions: string;
  readonly computedOptions: readonly GameOption[];
  readonly into: readonly { readonly slot: Slot; readonly result: string }[];
  readonly outcomes: ReadonlyMap<string, Node>;
}

export interface EndNode extends Resumable {
  readonly kind: 'end';
  readonly ending: EndingKind;
  /** A question, a beat or a call comes before it, so to enter its scene is not yet to reach it. */
  readonly isLate?: boolean;
}

export interface CallNode extends NodeBase {
  readonly kind: 'call';
  /** Undefined for the engine's own call of `each_turn` or `each_room`, which holds no question and counts for no depth. */
  readonly place: Place | undefined;
  readonly entry: Node;
  readonly next: Node;
}

interface ForgetNode extends NodeBase {
  readonly kind: 'forget-calls';
  readonly next: Node;
}

/** Does nothing in play. A move that runs it may leave the story impossible to win. */
interface ExcuseNode extends NodeBase {
  readonly kind: 'may-doom';
  readonly next: Node;
}

interface ReturnNode extends NodeBase {
  readonly kind: 'return';
}

interface DeadEndNode extends NodeBase {
  readonly kind: 'no-route';
  /** Default: a dead end. */
  readonly code?: 'runtime-error';
  readonly message: string;
}

export type WaitingNode = MenuNode | InputNode | GameNode | EndNode;
export type Node =
  | CountNode
  | AssignNode
  | SayNode
  | BranchNode
  | CallNode
  | DrawNode
  | ForgetNode
  | ExcuseNode
  | ReturnNode
  | DeadEndNode
  | WaitingNode;

export interface Rule {
  readonly condition: Formula;
  readonly source: string;
  readonly at: Location;
}

export interface Variable {
  readonly name: string;
  readonly at: Location;
  readonly show: string | undefined;
  readonly value: Formula;
}

/** Text that the player can open wherever play waits or has ended. */
export interface Screen {
  readonly name: string;
  readonly at: Location;
  readonly title: Template | undefined;
  /** Its title and its text. Its `risks` are undefined if it cannot fail, and it has no `showings`. */
  readonly passage: Passage;
}

/** Effects for an older save. Its nodes are none of the story's, hold no variable to its bounds, and end in a `return`. */
export interface Migration {
  readonly name: string;
  readonly at: Location;
  readonly entry: Node;
  readonly nodes: readonly Node[];
}

/** A place that says `unsupported`. One with no node is a screen, which can be opened anywhere. */
export interface Gap {
  readonly at: Location;
  readonly message: string;
  readonly node?: CountNode;
}

interface Move {
  readonly chance: readonly string[];
}

/** Plays a way to a problem in the runtime of the story's own language, and says how that differs, if it does. */
export type SecondOpinion = (
  way: Move & { readonly steps: readonly (Move & { readonly answer: { readonly line: string } })[] },
  isFault: boolean,
) => string | undefined;

/** A story lowered to a graph of small steps. */
export interface CompiledStory extends Heading {
  readonly start: Scene;
  readonly scenes: ReadonlyMap<string, Scene>;
  readonly nodes: readonly Node[];
  readonly gaps: readonly Gap[];
  readonly secondOpinion?: SecondOpinion | undefined;
  readonly slots: readonly Slot[];
  readonly slotsByName: Readonly<Record<'vars' | 'items', ReadonlyMap<string, Slot>>>;
  /** The first is the story itself, and each other comes after the one that holds it. */
  readonly parts: readonly Part[];
  readonly always: readonly Rule[];
  /** The endings that must stay within reach, if the story asks for that to be proved. */
  readonly winnable: readonly Scene[] | undefined;
  /** The variables whose changes may put those endings out of reach. */
  readonly mayDoom: readonly (readonly Slot[])[];
  /** Those of them that also excuse any move which leaves too little of them. */
  readonly mayRunShort: readonly Slot[];
  /** Every variable, named expressions included, with its label in the status line if it has one. */
  readonly variables: readonly Variable[];
  /** The members of each set, by name. */
  readonly sets: ReadonlyMap<string, ReadonlyMap<string, Member>>;
  readonly items: readonly { readonly slot: Slot; readonly at: Location; readonly description: string }[];
  /** The slot of the present room, in a story that has rooms. */
  readonly room: Slot | undefined;
  readonly eachTurn: Node | undefined;
  readonly eachRoom: Node | undefined;
  readonly cast: readonly Speaker[];
  readonly screens: readonly Screen[];
  readonly achievements: readonly Achievement[];
  readonly media: readonly MediaFile[];
  /** The present name for each former one. */
  readonly renamed: ReadonlyMap<string, string>;
  readonly migrations: readonly Migration[];
  /** The oldest name for each present one that has had another. */
  readonly firstNames: ReadonlyMap<string, string>;
  readonly spellings: Spellings;
  /** The functions that it calls which never fail, on their plug-ins' word. */
  readonly totalFunctions: readonly string[];
  /** Reads a condition that is no part of the story, such as a walkthrough's, or gives its problems. */
  readCondition(snippet: Snippet): Formula | Problem[];
  /** The same story, read again with other shown text. */
  reread(translator: Translator, problems: ProblemList): CompiledStory | undefined;
  /** The story as it was written, if this is a translation. */
  readonly original?: CompiledStory;
}

export const perStory = <Result extends object>(work: (story: CompiledStory) => Result) => oncePer(work);

export const isFollowUp = (menu: MenuNode): boolean => menu.place.at !== 'choices';

export function isWaiting(node: Node): node is WaitingNode {
  return node.kind === 'menu' || node.kind === 'input' || node.kind === 'game' || node.kind === 'end';
}

/** Where play can go from a node. A call leads both into its scene and on to what follows the return. */
export function successors(node: Node): Node[] {
  switch (node.kind) {
    case 'branch':
      return [node.yes, node.no];
    case 'draw':
      return [...node.cards.map((card) => card.next), node.otherwise];
    case 'menu': {
      const nexts = node.choices.map((choice) => choice.next);
      if (node.otherwise) nexts.push(node.otherwise);
      if (node.invalid) nexts.push(node.invalid);
      return nexts;
    }
    case 'game':
      return [...node.outcomes.values()];
    case 'call':
      return [node.entry, node.next];
    case 'end':
    case 'return':
    case 'no-route':
      return [];
    case 'enter':
    case 'count':
    case 'assign':
    case 'say':
    case 'input':
    case 'forget-calls':
    case 'may-doom':
      return [node.next];
  }
}

/** The choices that an author wrote, file by file and in written order. One that is shared is there for each menu. */
export function writtenChoices({ nodes }: CompiledStory): { readonly menu: MenuNode; readonly choice: Choice }[] {
  const all = nodes.flatMap((menu) =>
    menu.kind === 'menu' ? menu.choices.flatMap((choice) => (choice.builtIn ? [] : { menu, choice })) : [],
  );
  const files = [...new Set(all.map(({ choice }) => choice.at.file))];
  return all.sort(
    ({ choice: a }, { choice: b }) => files.indexOf(a.at.file) - files.indexOf(b.at.file) || a.at.start - b.at.start,
  );
}

export const lateEndsOf = perStory(
  ({ nodes }) => new Map(nodes.flatMap((node) => (node.kind === 'end' && node.isLate ? [[node.scene, node]] : []))),
);

export function endingNames(story: CompiledStory): string[] {
  return [...story.scenes.values()].filter((scene) => scene.ending).map((scene) => scene.name);
}

export function winningEndings(scenes: CompiledStory['scenes']): Scene[] {
  return [...scenes.values()].filter(({ ending }) => ending === 'win');
}
