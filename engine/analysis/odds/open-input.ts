import { listed, quoted } from '../../base/wording.js';
import type { Ways } from '../moves/mover.js';
import { isAnyInRange } from '../moves/random-policy.js';
import { standInFor } from '../proof/stand-ins.js';
import type { Search } from '../search/search.js';
import type { Odds } from './figures.js';

const MOST_LISTED = 8;

type Asked = Extract<Ways, { kind: 'input' }>;

function answersOf({ input, answers }: Asked, { story }: Search): string {
  const isNumber = input.slot.type === 'number';
  const lines = answers.moves.map(({ line }) => line);
  const named = lines.filter((line) => !standInFor(line, input, story)).map((line) => (isNumber ? line : quoted(line)));
  const all = named.length < lines.length ? ['a text that the story does not name', ...named] : named;
  return listed(all, 'or', MOST_LISTED);
}

/** Which input keeps the odds from being exact, and what random play types there. */
export function aboutOpenInput(asked: Asked, search: Search): Pick<Odds, 'reason' | 'answering'> {
  const { input, bounds } = asked;
  const where = input.scene ? ` in scene ${quoted(input.scene.name)}` : '';
  const typed = isAnyInRange(input, bounds) ? 'any whole number in its range' : answersOf(asked, search);
  return {
    reason: `the answer typed into ${quoted(input.slot.name)}${where} steers the story`,
    answering: `There a random player types ${typed}, each as often. Real players may do better or worse.`,
  };
}
