const classics = (group: string, names: readonly string[]): Entry[] =>
  names.map((name) => ({ name, group, path: `classics/${name}.yaml` }));

interface Entry {
  readonly name: string;
  readonly group: string;
  /** From this folder. */
  readonly path: string;
}

/** The bundled stories, in the order of the menu. */
export const catalogue: readonly Entry[] = [
  { name: 'pirate', group: 'Adventures', path: 'pirate/story.yaml' },
  { name: 'bees', group: 'Adventures', path: 'bees/story.yaml' },
  { name: 'low-water', group: 'Adventures', path: 'low-water/story.yaml' },
  { name: 'interpreter', group: 'Adventures', path: 'interpreter/story.yaml' },
  { name: 'cloak', group: 'Adventures', path: 'cloak/story.yaml' },
  ...classics('Games', ['dice', 'dice-rounds', 'pigs', 'pigs-match', 'blackjack', 'blackjack-dealer', 'first-down']),
  ...classics('Word and number tools', ['translate', 'scrabble', 'five-letter', 'pwcheck', 'whip']),
];
