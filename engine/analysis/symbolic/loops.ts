import { entryAt } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import { strainsOf } from '../moves/strain.js';
import { witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, passesALimit } from '../proof/witness.js';
import { Abstraction, type Precision } from './abstraction.js';
import { BackwardSet } from './backward-set.js';
import type { SymbolicContext } from './context.js';
import { Coreachability } from './coreachability.js';
import { descend, refine } from './descent.js';
import { ALL } from './diagram-store.js';
import { Preimage } from './preimage.js';
import { Simulator } from './simulator.js';

const STOPPING = { isAt: isWaiting, isFaultAGoal: true };

/** Every cycle has a step against the order of the points. This finds one that play may take without an answer. */
function turnsBack({ node, onward, rank }: Point): boolean {
  const isAnswered = node.kind === 'input' || (node.kind === 'menu' && !node.otherwise);
  return !isAnswered && onward.some((next) => next.rank >= rank);
}

function isWithinLimits(stops: BackwardSet, { points, story }: SymbolicContext): boolean {
  const strains = strainsOf(story);
  const again = (point: Point): number => (stops.growthsAt(point) > 1 ? stops.growthsAt(point) : 0);
  return points.all.reduce((sum, point) => sum + again(point) * entryAt(strains, point.node.id), 0) < 1;
}

/** True if no play goes on for ever without a question. If one is found that does, it is reported. */
export function ruleOutLoops(precision: Precision, context: SymbolicContext, ledger: Ledger): boolean {
  const { points } = context;
  if (!points.all.some(turnsBack)) return true;
  for (;;) {
    context.tidy();
    const preimage = new Preimage(new Abstraction(context, precision));
    const hope = new Coreachability(preimage, STOPPING);
    const stops = hope.set('must');
    const doubtful = points.all.filter(({ id }) => stops.sets[id] !== ALL);
    if (doubtful.length === 0) return isWithinLimits(stops, context);
    const simulator = new Simulator(context);
    const seeds = new Map(
      doubtful.map((point) => [point, preimage.abstraction.diagrams.not(entryAt(stops.sets, point.id))]),
    );
    const set = new BackwardSet(preimage, seeds, { mode: 'may', answers: 'all', until: simulator.world });
    if (!set.holds(points.start, simulator.world)) return isWithinLimits(stops, context);
    const arrival = descend(simulator, set, { isDone: () => !stops.holds(simulator.point, simulator.world) });
    const verdict = arrival === true ? hope.doubt(simulator) : arrival;
    if (verdict === 'lost') {
      const lines = simulator.lines();
      const played = lines && confirm(context.story, lines, passesALimit);
      if (played?.fault) ledger.add(witnessed(played.fault, played.script));
      return false;
    }
    if (!refine(precision, verdict)) return false;
  }
}
