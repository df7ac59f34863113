// A walkthrough for people to read.
import { oneLine, spokenName } from '../base/wording.js';
import { type Moment, Playthrough, type Position } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';

export interface Route {
  readonly name: string | undefined;
  readonly play: Playthrough;
}

const underlined = (text: string, sign: string): string => `${text}\n${sign.repeat([...text].length)}`;
const placeOf = ({ scene, arrival }: Position): string => arrival.title ?? spokenName(scene.name);

function answerAt({ answer, node, prompt = '' }: Moment): string {
  const label = oneLine(answer?.label ?? '');
  return node.kind === 'input' && prompt !== '>' ? `${oneLine(prompt)} ${label}`.trim() : label;
}

function routeText({ name, play }: Route): string {
  const { history, question, story, seed } = play;
  const width = String(history.length).length;
  const lines: string[] = [];
  const lucky: boolean[] = [];
  let place: string | undefined;
  for (const [index, moment] of history.entries()) {
    const { dice } = history[index + 1] ?? play.position;
    const isLucky = Boolean(moment.forced?.length) || dice.join() !== moment.dice.join();
    if (placeOf(moment) !== place) lines.push('', placeOf(moment));
    place = placeOf(moment);
    lucky.push(isLucky);
    lines.push(`  ${String(index + 1).padStart(width)}. ${answerAt(moment)}${isLucky ? ' (*)' : ''}`);
  }
  const last = question.kind === 'ended' ? story.words.say(question.ending) : '';
  const notes = [
    [placeOf(play.position), last].filter(Boolean).join(': '),
    lucky.includes(true) && `(*) ${story.words.say('guide_luck')}`,
    // Dice that the walkthrough fixes are not the seed's.
    lucky.includes(true) && followsSeed(play) && story.words.say('guide_seed', { seed: `?seed=${seed}` }),
  ].filter(Boolean);
  return [name && underlined(oneLine(name), '-'), lines.join('\n').trim(), ...notes].filter(Boolean).join('\n\n');
}

/** Whether the same answers come to the same place with no dice fixed. */
function followsSeed({ story, seed, history, world }: Playthrough): boolean {
  const again = new Playthrough(story, seed);
  again.begin();
  const isSame = ({ node, answer }: Moment): boolean =>
    again.world.node === node && again.answer(answer?.line ?? '').accepted?.label === answer?.label;
  return history.every(isSame) && again.world.node === world.node;
}

export function guideText({ title, author, words }: CompiledStory, routes: readonly Route[]): string {
  const heading = [underlined(words.say('guide_title', { title }), '='), author].filter(Boolean).join('\n');
  return `${[heading, ...routes.map(routeText)].join('\n\n\n')}\n\n`;
}
