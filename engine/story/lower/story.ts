import { entryAt } from '../../base/maps.js';
import type { ProblemList } from '../../base/problem.js';
import { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import { valueIn } from '../../expr/tree.js';
import { type CompiledStory, type Screen, winningEndings } from '../model.js';
import { firstNamesIn } from '../read/renamed.js';
import type { StoryTree, Text } from '../tree.js';
import { lowerBeats } from './beats.js';
import { Decks } from './decks.js';
import { lowerRoutine } from './each-turn.js';
import { GraphBuilder } from './graph.js';
import { lowerMigration } from './migrations.js';
import { PartBuilder } from './parts.js';
import { RoomLowering } from './rooms.js';
import { entryOf, lowerScene } from './scenes.js';
import { StepLowering } from './steps.js';

function slotsByName(slots: readonly Slot[]): CompiledStory['slotsByName'] {
  const ofKind = (kind: Slot['kind']): Map<string, Slot> =>
    new Map(slots.filter((slot) => slot.kind === kind).map((slot) => [slot.name, slot]));
  return { vars: ofKind('vars'), items: ofKind('items') };
}

/** A set gives its list, and then each of its members as true or false. */
function variablesOf({
  name,
  at,
  show,
  value,
  members = [],
}: StoryTree['variables'][number]): CompiledStory['variables'] {
  const own = members.map(({ at, slot }) => ({
    name: slot.name,
    at,
    show: undefined,
    value: new Formula(valueIn(slot)),
  }));
  return value ? [{ name, at, show, value }, ...own] : [];
}

/** Nothing in a screen varies by a counter, so any will do. */
function screenOf({ name, at, title, text }: StoryTree['screens'][number], counter: Slot, graph: GraphBuilder): Screen {
  const parts: Text[] = title ? [{ kind: 'title', template: title }, text] : [text];
  return { name, at, title, passage: graph.passage({ kind: 'list', parts }, counter) };
}

/** Turns the tree into nodes, and reports what leads nowhere. The story is fit to play only if it has no errors. */
export function lowerStory(
  tree: StoryTree,
  problems: ProblemList,
): Omit<CompiledStory, 'readCondition' | 'spellings' | 'totalFunctions' | 'reread'> | undefined {
  const parts = new PartBuilder(tree.slots);
  const graph = new GraphBuilder(parts, problems, tree.at);
  const steps = new StepLowering(graph, new Decks(tree, parts), lowerBeats);
  const entries = tree.scenes.map((scene) => ({ scene, entry: entryOf(scene, graph) }));
  lowerRoutine('eachTurn', tree.eachTurn, steps);
  lowerRoutine('eachRoom', tree.eachRoom, steps);
  for (const { scene, entry } of entries)
    lowerScene(scene, entry, steps, scene.room && tree.room && new RoomLowering(scene, tree.room, tree, steps));
  const { winnable } = tree;
  const start = tree.start?.kind === 'scene' ? graph.scenes.get(tree.start.scene.name) : entries[0]?.entry.scene;
  return (
    start && {
      ...tree.heading,
      start,
      scenes: graph.scenes,
      nodes: graph.nodes,
      gaps: [...graph.gaps, ...tree.screens.flatMap(({ unsupported }) => unsupported ?? [])],
      slots: parts.slots,
      slotsByName: slotsByName(parts.slots),
      parts: parts.all,
      always: tree.always.flatMap(({ formula, source, at }) => (formula ? [{ condition: formula, source, at }] : [])),
      winnable:
        winnable === 'any win'
          ? winningEndings(graph.scenes)
          : winnable?.flatMap(({ name }) => graph.scenes.get(name) ?? []),
      mayDoom: tree.variables
        .filter(({ mayDoom }) => mayDoom)
        .map(({ slot, members = [] }) => (slot ? [slot] : members.map((member) => member.slot))),
      mayRunShort: tree.variables.flatMap(({ mayDoom, slot }) => (mayDoom === 'shortage' && slot ? [slot] : [])),
      variables: tree.variables.flatMap(variablesOf),
      sets: new Map(
        tree.variables.flatMap(({ name, members }) =>
          members ? [[name, new Map(members.map((member) => [member.name, member]))]] : [],
        ),
      ),
      items: tree.items.map(({ slot, at, description }) => ({ slot, at, description })),
      room: tree.room,
      eachTurn: graph.eachTurn,
      eachRoom: graph.eachRoom,
      cast: tree.cast,
      screens: tree.screens.map((screen) => screenOf(screen, entryAt(tree.slots, start.visits), graph)),
      achievements: tree.achievements,
      media: tree.media,
      renamed: new Map(tree.renamed.map(({ from, to }) => [from, to])),
      migrations: tree.migrations.map((migration) =>
        lowerMigration(migration, entryAt(tree.slots, start.visits), parts),
      ),
      firstNames: firstNamesIn(tree.renamed),
    }
  );
}
