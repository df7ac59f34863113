import type * as Written from '../../../schemas/generated/story.js';
import { quoted } from '../../base/wording.js';
import type { Field, YamlDocument } from '../../yaml/document.js';
import { addSlot } from '../slots.js';
import { type Beat, NO_TEXT } from '../tree.js';
import { bodyIn } from './bodies.js';
import { checkName } from './declarations.js';
import { conditionIn } from './expressions.js';
import type { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';
import { lineIn, remarkIn, reportLoneElse, textOfBeat } from './text.js';

type Mapping = Exclude<Extract<Written.Beat, object>, Written.Beat[]>;

/** Declares the ids of a scene's own beats, which are names of scenes. */
export function declareBeats(doc: YamlDocument, beat: Written.Beat | undefined, symbols: Symbols): void {
  if (typeof beat !== 'object') return;
  for (const inner of Array.isArray(beat) ? beat : [beat.then, beat.else]) declareBeats(doc, inner, symbols);
  const id = Array.isArray(beat) ? undefined : doc.optional(beat, 'id');
  if (!id || id.at.broken || Array.isArray(beat)) return;
  const { name, at } = id;
  const first = symbols.scenes.get(name);
  if (first) symbols.duplicate('scene', name, first.at, at);
  else {
    checkName('beat', name, at, symbols);
    symbols.scenes.set(name, { name, at, visits: addSlot(symbols.slots, 'visits', name, 0) });
    if (beat.ending) symbols.endings.set(name, beat.ending);
  }
}

function idIn({ name, at }: Field, symbols: Symbols): Beat['id'] {
  const declared = symbols.scenes.get(name);
  if (declared?.at === at) return declared;
  if (declared || at.broken) return undefined;
  const advice =
    'Move this beat to the scene\'s own "then", or to a scene of that name. A choice can have an "id" of its own.';
  return symbols.report(
    'schema',
    at,
    `Only a scene's own beat can have an "id", and this one is inside a step.\n${advice}`,
  );
}

/** An ending needs a name, for odds and for the list of those found. No author can write this one. */
function nameOfEnding(ending: NonNullable<Mapping['ending']>, symbols: Symbols): string {
  const named = (count: number): string => `${symbols.scene ?? 'anywhere'} (${ending}${count > 1 ? ` ${count}` : ''})`;
  let count = 1;
  while (symbols.endings.has(named(count))) count++;
  symbols.endings.set(named(count), ending);
  return named(count);
}

function bareBeat(field: Field, symbols: Symbols): Beat {
  const { name, at } = field;
  if (symbols.scenes.has(name) && /^\P{Lu}/u.test(name)) {
    const message = `This beat shows the text ${quoted(name)}, which is also a scene's name.`;
    symbols.report('misread', at, `${message}\nTo go there, write: - goto: ${name}`, { at, text: `goto: ${name}` });
  }
  const before = symbols.varyingTexts;
  return {
    at,
    condition: undefined,
    id: undefined,
    page: NO_TEXT,
    isDamaged: at.broken,
    mayDoom: false,
    effects: [],
    title: undefined,
    text: lineIn('paragraph', field, symbols),
    isCounted: symbols.varyingTexts > before,
    question: undefined,
    beats: [],
    exit: undefined,
    ending: undefined,
    endingName: undefined,
    otherwise: [],
  };
}

function beatIn(field: Field<Mapping>, steps: StepReader): Beat {
  const { doc, value: written, at } = field;
  const { symbols } = steps;
  const [named, test] = [doc.optional(written, 'id'), doc.optional(written, 'if')];
  if (written.else !== undefined && !test && !doc.damaged.has(written)) reportLoneElse(field, symbols);
  const id = named && idIn(named, symbols);
  const endingName = written.ending && !id ? nameOfEnding(written.ending, symbols) : undefined;
  const condition = test && conditionIn(test, symbols, { chance: true });
  const before = symbols.varyingTexts;
  const body = bodyIn(field, 'beat', () => textOfBeat(field, written, symbols), steps);
  const isCounted = symbols.varyingTexts > before;
  const otherwise = beatsIn(doc.optional(written, 'else'), steps);
  // A problem with a whole beat is marked on its first line.
  const lineEnd = at.file.text.indexOf('\n', at.start);
  const head = { file: at.file, start: at.start, end: lineEnd < 0 ? at.end : Math.min(at.end, lineEnd) };
  const question =
    body.question?.kind === 'choices'
      ? { ...body.question, at: doc.required(written, 'choices').keyAt }
      : body.question;
  const [failure, unsupported] = [
    remarkIn(doc.optional(written, 'fail')),
    remarkIn(doc.optional(written, 'unsupported')),
  ];
  const other = (['goto', 'draw', 'return', 'ending'] as const).find((key) => written[key]);
  if (failure && other) symbols.report('schema', failure.at, `"fail" and "${other}" are two exits.\nKeep one of them.`);
  const marks = { failure, unsupported, forgetsCalls: written.forget_calls === true };
  return { ...body, ...marks, at: id?.at ?? head, question, id, endingName, condition, otherwise, isCounted };
}

/** A list among beats is opened out in place. */
export function beatsIn(field: Field<Written.Beat> | undefined, steps: StepReader): Beat[] {
  if (!field) return [];
  const { doc, value } = field;
  if (Array.isArray(value)) return doc.items(value).flatMap((item) => beatsIn(item, steps));
  return [typeof value === 'object' ? beatIn(field.holding(value), steps) : bareBeat(field, steps.symbols)];
}
