import type { Location } from '../../base/source.js';
import { inProse } from '../../base/wording.js';
import { allOf, anyOf, listOf, not } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { ownTemplate } from '../../expr/template.js';
import { type Expression, literal, valueIn } from '../../expr/tree.js';
import type { Choice, MenuNode, Node } from '../model.js';
import type { Part } from '../parts.js';
import type * as Tree from '../tree.js';
import { HELD, holding, lyingIn } from '../whereabouts.js';
import type { StepLowering, Surroundings } from './steps.js';

const line = (content: string | Formula, at: Location): Tree.Text => ({
  kind: 'paragraph',
  template: ownTemplate(content, at),
});

/** What a room adds to a scene: the list of what lies there, and the choices that every room has. */
export class RoomLowering {
  private readonly site: Site;

  constructor(
    private readonly scene: Tree.Scene,
    private readonly present: Slot,
    private readonly story: Tree.StoryTree,
    private readonly steps: StepLowering,
  ) {
    this.site = Site.of(scene.at);
  }

  private liesHere({ slot }: Tree.Item): Expression {
    return lyingIn(slot, literal(this.scene.name), this.site);
  }

  text(): Tree.Text {
    const { text, room, at } = this.scene;
    const { words, language } = this.story.heading;
    const things = this.story.items.filter(({ slot }) => slot.type === 'text');
    const entries = things.map((item) => ({ test: this.liesHere(item), text: item.description }));
    const phrase = (texts: string[]): string =>
      texts.length > 0 ? words.say('can_see', { items: inProse(texts, language) }) : '';
    const seen = line(new Formula(listOf(entries, phrase, this.site)), at);
    const condition = room?.dark;
    return {
      kind: 'list',
      parts: [text, condition ? { kind: 'if', condition, yes: line(words.say('too_dark'), at), no: seen } : seen],
    };
  }

  entering(next: Node): Node {
    return this.steps.graph.assign(this.present, literal(this.scene.name), this.scene.at, next);
  }

  /** Adds Take, `everywhere` and Drop to the room's own choices. None of them inherits its exit. */
  extend(menu: MenuNode, outer: Surroundings): void {
    const { parts } = this.steps.graph;
    const part = parts.add(parts.root, { kind: 'everywhere' });
    const around = { ...outer, exit: () => menu, writtenExit: undefined, labels: '(everywhere)', part };
    const portable = this.story.items.filter(({ isPortable }) => isPortable);
    const dark = this.scene.room?.dark?.formula?.tree;
    const canTake = (item: Tree.Item): Expression =>
      allOf([this.liesHere(item), dark && not(dark, this.site)], this.site);
    for (const choice of this.handling('take', portable, canTake, around)) menu.choices.push(choice);
    for (const choice of this.steps.choices(this.story.everywhere, around)) menu.choices.push(choice);
    if (portable.length > 0) menu.choices.push(this.dropping(portable, menu, around));
  }

  private dropping(portable: readonly Tree.Item[], menu: MenuNode, around: Surroundings): Choice {
    const { graph } = this.steps;
    const { words } = this.story.heading;
    const { at } = this.scene;
    const isHeld = ({ slot }: Tree.Item): Expression => holding(slot, this.site);
    const { parts } = graph;
    const slot = parts.counter('(drop)');
    const choices = [
      ...this.handling('drop', portable, isHeld, around),
      builtInChoice(
        parts.add(parts.root, { kind: 'never-mind' }),
        'never-mind',
        words.say('never_mind'),
        at,
        slot,
        undefined,
        menu,
      ),
    ];
    const list = graph.add({
      kind: 'menu',
      at: menu.at,
      place: { part: menu.place.part, at: 'drop' },
      recap: menu.recap,
      choices,
      otherwise: undefined,
      invalid: undefined,
    });
    return builtInChoice(
      parts.add(parts.root, { kind: 'drop-menu' }),
      'drop-menu',
      words.say('drop_something'),
      at,
      slot,
      anyOf(portable.map(isHeld), this.site),
      list,
    );
  }

  private handling(
    verb: 'take' | 'drop',
    items: readonly Tree.Item[],
    isPossible: (item: Tree.Item) => Expression,
    around: Surroundings,
  ): Choice[] {
    if (items.length === 0) return [];
    const { steps, scene } = this;
    const { graph } = steps;
    const { words } = this.story.heading;
    const done = graph.passage(line(words.say(verb === 'take' ? 'taken' : 'dropped'), scene.at), scene.visits);
    // The items with no step of their own share all but their assignment.
    const plainly = graph.say(done, scene.at, graph.through(graph.eachTurn, scene.at, around.exit()));
    return items.map((item) => {
      const { at, slot, description } = item;
      const name = `(${verb}) ${item.name}`;
      const counter = graph.parts.counter(name);
      const part = graph.parts.add(graph.parts.root, { kind: verb, name: item.name }, counter);
      const step = verb === 'take' ? item.onTake : item.onDrop;
      const own = step && steps.body(step, { ...around, counter, labels: name, part }, true);
      const after = own
        ? graph.add({ kind: 'count', at, slot: counter.index, next: graph.say(done, at, own) })
        : plainly;
      const next = graph.assign(slot, verb === 'take' ? literal(HELD) : valueIn(this.present), at, after);
      const label = item.labels[verb] ?? words.say(verb, { item: description });
      return builtInChoice(part, verb, label, at, counter, isPossible(item), next);
    });
  }
}

function builtInChoice(
  part: Part,
  builtIn: Choice['builtIn'],
  text: string,
  at: Location,
  counter: Slot,
  test: Expression | undefined,
  next: Node,
): Choice {
  return {
    kind: 'choice',
    id: undefined,
    part,
    builtIn,
    isShared: true,
    deck: undefined,
    at,
    label: ownTemplate(text, at),
    slot: counter.index,
    once: false,
    condition: test && new Formula(test),
    locked: undefined,
    next,
  };
}
