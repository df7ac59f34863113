export const hasTerminal = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

/** A screen reader would speak every frame of what is drawn. */
export const canDraw = (): boolean =>
  hasTerminal() && process.env.TERM !== 'dumb' && process.env.INK_SCREEN_READER !== 'true';

/** Loads the only code that needs React. Ink reads these variables as it loads, so they are settled first. */
export async function loadTerminalPlayer(): Promise<typeof import('../ui/terminal/run.js')> {
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';
  return import('../ui/terminal/run.js');
}
