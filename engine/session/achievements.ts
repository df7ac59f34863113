import type { Achievement } from '../story/tree.js';
import { sceneTitle } from './labels.js';
import type { Sitting } from './sitting.js';

/** The achievements as a player may see them. */
export interface Tally {
  readonly heading: string;
  readonly listed: readonly (Achievement & { readonly isEarned: boolean })[];
  /** Counts the hidden ones that are left; empty if none is. */
  readonly hidden: string;
}

/** Those earned in this game or in any that was recorded. */
export function achievementTally({ story, finds }: Sitting): Tally {
  const earned = new Set(finds.achievements());
  const listed = story.achievements
    .map((achievement) => ({ ...achievement, isEarned: earned.has(achievement) }))
    .filter(({ hidden, isEarned }) => isEarned || !hidden);
  const total = story.achievements.length;
  const count = total - listed.length;
  return {
    heading: story.words.say('achievements_earned', { earned: earned.size, total }),
    listed,
    hidden: count > 0 ? story.words.say('achievements_hidden', { count }) : '',
  };
}

/** The achievements, and then the endings found. */
export function achievementTexts(sitting: Sitting): string[] {
  const { story, finds } = sitting;
  const { heading, listed, hidden } = achievementTally(sitting);
  const lines = listed.map(({ title, text, isEarned }) => `[${isEarned ? 'x' : ' '}] ${title}${text && ` - ${text}`}`);
  const endings = finds.endings()?.map((scene) => `[x] ${sceneTitle(story, scene)}`) ?? [];
  const tally = finds.tally();
  return [[heading, ...lines, hidden].filter(Boolean).join('\n'), tally && [tally, ...endings].join('\n')];
}
