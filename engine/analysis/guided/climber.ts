import { entryAt } from '../../base/maps.js';
import { type Node, successors } from '../../story/model.js';
import { writersOf } from '../facts/tracked.js';
import { predecessorsOf } from '../reduce/flow.js';
import { Mutations } from './mutations.js';
import { guardOf, Objective } from './objectives.js';
import type { GuidedPlayer } from './player.js';
import type { RandomGames } from './random-games.js';

/** What the climber is after. It asks again whenever it has come somewhere new. */
export interface ClimbGoals {
  /** Nodes for some play to run. */
  nodes(): readonly Node[];
  /** Conditions for some play to meet. The player must be watching them already. */
  objectives(): readonly Objective[];
  isRuledOut(node: Node): boolean;
}

const GAMES_A_TURN = 12;

/**
 * Hill climbing toward what random play missed. Each guard between what has been played and what is wanted keeps the
 * game that came nearest to passing it, and that game is varied.
 */
export class Climber {
  /** By the number of the node that the guard leads to, and of the node that it stands at. */
  private readonly guards = new Map<string, Objective>();
  private readonly mutations = new Map<Objective, Mutations>();
  private turns = 0;

  constructor(
    private readonly player: GuidedPlayer,
    private readonly random: RandomGames,
    private readonly goals: ClimbGoals,
  ) {}

  /** Climbs until each objective has been met, or has had so many games without coming nearer. It can be run again. */
  run(patience: number): void {
    const { player } = this;
    for (;;) {
      const objectives = this.frontier().filter(({ idle }) => idle < patience);
      if (objectives.length === 0) return;
      for (let left = objectives.length; left > 0; left--) {
        const objective = entryAt(objectives, this.turns++ % objectives.length);
        const { discoveries, nodesRun } = player;
        const mutations = this.mutations.get(objective) ?? new Mutations(objective, player, this.random);
        this.mutations.set(objective, mutations);
        const isAllOld = (): boolean => player.discoveries === discoveries && player.nodesRun === nodesRun;
        for (let game = 0; game < GAMES_A_TURN && isAllOld(); game++) {
          objective.idle++;
          mutations.tryOne();
        }
        if (player.discoveries > discoveries && player.latestDiscovery) this.random.lookAround(player.latestDiscovery);
      }
    }
  }

  /** The guards on the ways to what is wanted, and to the writes that a guard may wait for, once it has stalled. */
  frontier(): Objective[] {
    const { player, goals, guards } = this;
    const { story, firstRuns, effort } = player;
    const own = goals.objectives();
    const isMissing = (node: Node): boolean => !firstRuns[node.id] && !goals.isRuledOut(node);
    const wanted = new Set([...goals.nodes(), ...own.flatMap(({ nodes }) => nodes)].filter(isMissing));
    const frontier = new Set<Objective>();
    const add = (objective: Objective): void => {
      frontier.add(objective);
      for (const slot of objective.idle >= GAMES_A_TURN ? objective.guard.slots : [])
        for (const writer of writersOf(story).get(slot) ?? []) if (isMissing(writer)) wanted.add(writer);
    };
    for (const objective of own) if (objective.nodes.some(({ id }) => firstRuns[id])) add(objective);
    for (const node of wanted) {
      for (const earlier of entryAt(predecessorsOf(story), node.id)) {
        if (isMissing(earlier)) wanted.add(earlier);
        else if (firstRuns[earlier.id] && successors(earlier).length > 1) add(this.guardBetween(earlier, node));
      }
    }
    effort.spend(10 * (wanted.size + guards.size + own.length));
    for (const [key, objective] of guards) {
      if (frontier.has(objective)) continue;
      player.forget(objective);
      guards.delete(key);
      this.mutations.delete(objective);
    }
    return [...frontier];
  }

  private guardBetween(from: Node, to: Node): Objective {
    const key = `${to.id} ${from.id}`;
    const known = this.guards.get(key);
    if (known) return known;
    const objective = new Objective([from], guardOf(from, successors(from).indexOf(to)));
    this.guards.set(key, objective);
    this.player.watch(objective);
    return objective;
  }
}
