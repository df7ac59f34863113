// Tells an author of a stranded save: what it lacks, where new games get that, and a migration to paste.
import { stringify } from 'yaml';
import { asTyped, cited } from '../../base/numbers.js';
import { type Problem, problemAt } from '../../base/problem.js';
import { describeLocation, type Location, locationKey } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { Formula } from '../../expr/formula.js';
import { mentionsIn } from '../../expr/mentions.js';
import { orders } from '../../expr/operators.js';
import { readsOf } from '../../expr/reads.js';
import { Site } from '../../expr/site.js';
import { applied, literal, valueIn } from '../../expr/tree.js';
import type { World } from '../../runtime/world.js';
import { lowerMigration } from '../../story/lower/migrations.js';
import { type CompiledStory, type Migration, type Node, type Scene, successors } from '../../story/model.js';
import { isOwnSlot } from '../../story/slots.js';
import { type Effect, NO_TEXT } from '../../story/tree.js';
import { HELD, NOWHERE, placeOfItem } from '../../story/whereabouts.js';
import type { Finding } from '../proof/finding.js';
import { describeSlot } from '../proof/slot-names.js';
import { reachableFrom } from '../reduce/flow.js';
import { formulasAt } from '../reduce/formulas.js';
import type { Correspondence } from './correspondence.js';
import type { RealCrossing } from './crossing.js';
import type { Lack } from './lack.js';

export interface Stranding extends Finding {
  /** The migration that its message offers. */
  readonly mend: Migration | undefined;
}

/** The effect that gives a slot a value, as an author writes it. */
export function effectFor({ slot: { kind, name }, wanted }: Pick<Lack, 'slot' | 'wanted'>): string | undefined {
  if (kind === 'items') {
    const place = placeOfItem(wanted);
    return place === HELD ? `give(${name})` : place === NOWHERE ? `drop(${name})` : `put(${name}, ${place})`;
  }
  if (kind !== 'vars' || isOwnSlot(name)) return undefined;
  const [set, member] = name.split(/\.(.*)/s);
  if (member) return `${wanted ? 'add' : 'remove'}(${set}, ${member})`;
  return `${name} = ${typeof wanted === 'number' ? asTyped(wanted) : JSON.stringify(wanted)}`;
}

/** The first scene from the writer on that the save has been in. */
function sceneAfter(writer: Node, { numbers }: World): Scene | undefined {
  const onward = [...reachableFrom(writer)].map(({ scene }) => scene);
  return onward.find((scene) => scene && numbers[scene.visits] !== 0 && scene.part.counter?.kind === 'visits');
}

function migrationFor(lacks: readonly Lack[], world: World): { text: string; mend: Migration } | undefined {
  const { story } = world;
  const steps = lacks.flatMap((lack) => {
    const [effect, { writer }] = [effectFor(lack), lack];
    return effect && writer ? { ...lack, effect, at: writer.at, scene: sceneAfter(writer, world) } : [];
  });
  const [first] = steps;
  if (!first || steps.length < lacks.length) return undefined;
  let name = first.slot.name.replace('.', '_');
  while (story.migrations.some((taken) => taken.name === name)) name += '_2';
  const effects = steps.map(({ slot, wanted, at, scene }): Effect => {
    const target = { slot, mention: { names: 'variable', name: slot.name, site: { at } } } as const;
    const visits = scene?.part.counter;
    const formula = visits && new Formula(applied(orders['>'], [valueIn(visits), literal(0)], Site.of(at)));
    const assignment: Effect = { kind: 'assign', at, target, value: new Formula(literal(wanted)) };
    return {
      kind: 'if',
      at,
      condition: { at, source: '', formula },
      effects: [assignment],
      say: NO_TEXT,
      otherwise: [],
    };
  });
  const lines = steps.map(({ effect, scene }) =>
    stringify(
      { ...(scene && { if: `visits(${scene.name}) > 0` }), do: effect },
      { collectionStyle: 'flow', lineWidth: 0 },
    ).trim(),
  );
  const text = ['migrations:', `  ${name}:`, ...lines.map((line) => `    - ${line}`)].join('\n');
  return { text, mend: lowerMigration({ name, at: first.at, effects }, first.slot) };
}

function sentenceOf({ slot, had, wanted, writer }: Lack): string {
  const isMissing = slot.kind === 'items' ? placeOfItem(wanted) === HELD : wanted === true;
  const what = isMissing
    ? `The save lacks ${describeSlot(slot)}.`
    : `In the save, ${describeSlot(slot)} is ${cited(had)}.`;
  if (!writer) return `${what} A new game with the same answers has ${isMissing ? 'it' : cited(wanted)}.`;
  const where = `${describeLocation(writer.at)}${writer.scene ? `, in ${quoted(writer.scene.name)}` : ''}`;
  return `${what} New games get ${isMissing ? 'it' : cited(wanted)} at ${where}.`;
}

/** The nearest test of what the save lacks. */
function whereNeeded(
  lacks: readonly Lack[],
  { node, calls }: World,
): { at: Location; scene: Scene | undefined } | undefined {
  const returns: Node[] = [];
  for (let frame = calls; frame; frame = frame.outer) returns.push(frame.call.next);
  const isLacked = (index: number): boolean => lacks.some(({ slot }) => slot.index === index);
  for (const ahead of reachableFrom(node, (one) => (one.kind === 'return' ? returns : successors(one)))) {
    const formulas = ahead.kind === 'say' ? [] : formulasAt(ahead);
    const test = formulas.find(({ tree }) => readsOf(tree).some(({ slot }) => isLacked(slot)));
    const mention =
      test && mentionsIn(test.tree).find(({ name }) => lacks.some(({ slot }) => slot.name.split('.')[0] === name));
    if (test) return { at: mention?.site.at ?? ahead.at, scene: ahead.scene };
  }
  return undefined;
}

export type Fate = { readonly fault: Problem } | { readonly loses: 'ending' | 'win' };

export function stranding(
  { release }: Correspondence,
  played: RealCrossing,
  fate: Fate,
  lacks: readonly Lack[],
  saved: World,
): Stranding {
  const { earlier, answers, save, opened } = played;
  const [faultLine = '', ...faultAdvice] = 'fault' in fate ? fate.fault.message.split('\n') : [];
  const outcome =
    'fault' in fate ? `meets a fault: ${faultLine}` : fate.loses === 'win' ? 'can no longer be won.' : 'can never end.';
  const when = answers.length > 0 && 'loses' in fate ? ` and goes on to ${quoted(opened.play.world.scene.name)}` : '';
  const offered = migrationFor(lacks, saved);
  const advice = offered
    ? [`To mend such saves, add this to the story's main file:`, offered.text]
    : [
        ...faultAdvice.slice(0, lacks.length > 0 ? 0 : undefined),
        'Set such saves right under "migrations", or leave them another way on.',
      ];
  const headline = `A game of ${release.name} that is saved in ${quoted(earlier.world.scene.name)}${when} ${outcome}`;
  const message = [headline, ...lacks.map(sentenceOf), ...advice].join('\n');
  const { at, scene } = whereNeeded(lacks, saved) ?? opened.play.world.node;
  const { fix: _fix, ...place } = 'fault' in fate ? fate.fault : problemAt('stranded', at, '', scene?.name);
  const before = earlier.history.flatMap(({ answer }) => answer ?? []);
  const way = (given: typeof before): { inputs: string[]; path: string[] } => ({
    inputs: given.map(({ line }) => line),
    path: given.map(({ label }) => label),
  });
  const { code, severity, message: shown } = problemAt('stranded', at, message);
  const cause =
    lacks.map(({ slot }) => slot.name).join() || ('fault' in fate ? `${place.file}:${place.line}` : locationKey(at));
  return {
    problem: { ...place, code, severity, message: shown, ...way(before), then: way([...answers]) },
    save,
    cause,
    mend: offered?.mend,
  };
}

export function leftBehind({ name, story: old }: Correspondence['release'], { id, start }: CompiledStory): Finding {
  const message = `No save of ${name} opens here: that story's id is ${quoted(old.id)}, and this one's is ${quoted(id)}.`;
  return {
    problem: problemAt(
      'stranded',
      start.at,
      `${message}\nIf it is the same story, write: id: ${JSON.stringify(old.id)}`,
    ),
  };
}
