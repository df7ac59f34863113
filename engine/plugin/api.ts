import type * as ReactModule from 'react';
import type { ComponentType, ReactNode } from 'react';
import type { Chance } from '../base/chance.js';
import type { Json, JsonObject } from '../base/json.js';
import type { Value, ValueType } from '../base/values.js';

export type { Chance };

/** What stands for each `{placeholder}` of a phrase. A `count` also picks its plural form. */
export type Fills = Readonly<Record<string, string | number>>;

/** Phrases by language tag, then by name. The first language stands in for any other. */
export type Wording = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** A phrase of the game's `wording`, in the player's language. */
export type Say = (name: string, fills?: Fills) => string;

/**
 * The player moves. `retry` is said after a line that is none of the `moves`. In a game with `wording`, `prompt` and
 * `retry` name phrases, and the phrase `move_hit` is what the move `hit` is shown and typed as.
 */
export interface Ask {
  readonly kind: 'ask';
  readonly prompt: string;
  readonly moves: readonly string[];
  readonly retry?: string;
  readonly fills?: Fills;
  /** The results that the game `carries`, as they stand now. The status line shows them. */
  readonly results?: Readonly<Record<string, Value>>;
}

/** The game moves by itself. */
export interface Auto {
  readonly kind: 'auto';
}

export interface Over {
  readonly kind: 'over';
  readonly outcome: string;
  readonly results: Readonly<Record<string, Value>>;
}

export type Turn = Ask | Auto | Over;

export interface ViewProps<Options, State, Event> {
  readonly options: Options;
  readonly state: State;
  /** The latest events, oldest first. May be empty in a restored game. */
  readonly events: readonly Event[];
  /** Counts up while the latest move is animated; undefined once it is at rest. */
  readonly frame: number | undefined;
  /** The columns that the view may fill. */
  readonly width: number;
}

/** The part of Ink's Box that both the terminal and the exported page draw. */
export interface BoxProps {
  readonly children?: ReactNode;
  readonly flexDirection?: 'row' | 'column';
  readonly flexWrap?: 'wrap' | 'nowrap';
  readonly alignItems?: 'flex-start' | 'center' | 'flex-end';
  readonly justifyContent?: 'flex-start' | 'center' | 'flex-end' | 'space-between';
  readonly columnGap?: number;
  readonly width?: number;
  readonly marginTop?: number;
  readonly paddingX?: number;
  readonly borderStyle?: 'single' | 'round';
}

export interface TextProps {
  readonly children?: ReactNode;
  readonly color?: 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'gray';
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly dimColor?: boolean;
  readonly inverse?: boolean;
}

/** A drawing that needs no font: SVG on a page, and its children in a terminal. */
export interface PictureProps {
  readonly children?: ReactNode;
  /** What goes inside the `svg` element. Shapes are filled with `color` unless they say otherwise. */
  readonly svg: ReactNode;
  readonly viewBox: string;
  /** In columns. It shrinks where there are fewer. */
  readonly width: number;
  readonly color?: TextProps['color'];
}

/** What a view draws with, handed over because a plug-in cannot import the player's own React. */
export interface ViewKit {
  readonly React: Pick<typeof ReactModule, 'createElement' | 'Fragment'>;
  readonly Box: ComponentType<BoxProps>;
  readonly Text: ComponentType<TextProps>;
  readonly Picture: ComponentType<PictureProps>;
}

/** A minigame. Every method is pure: the same arguments and chance results give the same answer. */
export interface SceneType<Options = JsonObject, State extends Json = Json, Event extends Json = Json> {
  readonly name: string;
  /** The JSON Schema of `with`. Its defaults are filled in. */
  readonly schema: JsonObject;
  readonly outcomes: readonly string[];
  readonly results: Readonly<Record<string, ValueType>>;
  /** Each result that carries on from an option, as a purse does, with the name of that option. */
  readonly carries?: Readonly<Record<string, string>>;
  /** Lets the game be translated. With it, `narrate` and `view` are given `say`. */
  readonly wording?: Wording;
  start(options: Options): State;
  turn(state: State, options: Options): Turn;
  /** One small step: the player's move, or null after an `auto` turn. */
  step(state: State, move: string | null, options: Options, chance: Chance): { state: State; events: Event[] };
  narrate(event: Event, say?: Say): string;
  /** The outcomes that need an exit, given `with` as written. An option computed during play is null. */
  outcomesFor?(written: JsonObject): readonly string[];
  /**
   * Exactly the ends that play can reach, for a game too large to explore. Only the results named in `wanted`
   * need be given. Undefined leaves it to exploration.
   */
  ends?(options: Options, wanted: readonly string[]): Over[] | undefined;
  /**
   * For a game that `carries` one number: a value of it that cannot run short under the other options. With any more,
   * the game must be allowed and play just the same, and give the excess back.
   */
  ample?(options: Options): number | undefined;
  view?(props: ViewProps<Options, State, Event>, kit: ViewKit, say?: Say): ReactNode;
}

type Typed<Type extends ValueType> = { number: number; boolean: boolean; text: string }[Type];

/** A pure function for expressions. */
export interface StoryFunction<
  Parameters extends readonly ValueType[] = readonly ValueType[],
  Returns extends ValueType = ValueType,
> {
  readonly name: string;
  readonly parameters: Parameters;
  readonly returns: Returns;
  /** Promises a result for every argument, so that the checker need not try them. */
  readonly total?: boolean;
  call(...values: { [Index in keyof Parameters]: Typed<Parameters[Index]> }): Typed<Returns>;
}

/** The default export of a plug-in file. */
export interface Plugin {
  readonly sceneTypes?: readonly SceneType[];
  readonly functions?: readonly StoryFunction[];
}

/** Returns its argument, with the types of its options, state and events inferred. */
export function defineSceneType<Options, State extends Json, Event extends Json>(
  sceneType: SceneType<Options, State, Event>,
): SceneType<Options, State, Event> {
  return sceneType;
}

/** Returns its argument, with the types of `call` inferred from `parameters` and `returns`. */
export function defineFunction<const Parameters extends readonly ValueType[], Returns extends ValueType>(
  storyFunction: StoryFunction<Parameters, Returns>,
): StoryFunction<Parameters, Returns> {
  return storyFunction;
}
