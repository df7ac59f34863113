import type { Formula } from '../expr/formula.js';
import { mentionsIn } from '../expr/mentions.js';
import { formulasOf, type Template } from '../expr/template.js';
import { constantOf, type Mention } from '../expr/tree.js';
import type { Beat, Body, Choice, Effect, Exit, Menu, Scene, Step, StoryTree, Text } from './tree.js';
import { NOWHERE } from './whereabouts.js';

/** `update` is a variable read only to work out its own next value, and `give` puts an item in the player's hands or in a room. */
type Access = 'declare' | 'read' | 'write' | 'update' | 'give';

type Visit = (mention: Mention, access: Access) => void;

class Walk {
  private readonly seen = new Set<Choice>();

  constructor(private readonly visit: Visit) {}

  formula(formula: Formula | undefined, target?: Mention): void {
    for (const mention of formula ? mentionsIn(formula.tree) : [])
      this.visit(mention, mention.names === target?.names && mention.name === target.name ? 'update' : 'read');
  }

  template(template: Template | undefined): void {
    for (const formula of template ? formulasOf(template.parts) : []) this.formula(formula);
  }

  text(text: Text): void {
    for (const part of this.partsOf(text)) this.text(part);
  }

  /** Visits what a text says itself, and gives the texts inside it. */
  private partsOf(text: Text): readonly Text[] {
    switch (text.kind) {
      case 'paragraph':
      case 'title':
        if (text.manner?.mention) this.visit(text.manner.mention, 'read');
        this.template(text.template);
        return [];
      case 'page':
        this.template(text.label);
        return [];
      case 'bar':
        this.visit(text.value.mention, 'read');
        this.template(text.label);
        this.template(text.opposite);
        return [];
      case 'image':
        this.template(text.alt);
        return [];
      case 'art':
      case 'music':
      case 'sound':
        return [];
      case 'list':
        return text.parts;
      case 'if':
        this.formula(text.condition.formula);
        return [text.yes, text.no];
      case 'sequence':
      case 'cycle':
      case 'shuffle':
      case 'random':
        return text.entries;
    }
  }

  effects(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.kind === 'assign') {
        const { mention } = effect.target;
        const value = constantOf(effect.value.tree);
        this.visit(mention, mention.names === 'item' && value !== false && value !== NOWHERE ? 'give' : 'write');
        if (effect.beside) this.visit(effect.beside, effect.beside.names === 'member' ? 'write' : 'read');
        this.formula(effect.value, mention);
      } else {
        this.formula(effect.condition?.formula);
        this.effects([...effect.effects, ...effect.otherwise]);
        this.text(effect.say);
      }
    }
  }

  exit(exit: Exit | undefined): void {
    switch (exit?.kind) {
      case 'scene':
        this.visit(exit.scene, 'read');
        break;
      case 'draw':
        this.visit(exit.deck, 'read');
        break;
      case 'routes':
        for (const { condition, step } of exit.routes) {
          this.formula(condition?.formula);
          this.step(step);
        }
        break;
      case 'call':
        this.exit(exit.scene);
        this.effects(exit.values);
        this.exit(exit.onward);
        break;
      default:
        exit?.kind satisfies 'return' | 'damaged' | undefined;
    }
  }

  step({ effects, say, menu, beats, exit }: Step): void {
    this.effects(effects);
    this.text(say);
    if (menu) this.menu(menu);
    this.beats(beats);
    this.exit(exit);
  }

  private beats(beats: readonly Beat[]): void {
    for (const beat of beats) {
      if (beat.id) this.visit({ names: 'scene', name: beat.id.name, site: beat.id }, 'declare');
      this.formula(beat.condition?.formula);
      this.body(beat);
      this.beats(beat.otherwise);
    }
  }

  choices(choices: Menu['choices']): void {
    for (const choice of choices) {
      if (choice.kind === 'offer') this.visit(choice.deck, 'read');
      if (choice.kind === 'offer' || this.seen.has(choice)) continue;
      this.seen.add(choice);
      if (choice.id) this.visit(choice.id.mention, 'declare');
      this.template(choice.label);
      this.formula(choice.condition?.formula);
      this.formula(choice.locked?.condition.formula);
      this.template(choice.locked?.reason);
      this.step(choice.step);
    }
  }

  private menu({ ask, choices, otherwise, invalid }: Menu): void {
    this.template(ask);
    this.choices(choices);
    if (otherwise) this.step(otherwise);
    this.exit(invalid);
  }

  scene(scene: Scene): void {
    const { room, card, needs } = scene;
    for (const need of needs) this.visit(need, 'write');
    if (card) this.visit(card.deck, 'declare');
    for (const formula of [room?.dark?.formula, card?.condition?.formula, card?.weight]) this.formula(formula);
    this.template(card?.label);
    this.body(scene);
  }

  private body({ page, effects, text, question, beats, exit }: Body): void {
    this.text(page);
    this.effects(effects);
    this.text(text);
    this.beats(beats);
    this.exit(exit);
    switch (question?.kind) {
      case 'choices':
        this.menu(question);
        break;
      case 'input':
        if (question.into) this.visit(question.into.mention, 'write');
        this.template(question.prompt);
        for (const bound of [question.min, question.max]) this.formula(bound);
        break;
      case 'game':
        for (const { value } of question.computedOptions) this.formula(value);
        for (const { mention } of question.into) this.visit(mention, 'write');
        for (const step of question.outcomes.values()) this.step(step);
        break;
      default:
        question satisfies undefined;
    }
  }
}

/** The members of sets, and the parameters and bodies of functions. */
function forEachOwnedName({ variables, functions }: StoryTree, visit: Visit): void {
  for (const { name: owner, members = [] } of variables) {
    for (const { name, at, startsAt } of members) {
      visit({ names: 'member', name, owner, site: { at } }, 'declare');
      for (const start of startsAt) visit({ names: 'member', name, owner, site: { at: start } }, 'write');
    }
  }
  for (const { name: owner, parameters, mentions } of functions) {
    for (const { name, at } of parameters) visit({ names: 'parameter', name, owner, site: { at } }, 'declare');
    for (const mention of mentions) visit(mention, 'read');
  }
}

/** Calls `visit` for every place where the story declares or uses a name. */
export function forEachReference(story: StoryTree, visit: Visit): void {
  const walk = new Walk(visit);
  const declarations = [
    ['variable', story.variables],
    ['item', story.items],
    ['scene', story.scenes],
    ['function', story.functions],
    ['screen', story.screens],
    ['speaker', story.cast],
    ['achievement', story.achievements.map(({ id, at }) => ({ name: id, at }))],
  ] as const;
  for (const [names, list] of declarations)
    for (const { name, at } of list) visit({ names, name, site: { at } }, 'declare');
  forEachOwnedName(story, visit);
  for (const { home, onTake, onDrop } of story.items) {
    if (home) visit(home, 'read');
    for (const step of [onTake, onDrop]) if (step) walk.step(step);
  }
  for (const { shownName } of story.cast) walk.template(shownName);
  for (const { mention } of story.decks) visit(mention, 'read');
  walk.choices(story.everywhere);
  for (const { title, text } of story.screens) {
    walk.template(title);
    walk.text(text);
  }
  // To be renamed is no use of a variable's value.
  for (const mention of story.renamed.flatMap(({ mentions }) => mentions)) visit(mention, 'write');
  for (const { effects } of story.migrations) walk.effects(effects);
  walk.exit(story.start);
  for (const ending of story.winnable === 'any win' ? [] : (story.winnable ?? [])) visit(ending, 'read');
  for (const { value } of story.variables) walk.formula(value);
  for (const { formula } of story.always) walk.formula(formula);
  for (const { condition, effects, say, goto } of [...story.eachTurn, ...story.eachRoom]) {
    walk.formula(condition?.formula);
    walk.effects(effects);
    walk.text(say);
    walk.exit(goto?.to);
  }
  for (const scene of story.scenes) walk.scene(scene);
}
