/** The slash commands that every story has. */
export const COMMANDS = ['undo', 'save', 'load', 'items', 'look', 'restart', 'help', 'quit'];

/** Those, and the ones that exist only at times. No screen can take their names. */
export const RESERVED_COMMANDS = [...COMMANDS, 'saves', 'delete', 'achievements', 'why', 'vars'];
