import { limits } from '../../base/limits.js';
import { Builder } from '../flow/builder.js';
import { Inferences } from '../flow/inference.js';
import { startWith } from '../flow/variables.js';
import { notationWith, Sources } from '../sources.js';
import type { Fields } from '../write/draft.js';
import type { FrontEnd } from '../write/lowered.js';
import { stemOf } from '../write/story.js';
import { type Compiled, commentsIn, compile } from './compile.js';
import { Counts } from './counts.js';
import { Evaluator, type Shared } from './expressions.js';
import { Functions } from './functions.js';
import { Divert, FlowBase, Text } from './inkjs.js';
import { Lists } from './lists.js';
import { Names } from './names.js';
import { RUNS_OUT } from './offers.js';
import { Operators } from './operators.js';
import { trimFunctions } from './printing.js';
import { Program } from './program.js';
import { Purity } from './purity.js';
import { Sequences } from './sequences.js';
import { descendants, isBlank, isPlace, pathOf, plainStatementsIn, TagText } from './tree.js';
import { secondOpinion } from './twin.js';
import { holdsMany, listValue } from './values.js';
import { Walker } from './walker.js';

const INK = notationWith([
  [
    /^(?:No choice|None of these follow-up choices) is available.*/s,
    RUNS_OUT.replace('here.', 'here, since every choice can be used up or hidden.'),
  ],
  [
    /^This "return" has no caller.*/s,
    'This "->->" is met outside any tunnel.\nReach this part with "-> name ->", or end it with a divert.',
  ],
  [/^Nothing reads or shows the variable (".*?").*/s, 'Nothing reads the variable $1.'],
  [
    /^No play reaches the (?:scene|ending).*\nNo "goto" or "call".*/s,
    'Nothing leads to this part.\nAdd a divert, or remove it.',
  ],
  [
    /^No play reaches the (?:start|scene|ending).*/s,
    'No play comes to this part.\nEvery way here has a condition that never holds, or is never reached itself.',
  ],
  [/\nIts "if" never holds/, '\nIts condition never holds'],
]);

/** The `title` and `author` tags that stand at the top of the story. */
function headingOf({ story, top }: Compiled): Fields {
  const statements = plainStatementsIn(story.content.filter((one) => !(one instanceof FlowBase))).filter(
    (one) => !isBlank(one),
  );
  const tags = statements
    .filter((one) => one instanceof TagText)
    .map(({ parts }) => parts.map((part) => (part instanceof Text ? part.text : '')).join(''));
  const tagged = (name: string): string | undefined =>
    tags.map((tag) => new RegExp(`^\\s*${name}\\s*:\\s*(\\S.*)`, 'i').exec(tag)?.[1]?.trim()).find(Boolean);
  return { title: tagged('title') ?? stemOf(top.file), author: tagged('author') };
}

function lowerOnce(
  compiled: Compiled,
  program: Program,
  basis: Pick<Shared, 'purity' | 'targets'>,
  inferred: Inferences,
): { builder: Builder; functions: Functions } {
  const { story } = compiled;
  const builder = new Builder(compiled.top, inferred);
  const lists = new Lists(story, builder);
  const shared: Shared = {
    ...basis,
    compiled,
    builder,
    lists,
    operators: new Operators(builder, lists),
    names: new Names(compiled, builder, lists),
    counts: new Counts(builder, program, compiled),
    sequences: new Sequences(builder),
    isCalled: (flow) => functions.called.has(flow),
    call: (call, caller) => functions.call(call, caller),
  };
  const walker = new Walker(shared, program);
  const functions: Functions = new Functions(shared, (frame, isCaptured) => walker.entryOf(frame, isCaptured));
  const evaluator = new Evaluator(shared, {
    frame: { flow: story, instance: '', references: new Map() },
    isCaptured: false,
  });
  for (const [name, { listDefinition: list, expression }] of story.variableDeclarations) {
    const variable = shared.names.global(name);
    if (!variable) continue;
    builder.at = variable.declaration.at;
    builder.limit(list?.itemDefinitions.length ?? 0, limits.inkListItems, 'items in a LIST');
    const first = list && {
      ...lists.of(list.itemDefinitions.filter(({ inInitialList }) => inInitialList)),
      origins: lists.numbered(list, undefined).origins,
    };
    startWith(
      variable.assignments(first ? listValue(first) : expression ? evaluator.value(expression) : [], true),
      builder,
    );
  }
  walker.walk();
  shared.counts.finish();
  return { builder, functions };
}

export const ink: FrontEnd = {
  lower(source, problems, isPlayed) {
    const sources = new Sources(source, INK);
    const compiled = compile(sources, problems);
    if (!compiled) return undefined;
    const [purity, inferred] = [new Purity(), new Inferences()];
    // An edit may let a list hold a second item, and its saves must still fit.
    if (isPlayed) for (const name of compiled.story.variableDeclarations.keys()) inferred.learn(holdsMany(name));
    const program = new Program(compiled.story, purity);
    const named = descendants(compiled.story).flatMap((one) =>
      one instanceof Divert && isPlace(one.targetContent) ? one.targetContent : [],
    );
    const targets = new Map(named.map((place) => [pathOf(place), place]));
    const { builder, functions } = inferred.settle(() => lowerOnce(compiled, program, { purity, targets }, inferred));
    trimFunctions(functions.entries, builder);
    const { files } = sources;
    return {
      builder,
      files,
      heading: headingOf(compiled),
      achievements: [],
      screens: [],
      rules: [],
      comments: files.flatMap(commentsIn),
      secondOpinion: secondOpinion(compiled),
    };
  },
};
