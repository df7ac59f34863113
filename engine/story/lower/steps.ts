import { lazily } from '../../base/maps.js';
import { canonical } from '../../base/values.js';
import { oneLine } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';
import { countedBy } from '../../expr/template.js';
import type { Choice, MenuNode, Node, Passage } from '../model.js';
import type { Part, PartOf } from '../parts.js';
import type * as Tree from '../tree.js';
import type { Decks } from './decks.js';
import type { GraphBuilder } from './graph.js';
import { SILENCE } from './passages.js';
import { assignedTogether } from './values.js';

const NO_ROUTE = 'None of these routes holds, so play cannot go on.\nAdd a last route with no "if".';

/** Finds an exit only if something needs it, since a missing one is an error only then. */
export type Exit = () => Node;

/** What a step inherits from the scene and the steps around it. */
export interface Surroundings {
  readonly exit: Exit;
  /** The nearest exit that is written, which is all that a route inherits. */
  readonly writtenExit: Exit | undefined;
  /** Where a call comes back to, unless it has a `goto`: the scene's own choices, or in a beat, wherever play goes next. */
  readonly afterCall: Node | 'onward' | undefined;
  /** The scene's title, text and items. */
  readonly recap: Passage;
  /** The part that holds it. */
  readonly part: Part;
  readonly counter: Slot;
  /** The scene and the labels above, which the name of a choice's counter starts with. */
  readonly labels: string;
}

export const leadingTo = (exit: Exit, around: Surroundings): Surroundings => ({ ...around, exit, writtenExit: exit });

/** `lead` is the text that has been shown since the last question. */
type BeatLowering = (beats: readonly Tree.Beat[], around: Surroundings, lead: Passage, steps: StepLowering) => Node;

/** Lowers steps, choices and routes, which nest in one another. */
export class StepLowering {
  constructor(
    readonly graph: GraphBuilder,
    private readonly decks: Decks,
    private readonly lowerBeats: BeatLowering,
  ) {}

  outermost(part: Part, counter: Slot, recap = SILENCE): Surroundings {
    const exit = (): Node => this.graph.nowhere;
    return { exit, writtenExit: undefined, afterCall: undefined, recap, part, counter, labels: counter.name };
  }

  step(step: Tree.Step, around: Surroundings, what: PartOf): Node {
    return this.body(step, { ...around, part: this.graph.parts.add(around.part, what) }, false);
  }

  body(step: Tree.Step, around: Surroundings, isTurn: boolean): Node {
    const { graph } = this;
    // Another scene is come to by its entry, so a menu here is one of this scene's.
    const looking = (node: Node): Node =>
      step.looks && node.kind === 'menu' ? graph.say(around.recap, step.at, node) : node;
    const said = lazily(() => graph.passage(step.say, around.counter));
    const { afterCall } = around;
    const staying = step.looks && step.exit && !step.menu && step.beats.length === 0 && typeof afterCall === 'object';
    const outer = step.isDamaged ? leadingTo(() => graph.nowhere, around) : around;
    const own = step.menu
      ? this.sequel(step, outer)
      : this.sequel(step, staying ? { ...outer, afterCall: looking(afterCall) } : outer, said, looking);
    const inner = own ? leadingTo(() => own, around) : outer;
    const say = said();
    let next = step.menu
      ? this.fillMenu(this.emptyMenu(step.menu, say, around, 'follow-up'), step.menu, inner)
      : inner.exit();
    if (step.menu || step.beats.length === 0) next = looking(next);
    if (isTurn) next = graph.through(graph.eachTurn, step.at, next);
    return graph.excusedIf(
      step.mayDoom,
      step.at,
      graph.effects(step.effects, around.counter, graph.say(say, step.at, next)),
    );
  }

  /** Undefined where nothing is written to follow. `staying` comes before whatever is inherited. */
  sequel(
    { beats, exit }: Tree.Sequel,
    around: Surroundings,
    lead = (): Passage => SILENCE,
    staying = (node: Node): Node => node,
  ): Node | undefined {
    const through = (last: Exit, shown: () => Passage): Node =>
      beats.length > 0 ? this.lowerBeats(beats, leadingTo(lazily(last), around), shown(), this) : last();
    if (exit?.kind !== 'call') {
      const own = exit && this.exit(exit, around);
      return own || beats.length > 0 ? through(() => own ?? staying(around.exit()), lead) : undefined;
    }
    const { graph } = this;
    const message = 'After this call returns there is nowhere to go.\nAdd a "goto" beside the "call".';
    const onward = exit.onward && this.exit(exit.onward, around);
    const back = (): Node | undefined => (around.afterCall === 'onward' ? around.exit() : around.afterCall);
    const next = through(
      () => onward ?? staying(back() ?? graph.noExit(exit.keyAt, false, message)),
      () => SILENCE,
    );
    const place = { part: graph.parts.add(around.part, { kind: 'call', name: exit.name }), at: 'call' } as const;
    const call = graph.add({ kind: 'call', at: exit.at, place, entry: this.exit(exit.scene, around), next });
    return assignedTogether(exit.values, call, graph);
  }

  exit(exit: Exclude<Tree.Exit, { kind: 'call' }>, around: Surroundings): Node {
    const { graph } = this;
    switch (exit.kind) {
      case 'scene':
        return graph.wayInto(exit.scene.name);
      case 'draw':
        return this.decks.draw(exit.deck, graph);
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
    }
  }

  private route(written: Tree.Route, around: Surroundings): Node {
    const { step } = written;
    const message =
      'This route leads nowhere.\nGive it a "goto", "call" or "return", or give one to the scene around it.';
    const exit = (): Node => around.writtenExit?.() ?? this.graph.noExit(step.keyAt, step.isDamaged, message);
    return this.step(step, { ...around, exit }, { kind: 'route', written });
  }

  /** A menu exists before its choices, since they lead back to it. */
  emptyMenu(
    { at, ask, invalid }: Tree.Menu,
    recap: Passage,
    around: Surroundings,
    sort: 'choices' | 'follow-up',
  ): MenuNode {
    const choices: Choice[] = [];
    return this.graph.add({
      kind: 'menu',
      at,
      place: { part: around.part, at: sort },
      recap,
      ask: countedBy(ask, around.counter),
      choices,
      otherwise: undefined,
      invalid: invalid && this.exit(invalid, around),
    });
  }

  fillMenu(menu: MenuNode, { choices, otherwise, repeats }: Tree.Menu, around: Surroundings): Node {
    const inner = repeats ? leadingTo(() => menu, around) : around;
    for (const choice of this.choices(choices, inner)) menu.choices.push(choice);
    if (otherwise) menu.otherwise = this.step(otherwise, around, { kind: 'otherwise' });
    else if (repeats) menu.otherwise = around.exit();
    return menu;
  }

  choices(written: Tree.Menu['choices'], around: Surroundings): Choice[] {
    return written.flatMap((choice) =>
      choice.kind === 'offer' ? this.offer(choice, around) : this.choice(choice, around),
    );
  }

  private offer({ deck }: Tree.Offer, around: Surroundings): Choice[] {
    const { graph } = this;
    return this.decks.offer(deck).map(({ name, label, condition }) => {
      const { at } = label.snippet;
      const counter = graph.parts.counter(graph.parts.nameWithin(around.part, `${around.labels} > offer ${name}`, at));
      const [part, slot] = [graph.parts.add(around.part, { kind: 'offer', name }, counter), counter.index];
      const onward = graph.through(graph.eachTurn, at, graph.scenes.get(name)?.entry ?? graph.nowhere);
      const next = graph.add({ kind: 'count', at, slot, next: onward });
      return {
        kind: 'choice',
        id: undefined,
        part,
        builtIn: undefined,
        isShared: part.isShared,
        deck: deck.name,
        at,
        label: countedBy(label, counter, 1),
        slot,
        once: false,
        condition,
        locked: undefined,
        next,
      };
    });
  }

  private choice(written: Tree.Choice, around: Surroundings): Choice {
    const { label, also, tags, id, isFree, once, condition, locked, step } = written;
    const { graph } = this;
    const { text, at } = label.snippet;
    const labels = `${around.labels} > ${oneLine(canonical(text))}`;
    const name = graph.parts.nameWithin(around.part, labels, at);
    const counter = id?.slot ?? graph.parts.counter(name);
    const part = graph.parts.add(around.part, { kind: 'choice', name: id?.slot.name, written }, counter);
    const body = this.body(step, { ...around, counter, labels, part }, !isFree);
    const lock = locked?.condition.formula;
    return {
      kind: 'choice',
      id: id?.slot.name,
      part,
      builtIn: undefined,
      isShared: part.isShared,
      deck: undefined,
      at,
      label: countedBy(label, counter, 1),
      also,
      tags,
      slot: counter.index,
      once,
      condition: condition?.formula,
      source: condition?.source,
      locked: lock && {
        condition: lock,
        source: locked.condition.source,
        reason: countedBy(locked.reason, counter, 1),
      },
      next: graph.add({ kind: 'count', at, slot: counter.index, next: body }),
    };
  }
}
