// Lowers what a scene and a beat have in common.
import { quoted } from '../../base/wording.js';
import { countedBy } from '../../expr/template.js';
import type { MenuNode, Node } from '../model.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';
import { SILENCE } from './passages.js';
import { leadingTo, type StepLowering, type Surroundings } from './steps.js';

/** What is done before `shown`, which starts with a body's text. `arriving` comes before any of the author's effects. */
export function lowerOpening(
  { at, page, effects, mayDoom }: Tree.Body,
  { counter }: Surroundings,
  shown: Node,
  graph: GraphBuilder,
  arriving = (next: Node): Node => next,
): Node {
  const entered = graph.excusedIf(mayDoom, at, arriving(graph.effects(effects, counter, shown)));
  return graph.say(graph.passage(page, counter), at, entered);
}

/** A body from its question on. `outer` is what it inherits, which for a scene depends on the menu of its choices. */
export function lowerQuestion(
  body: Tree.Body,
  own: Surroundings,
  steps: StepLowering,
  outerOf: (menu: MenuNode | undefined) => Surroundings = () => own,
): { readonly start: Node; readonly sequel: Node | undefined; readonly around: Surroundings } {
  const { graph } = steps;
  const { question, ending, at } = body;
  const { part, recap } = own;
  const menu = question?.kind === 'choices' ? steps.emptyMenu(question, recap, own, 'choices') : undefined;
  const outer = outerOf(menu);
  const isLate = Boolean(question ?? body.exit) || body.beats.length > 0;
  const end = ending && graph.add({ kind: 'end', at, place: { part, at: 'ending' }, recap, ending, isLate });
  const last = end ? { ...leadingTo(() => end, outer), afterCall: end } : outer;
  const sequel = steps.sequel(body, last, () => (question ? SILENCE : recap)) ?? end;
  const around = sequel ? leadingTo(() => sequel, outer) : outer;
  const startOf = (): Node => {
    switch (question?.kind) {
      case undefined:
        return around.exit();
      case 'choices':
        return menu ? steps.fillMenu(menu, question, around) : graph.nowhere;
      case 'game':
        return lowerMinigame(body, question, around, steps);
      case 'input': {
        const { into, ...input } = question;
        const [next, prompt] = [around.exit(), countedBy(input.prompt, own.counter)];
        return into
          ? graph.add({ ...input, prompt, place: { part, at: 'input' }, recap, slot: into.slot, next })
          : next;
      }
    }
  };
  return { start: startOf(), sequel, around };
}

function lowerMinigame({ isDamaged }: Tree.Body, game: Tree.Minigame, around: Surroundings, steps: StepLowering): Node {
  const { graph } = steps;
  const { recap, writtenExit: exit } = around;
  const { at, registered, fixedOptions, computedOptions, into, unhandled } = game;
  const outcomes = new Map<string, Node>();
  for (const [name, step] of game.outcomes) {
    const message = `The outcome ${quoted(name)} leads nowhere.\nGive it, or the scene, a "goto".`;
    outcomes.set(
      name,
      steps.step(
        step,
        { ...around, exit: () => exit?.() ?? graph.noExit(step.keyAt, isDamaged, message) },
        { kind: 'outcome', name },
      ),
    );
  }
  if (!registered) return graph.nowhere;
  const { type } = registered;
  // Where the outcomes that can happen all have their steps, nothing need follow.
  const isNeeded = unhandled.length > 0 || around.afterCall !== 'onward';
  for (const name of type.outcomes) if (exit && isNeeded && !outcomes.has(name)) outcomes.set(name, exit());
  if (!exit && unhandled.length > 0) {
    const advice = 'Add it under "outcomes", or give the scene a "goto".';
    const message = `${type.name} can end with ${unhandled.map(quoted).join(' or ')}, which leads nowhere.\n${advice}`;
    graph.noExit(game.outcomesAt, isDamaged, message);
  }
  const place = { part: around.part, at: 'game' } as const;
  return graph.add({ kind: 'game', at, place, recap, registered, fixedOptions, computedOptions, into, outcomes });
}
