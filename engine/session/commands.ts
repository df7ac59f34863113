import { clip, oneLine } from '../base/wording.js';
import { type Command, commandIn } from '../runtime/commands.js';
import { orSaveError, SaveError } from '../saves/store.js';
import { COMMANDS, type CommandName, isCommandName } from '../story/commands.js';
import { achievementTexts } from './achievements.js';
import { variablesText, whyText } from './debugging.js';
import { screenTitle, statusText } from './labels.js';
import { DEFAULT_NAME, detailsOf, type SavedGames } from './saved-games.js';
import type { Sitting } from './sitting.js';
import { transcriptOf } from './transcript.js';

interface Action {
  /** Whether it is listed. One that is not may still be typed, and says why it does nothing. */
  isOffered?(sitting: Sitting): boolean;
  /** Its line in /help, unless the phrase `help` has it. */
  help?(sitting: Sitting): string;
  run(sitting: Sitting, argument: string): void;
}

function withSaves(run: (saves: SavedGames, sitting: Sitting, argument: string) => void): Action {
  return {
    isOffered: ({ saves }) => saves !== undefined,
    run: (sitting, argument) => (sitting.saves ? run(sitting.saves, sitting, argument) : sitting.say('no_saves')),
  };
}

function forAuthors(help: string, report: typeof whyText): Action {
  return {
    help: () => help,
    run: (sitting) => sitting.notice(sitting.isOffering ? 'No game has begun yet.' : report(sitting.play)),
  };
}

function listSaves(saves: SavedGames, sitting: Sitting): void {
  const { words } = sitting.story;
  const lines = saves.list().map((game) => `${game.name}  (${detailsOf(game, words)})`);
  sitting.notice(lines.join('\n') || words.say('no_saves_yet'));
}

function deleteSave(saves: SavedGames, sitting: Sitting, name: string): void {
  const game = name === '' ? undefined : saves.find(name);
  game?.remove();
  if (game) sitting.say('deleted', { name: clip(game.name) });
  else listSaves(saves, sitting);
}

function listItems(sitting: Sitting): void {
  const { items, shown } = sitting.play.status();
  if (items.length > 0) sitting.say('carrying', { items: items.map(oneLine).join(', ') });
  else sitting.say('empty_handed');
  sitting.notice(statusText({ shown, items: [] }));
}

function offeredIn(sitting: Sitting): CommandName[] {
  const exists = (name: string): boolean => 'name' in (commandIn(`/${name}`, sitting.story, sitting.options) ?? {});
  const names = Object.keys(COMMANDS).filter(isCommandName);
  return names.filter((name) => exists(name) && (ACTIONS[name].isOffered?.(sitting) ?? true));
}

function help(sitting: Sitting): void {
  const { story, play } = sitting;
  const offered = offeredIn(sitting);
  const isIdle = (name = ''): boolean => isCommandName(name) && !offered.includes(name);
  const lines = [
    ...story.screens.map((screen) => `/${screen.name}  ${screenTitle(screen, play.world)}`),
    ...story.words
      .say('help')
      .split('\n')
      .filter((line) => !isIdle(/^\/(\S+)/.exec(line)?.[1])),
    ...offered.flatMap((name) => ACTIONS[name].help?.(sitting) ?? []),
    story.words.say('help_typing'),
  ];
  sitting.notice(lines.filter(Boolean).join('\n'));
}

/** What each command does, in every player. */
const ACTIONS: Readonly<Record<CommandName, Action>> = {
  undo: { isOffered: ({ story }) => story.undo, run: (sitting) => sitting.undo() },
  save: withSaves((_saves, sitting, name) => sitting.save(oneLine(name) || DEFAULT_NAME)),
  load: withSaves((saves, sitting, name) => sitting.loadSaved(saves.find(name))),
  saves: withSaves(listSaves),
  delete: withSaves(deleteSave),
  items: { run: listItems },
  look: { run: (sitting) => sitting.look() },
  restart: { run: (sitting) => sitting.restart() },
  replay: {
    isOffered: ({ canReplay }) => canReplay,
    help: ({ story }) => story.words.say('help_replay'),
    run: (sitting) => sitting.replay(),
  },
  transcript: {
    isOffered: ({ options }) => options.writeTranscript !== undefined,
    help: ({ story }) => story.words.say('help_transcript'),
    run(sitting, name) {
      const { play, story, options, isOffering } = sitting;
      const file = isOffering ? undefined : options.writeTranscript?.(name, transcriptOf(play), story.words);
      if (file) sitting.say('transcript_written', { file });
    },
  },
  help: { run: help },
  quit: {
    isOffered: ({ options }) => !options.isPage,
    run: (sitting) => (sitting.options.isPage ? help(sitting) : sitting.quit()),
  },
  achievements: {
    help: ({ story }) => story.words.say('help_achievements'),
    run(sitting) {
      for (const text of achievementTexts(sitting)) sitting.notice(text);
    },
  },
  why: forAuthors('/why  why choices, items and cards are hidden', whyText),
  vars: forAuthors('/vars  every variable and item', variablesText),
};

/** The commands that do something now, with their slashes. */
export function commandsOf(sitting: Sitting): string[] {
  return [...offeredIn(sitting), ...sitting.story.screens.map(({ name }) => name.toLowerCase())].map(
    (name) => `/${name}`,
  );
}

export function obey(command: Command, sitting: Sitting): void {
  const failure = orSaveError(() =>
    'screen' in command ? sitting.open(command.screen) : ACTIONS[command.name].run(sitting, command.argument),
  );
  if (failure instanceof SaveError) sitting.notice(failure.message);
}
