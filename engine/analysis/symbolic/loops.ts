import { entryAt } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import { strainsOf } from '../moves/strain.js';
import { witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, passesALimit } from '../proof/witness.js';
import { Backward } from './backward.js';
import { Basin } from './basin.js';
import { descend, learn } from './descent.js';
import { ALL } from './diagram-store.js';
import { Hope } from './hope.js';
import type { Point } from './points.js';
import { type Focus, View } from './view.js';
import { Walker } from './walker.js';
import type { Workshop } from './workshop.js';

const STOPPING = { isAt: isWaiting, isFaultAGoal: true };

/** Every cycle has a step against the order of the points. This finds one that play may take without an answer. */
function turnsBack({ node, onward, rank }: Point): boolean {
  const isAnswered = node.kind === 'input' || (node.kind === 'menu' && !node.otherwise);
  return !isAnswered && onward.some((next) => next.rank >= rank);
}

function isWithinLimits(stops: Basin, { points, story }: Workshop): boolean {
  const strains = strainsOf(story);
  const again = (point: Point): number => (stops.growthsAt(point) > 1 ? stops.growthsAt(point) : 0);
  return points.all.reduce((sum, point) => sum + again(point) * entryAt(strains, point.node.id), 0) < 1;
}

/** True if no play goes on for ever without a question. If one is found that does, it is reported. */
export function ruleOutLoops(focus: Focus, shop: Workshop, ledger: Ledger): boolean {
  const { points } = shop;
  if (!points.all.some(turnsBack)) return true;
  for (;;) {
    shop.tidy();
    const backward = new Backward(new View(shop, focus));
    const hope = new Hope(backward, STOPPING);
    const stops = hope.basin('must');
    const doubtful = points.all.filter(({ id }) => stops.sets[id] !== ALL);
    if (doubtful.length === 0) return isWithinLimits(stops, shop);
    const walker = new Walker(shop);
    const seeds = new Map(doubtful.map((point) => [point, backward.view.diagrams.not(entryAt(stops.sets, point.id))]));
    const basin = new Basin(backward, seeds, { mode: 'may', answers: 'all', until: walker.world });
    if (!basin.holds(points.start, walker.world)) return isWithinLimits(stops, shop);
    const arrival = descend(walker, basin, { isDone: () => !stops.holds(walker.point, walker.world) });
    const verdict = arrival === true ? hope.doubt(walker) : arrival;
    if (verdict === 'lost') {
      const lines = walker.lines();
      const played = lines && confirm(shop.story, lines, passesALimit);
      if (played?.fault) ledger.add(witnessed(played.fault, played.script));
      return false;
    }
    if (!learn(focus, verdict)) return false;
  }
}
