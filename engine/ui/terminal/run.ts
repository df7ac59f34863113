import type { Session } from '../../session/session.js';
import type { Reloads } from '../../story/load.js';
import { Player } from './player.js';
import { Stage } from './stage.js';
import { type ShelvedStory, StoryMenu } from './story-menu.js';

export async function playInTerminal(session: Session, reloads: Reloads | undefined): Promise<void> {
  const stage = new Stage();
  const player = new Player(session, stage, reloads !== undefined);
  const stopWatching = reloads?.((loaded) => stage.guarded(() => player.reload(loaded)));
  try {
    await stage.run(player);
  } finally {
    stopWatching?.();
  }
}

export async function pickStory(stories: readonly ShelvedStory[]): Promise<string | undefined> {
  const stage = new Stage();
  let picked: string | undefined;
  await stage.run(
    new StoryMenu(stories, (name) => {
      picked = name;
      stage.close();
    }),
  );
  return picked;
}
