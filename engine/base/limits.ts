/** Far above real use, and low enough that a refusal takes seconds and under a gigabyte. */
export const limits = {
  storyBytes: 16 * 1024 * 1024,
  fileBytes: 64 * 1024 * 1024,
  embeddedBytes: 200 * 1024 * 1024,
  yamlTokens: 4_000_000,
  listEntries: 500_000,
  yamlDepth: 300,
  aliasedValues: 1_000_000,
  aliasedCharacters: 20_000_000,
  expressionDepth: 500,
  expressionSize: 100_000,
  textLength: 1_000_000,
  textPerMove: 32_000_000,
  dicePerRoll: 10_000,
  movesWithoutQuestion: 1_000_000,
  workWithoutQuestion: 50_000_000,
  callDepth: 100,
} as const;
