/** The kinds of thing that a story names. Each has its own names, so a scene and an item may share one. */
export const NAME_KINDS = [
  'scene',
  'variable',
  'item',
  'choice',
  'member',
  'deck',
  'function',
  'parameter',
  'screen',
  'achievement',
  'speaker',
] as const;

export type NameKind = (typeof NAME_KINDS)[number];

/** The names that may stand in some place. */
export interface NameSort {
  readonly kind: NameKind;
  /** Only those that are declared with this key, as a room is a scene with `room`. */
  readonly having?: string | undefined;
  /** Words that may stand there instead. */
  readonly keywords?: readonly string[];
}
