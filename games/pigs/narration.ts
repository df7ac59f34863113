import type { Say } from '../../engine/plugin/api.js';
import { naming, narrateTable } from '../table/telling.js';
import type { Event, MatchEvent } from './events.js';
import { type Face, isSide } from './scoring.js';

/** A sentence has room for two words where the brief lines have one. */
export const faceName = (face: Face, isNamed: boolean, say: Say): string =>
  say(isNamed && isSide(face) ? `named_${face}` : face);

function inBrief(event: MatchEvent, say: Say): string {
  switch (event.kind) {
    case 'pot':
      return say('pot', { points: event.points });
    case 'scores':
      return say('scores', { you: event.you, rival: event.rival });
    case 'threw':
      return say(`${event.who}_threw`, { left: say(event.faces[0]), right: say(event.faces[1]), points: event.score });
    case 'banked':
      return say(`${event.who}_banked`, { points: event.points });
    case 'pig-out':
      return say(`${event.who}_pig_out`);
    case 'bacon':
    case 'won':
      return say(`${event.who}_${event.kind}`);
  }
}

function inSentences(event: MatchEvent, name: string, say: Say): string {
  const tell = naming(name, say);
  if (event.kind === 'banked') return tell(`${event.who}_banked`, { count: event.points });
  if (event.kind !== 'threw') return inBrief(event, tell);
  const { who, faces, score: count } = event;
  if (count === 0) return tell(faces.includes('bacon') ? `${who}_touch` : `${who}_sides`);
  const [left, right] = [faceName(faces[0], true, say), faceName(faces[1], true, say)];
  return faces[0] === faces[1]
    ? tell(`${who}_pair`, { face: left, count })
    : tell(`${who}_threw`, { left, right, count });
}

export function narrate(event: Event, say: Say): string {
  switch (event.kind) {
    case 'bet':
      return event.bet === 0 ? say('no_bet') : narrateTable(event, say, 'coins_');
    case 'settled':
    case 'purse':
    case 'left':
      return narrateTable(event, say, 'coins_');
    default:
      return event.opponent ? inSentences(event, event.opponent, say) : inBrief(event, say);
  }
}
