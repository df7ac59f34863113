import { usesChance } from '../../expr/reads.js';
import type { Node, Passage, Scene } from '../model.js';
import type * as Tree from '../tree.js';
import { lowerOpening, lowerQuestion } from './bodies.js';
import { addScene } from './entries.js';
import type { GraphBuilder } from './graph.js';
import { recapOf, SILENCE } from './passages.js';
import { type Exit, leadingTo, type StepLowering, type Surroundings } from './steps.js';

/** Gives an entry to each of a scene's beats that has an id. */
export function addNamedBeats(beats: readonly Tree.Beat[], owner: Scene, graph: GraphBuilder): void {
  for (const beat of beats) {
    const { id, condition, at } = beat;
    if (id) {
      const { node } = addScene(beat, { name: id.name, part: owner.part, owner }, id.visits, graph);
      const gate = condition && graph.inScene(owner, () => graph.branch(condition, at, false));
      if (gate) graph.gates.set(id.name, Object.assign(gate, { yes: node }));
    }
    addNamedBeats([...beat.beats, ...beat.otherwise], owner, graph);
  }
}

/** Whether a beat has only effects and text, so that play goes straight on after it. */
const isPlain = ({
  question,
  beats,
  exit,
  ending,
  id,
  otherwise,
  failure,
  unsupported,
  forgetsCalls,
}: Tree.Beat): boolean =>
  !(question || exit || ending || id || failure || unsupported || forgetsCalls) &&
  beats.length + otherwise.length === 0;

/** A beat with its text lowered, and with what its question or its own beats inherit. */
interface Planned {
  readonly beat: Tree.Beat;
  readonly text: Passage;
  readonly own: Surroundings;
  /** What was shown on the way to it. */
  readonly lead: Passage;
}

/** Goes forward, so that a question is shown again with the beats of text that led up to it. */
function planned(beats: readonly Tree.Beat[], around: Surroundings, first: Passage, graph: GraphBuilder): Planned[] {
  const { parts } = graph;
  let shown = [first];
  return beats.map((beat) => {
    const { id, endingName, isCounted, condition } = beat;
    const name =
      endingName ?? (isCounted && !id ? parts.nameWithin(around.part, `${around.labels} > then`, beat.at) : undefined);
    const counter = id?.visits ?? (name === undefined ? undefined : parts.counter(name));
    // An ending is the same one in every room.
    const holder = endingName && around.part.isShared ? parts.root : around.part;
    const part = parts.add(holder, { kind: 'beat', name: id?.name, written: beat }, counter);
    const text = graph.passage(beat.text, counter ?? around.counter);
    const lead = isPlain(beat) ? SILENCE : recapOf(shown);
    const formula = condition?.formula;
    if (!isPlain(beat)) shown = [];
    else if (!formula) shown.push(text);
    else if (!usesChance(formula.tree))
      shown.push({ ...SILENCE, kind: 'if', condition: formula, yes: text, no: SILENCE });
    const recap = recapOf([lead, text]);
    return {
      beat,
      text,
      lead,
      own: { ...around, afterCall: 'onward', part, counter: counter ?? around.counter, recap },
    };
  });
}

/** A beat from where its `if` has held. */
function lowerBody({ beat, text, own }: Planned, next: Exit, steps: StepLowering): Node {
  const { graph } = steps;
  const { at, id, endingName, isCounted } = beat;
  const build = (): Node => {
    const failed = beat.failure && graph.add({ kind: 'no-route', code: 'runtime-error', ...beat.failure });
    const { start } = lowerQuestion(beat, leadingTo(failed ? () => failed : next, own), steps);
    const opening = lowerOpening(beat, own, graph.say(text, at, start), graph, id && graph.arriving);
    const marked = beat.unsupported ? graph.gap(beat.unsupported, Boolean(beat.exit ?? beat.ending), opening) : opening;
    return beat.forgetsCalls ? graph.add({ kind: 'forget-calls', at, next: marked }) : marked;
  };
  const name = id?.name ?? endingName;
  if (name === undefined)
    return isCounted ? graph.add({ kind: 'count', at, slot: own.counter.index, next: build() }) : build();
  const known = graph.scenes.get(name);
  // An ending leads back to nothing around it, so one that is shared is lowered once.
  if (known && !id) return known.entry;
  const scene =
    known ??
    addScene(beat, { name, part: own.part, owner: graph.scene?.owner ?? graph.scene }, own.counter, graph).scene;
  scene.part = own.part;
  if (scene.entry.kind === 'enter') scene.entry.next = graph.inScene(scene, build);
  return scene.entry;
}

function lowerBeat(plan: Planned, next: Exit, around: Surroundings, steps: StepLowering): Node {
  const { graph } = steps;
  const { at, id, condition, otherwise } = plan.beat;
  if (!condition) return lowerBody(plan, next, steps);
  const no = otherwise.length > 0 ? lowerBeats(otherwise, leadingTo(next, around), plan.lead, steps) : next();
  const gate = id && graph.gates.get(id.name);
  // The provers take every loop to pass through a question or the entry of a scene.
  if (gate)
    gate.no = graph.add({ kind: 'enter', at, slot: graph.parts.counter('(skipped)').index, next: graph.arriving(no) });
  const branch = graph.branch(condition, at, isPlain(plan.beat) && !plan.beat.mayDoom);
  return graph.within(branch, () => {
    branch.yes = lowerBody(plan, next, steps);
    branch.no = no;
  });
}

/** The beats in order, and then the exit around them. */
export function lowerBeats(
  beats: readonly Tree.Beat[],
  around: Surroundings,
  lead: Passage,
  steps: StepLowering,
): Node {
  const start = planned(beats, around, lead, steps.graph).reduceRight((next: Exit, plan): Exit => {
    const node = lowerBeat(plan, next, around, steps);
    return () => node;
  }, around.exit);
  return start();
}
