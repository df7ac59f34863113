import story from './story.schema.json' with { type: 'json' };
import words from './words.schema.json' with { type: 'json' };

/** The story schema, with each of the engine's phrases spelt out. */
export const storySchema = { ...story, definitions: { ...story.definitions, words } };
