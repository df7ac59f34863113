interface CommandForm {
  readonly takesArgument?: true;
  /** A story may have a screen of this name, which then comes first. */
  readonly yieldsToScreen?: true;
  /** It is a command only in a story that has achievements, or for an author who is debugging. */
  readonly needs?: 'achievements' | 'debugging';
}

/** The slash commands, in the order in which they are listed. What each does is in `session/commands.ts`. */
export const COMMANDS = {
  undo: {},
  save: { takesArgument: true },
  load: { takesArgument: true },
  saves: {},
  delete: { takesArgument: true },
  items: {},
  look: {},
  restart: {},
  replay: { yieldsToScreen: true },
  transcript: { takesArgument: true, yieldsToScreen: true },
  help: {},
  quit: {},
  achievements: { needs: 'achievements' },
  why: { needs: 'debugging' },
  vars: { needs: 'debugging' },
} as const satisfies Record<string, CommandForm>;

export type CommandName = keyof typeof COMMANDS;

export const formOf = (name: CommandName): CommandForm => COMMANDS[name];

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);
