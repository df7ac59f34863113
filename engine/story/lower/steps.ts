import { canonical } from '../../base/values.js';
import { oneLine } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import type { Choice, MenuNode, Node, Passage } from '../model.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';

const NO_ROUTE = 'None of these routes holds, so play cannot go on.\nAdd a last route with no "if".';

/** Finds an exit only if something needs it, since a missing one is an error only then. */
export type Exit = () => Node;

/** What a step inherits from the scene and the steps around it. */
export interface Surroundings {
  readonly exit: Exit;
  /** The scene's own choices, if it has any. */
  readonly sceneMenu: MenuNode | undefined;
  readonly counter: Slot;
  /** The scene and the labels above, which a choice's default identity starts with. */
  readonly labels: string;
  /** The steps above, which name a follow-up question or a call in saves. */
  readonly path: string;
}

/** Lowers steps, choices and routes, which nest in one another. */
export class StepLowering {
  constructor(readonly graph: GraphBuilder) {}

  step(step: Tree.Step, around: Surroundings, name: string): Node {
    return this.body(step, { ...around, path: `${around.path} > ${name}` }, false);
  }

  private body(step: Tree.Step, around: Surroundings, isChoice: boolean): Node {
    const { graph } = this;
    const own = step.exit && this.exit(step.exit, around);
    const exit = own ? () => own : step.isDamaged ? () => graph.nowhere : around.exit;
    const said = graph.passage(step.say, around.counter);
    let next = step.menu
      ? this.fillMenu(this.emptyMenu(step.menu, said, around), step.menu, { ...around, exit })
      : exit();
    if (isChoice && graph.eachTurn)
      next = graph.add({ kind: 'call', at: step.at, place: undefined, entry: graph.eachTurn, next });
    return graph.excusedIf(
      step.mayDoom,
      step.at,
      graph.effects(step.effects, around.counter, graph.say(said, step.at, next)),
    );
  }

  exit(exit: Tree.Exit, around: Surroundings): Node {
    const { graph } = this;
    switch (exit.kind) {
      case 'scene':
        return graph.scenes.get(exit.scene.name)?.entry ?? graph.nowhere;
      case 'damaged':
        return graph.nowhere;
      case 'return':
        return graph.add({ kind: 'return', at: exit.at });
      case 'routes': {
        const targets = exit.routes.map((route) => ({ route, target: this.route(route, around) }));
        return targets.reduceRight<Node>(
          (no, { route: { condition }, target: yes }) =>
            condition ? Object.assign(graph.branch(condition, condition.at, false), { yes, no }) : yes,
          graph.add({ kind: 'no-route', at: exit.at, message: NO_ROUTE }),
        );
      }
      case 'call': {
        const message = 'After this call returns there is nowhere to go.\nAdd a "goto" beside the "call".';
        const next = exit.onward
          ? this.exit(exit.onward, around)
          : (around.sceneMenu ?? graph.noExit(exit.keyAt, false, message));
        const place = graph.place(`${around.path} > call ${exit.name}`);
        return graph.register(
          graph.add({ kind: 'call', at: exit.at, place, entry: this.exit(exit.scene, around), next }),
        );
      }
    }
  }

  private route({ condition, step }: Tree.Route, around: Surroundings): Node {
    const message = 'This route leads nowhere.\nGive it a "goto", "call" or "return".';
    const exit = (): Node => this.graph.noExit(step.keyAt, step.isDamaged, message);
    return this.step(step, { ...around, exit }, condition ? `if ${condition.source}` : 'route');
  }

  /** A menu exists before its choices, since they lead back to it. */
  emptyMenu({ at, invalid }: Tree.Menu, recap: Passage, around: Surroundings): MenuNode {
    const { graph } = this;
    const choices: Choice[] = [];
    const place = graph.place(around.path);
    return graph.register(
      graph.add({
        kind: 'menu',
        at,
        place,
        recap,
        choices,
        otherwise: undefined,
        invalid: invalid && this.exit(invalid, around),
      }),
    );
  }

  fillMenu(menu: MenuNode, { choices, otherwise, repeats }: Tree.Menu, around: Surroundings): Node {
    const inner = repeats ? { ...around, exit: () => menu } : around;
    for (const choice of choices) menu.choices.push(this.choice(choice, inner));
    if (otherwise) menu.otherwise = this.step(otherwise, around, 'otherwise');
    else if (repeats) menu.otherwise = around.exit();
    return menu;
  }

  private choice({ label, id, once, condition, locked, step }: Tree.Choice, around: Surroundings): Choice {
    const { graph } = this;
    const { identities } = graph;
    const { text, at } = label.snippet;
    const name = oneLine(canonical(text));
    const labels = `${around.labels} > ${name}`;
    const identity = identities.unique(labels);
    const counter = id?.slot ?? identities.counter(identity);
    // A save made before the id was added still finds the choice.
    identities.chosen.set(identity, counter);
    const path = id ? `choice ${counter.name}` : `${around.path} > ${name}`;
    const body = this.body(step, { ...around, counter, labels, path }, true);
    const lock = locked?.condition.formula;
    return {
      kind: 'choice',
      id: id?.slot.name,
      at,
      label,
      slot: counter.index,
      once,
      condition: condition?.formula,
      locked: lock && { condition: lock, reason: locked.reason },
      next: graph.add({ kind: 'count', at, slot: counter.index, next: body }),
    };
  }
}
