import { Builder } from '../flow/builder.js';
import { Inferences } from '../flow/inference.js';
import { lineIn, notationWith, Sources } from '../sources.js';
import type { FrontEnd } from '../write/lowered.js';
import { Folder } from './folder.js';
import { GameLowering } from './game.js';
import { readStartup } from './startup.js';
import { screensOf } from './stats.js';

const CHOICESCRIPT = notationWith([
  [
    /^(?:No choice|None of these follow-up choices) is available.*/s,
    'No selectable options.\nEvery option here can be hidden or disabled at once. Add one that is always there.',
  ],
  [/^This "return" has no caller.*/s, 'Invalid *return: no *gosub is waiting for it.'],
  [/^Nothing reads or shows the variable (".*?").*/s, 'Nothing reads the variable $1.'],
  [
    /^No play reaches the (?:scene|ending).*\nNo "goto" or "call".*/s,
    'Nothing leads to these lines.\nAdd a *goto, or remove them.',
  ],
  [
    /^No play reaches the (?:start|scene|ending).*/s,
    'No play comes to these lines.\nEvery way here has a condition that never holds, or is never reached itself.',
  ],
  [/^The choice (.*)\nIts "if"/s, 'The option $1\nIts *if'],
  [/^The choice /, 'The option '],
  [/^The rule (".*") does not hold.*/s, 'The stats screen fails here unless $1, and that does not always hold.'],
  [
    /(?:Add "do: achieve\((\w+)\)"|No play comes to a step that says achieve\((\w+)\)).*/,
    'No play comes to an *achieve $1$2.',
  ],
]);

export const choiceScript: FrontEnd = {
  lower(source, problems) {
    const sources = new Sources(source, CHOICESCRIPT);
    const folder = new Folder(sources, problems);
    const [startup, inferred] = [readStartup(folder.first), new Inferences()];
    const { builder, stats } = inferred.settle(() => {
      const game = new GameLowering(folder, startup, new Builder(lineIn(folder.first.file, 1), inferred));
      return { builder: game.builder, stats: game.lower() };
    });
    const comments = [...folder.scripts.values()].flatMap(({ lines }) =>
      lines.filter(({ command }) => command === 'comment'),
    );
    const listed = startup.sceneList.flatMap((name) => folder.scripts.get(name.toLowerCase())?.file ?? []);
    const inListOrder = [...new Set([...listed, ...sources.files])];
    return {
      builder,
      files: inListOrder,
      heading: {
        title: startup.title || 'Untitled',
        author: startup.author || undefined,
        ifid: startup.ifid || undefined,
      },
      achievements: [...startup.achievements],
      ...screensOf(stats, builder),
      comments: comments.map(({ at, data }) => ({ at, text: data })),
    };
  },
};
