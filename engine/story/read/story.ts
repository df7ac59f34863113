import type * as Written from '../../../schemas/generated/story.js';
import { oneLine, printable, quoted, suggestion } from '../../base/wording.js';
import { Formula } from '../../expr/formula.js';
import { Site } from '../../expr/site.js';
import type { Field, YamlDocument } from '../../yaml/document.js';
import { addTextSlot } from '../slots.js';
import type { Heading, StoryTree } from '../tree.js';
import { NO_ROOM, ROOM } from '../whereabouts.js';
import { declareAchievement } from './achievements.js';
import { beatsIn, declareBeats } from './beats.js';
import { declareSpeaker } from './cast.js';
import { decksIn, declareCard } from './decks.js';
import { declareFlag, declareVariable } from './declarations.js';
import { conditionIn } from './expressions.js';
import { FunctionReader } from './functions.js';
import { declareItem, itemIn, itemsPutIn } from './items.js';
import { declareLanguage } from './language.js';
import { coverIn, fileIn } from './media.js';
import { migrationsIn } from './migrations.js';
import { listOfMembers } from './naming.js';
import { declareNeeds } from './needs.js';
import { phrasesIn } from './phrases.js';
import { renamesIn } from './renamed.js';
import { declareScene, sceneIn } from './scenes.js';
import { screensIn } from './screens.js';
import { StepReader } from './steps.js';
import type { Symbols } from './symbols.js';
import { translationsIn } from './translations.js';

export interface StoryPart<Data extends Written.Part = Written.Part> {
  readonly doc: YamlDocument;
  readonly data: Data;
}

function idFrom(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return words?.join('-') ?? title;
}

/** The Treaty of Babel allows 8 to 63 letters, digits and hyphens. */
function ifidIn(field: Field | undefined, symbols: Symbols): string | undefined {
  const ifid = field?.text.trim();
  if (field && !/^[a-z\d-]{8,63}$/i.test(ifid ?? ''))
    symbols.report(
      'schema',
      field.at,
      'An IFID has 8 to 63 letters, digits and hyphens.\nLeave it out to have one made.',
    );
  return ifid;
}

function headingIn({ doc, data }: StoryPart<Written.StoryFile>, symbols: Symbols): Heading {
  const typed = (key: 'title' | 'id'): string | undefined => {
    const field = doc.optional(data, key);
    return field && printable(field.text.trim());
  };
  const shown = (key: 'title' | 'author' | 'about' | 'content_warning'): string | undefined => {
    const field = doc.optional(data, key);
    return field && printable(symbols.shown(field).trim());
  };
  const phrases = doc.entries<unknown>(data.words);
  const theme = doc.optional(data, 'theme');
  return {
    file: doc.file.name,
    id: typed('id') || idFrom(oneLine(typed('title') ?? '')),
    hasWrittenId: Boolean(typed('id')),
    title: oneLine(shown('title') ?? ''),
    author: shown('author'),
    about: shown('about'),
    contentWarning: shown('content_warning'),
    ifid: ifidIn(doc.optional(data, 'ifid'), symbols),
    undo: data.undo ?? true,
    saves: data.saves ?? true,
    words: symbols.translator?.words(phrases) ?? phrasesIn(phrases, symbols),
    language: symbols.language,
    hasWrittenLanguage: data.language !== undefined || symbols.translator !== undefined,
    translations: symbols.translator ? [] : translationsIn(doc.entries(data.translations), symbols),
    cover: coverIn(doc.optional(data, 'cover'), symbols),
    theme: theme && fileIn(theme, 'style sheet', symbols),
  };
}

function winnableIn({ doc, data }: StoryPart<Written.StoryFile>, symbols: Symbols): StoryTree['winnable'] {
  const written = doc.optional(data, 'winnable');
  if (!written || written.value === false) return undefined;
  const { endings } = symbols;
  const fields = doc.oneOrMany(data, 'winnable');
  if (written.value === true ? ![...endings.values()].includes('win') : fields.length === 0) {
    const advice = 'Give a scene "ending: win", or list the endings that count as winning.';
    return symbols.knowsAllNames
      ? symbols.report('schema', written.keyAt, `There is no ending to win.\n${advice}`)
      : undefined;
  }
  if (written.value === true) return 'any win';
  return fields.flatMap(({ name, at }) => {
    const found = at.broken ? undefined : symbols.findScene(name, { at });
    if (found && !endings.has(name)) {
      const advice = suggestion(name, [...endings.keys()]);
      symbols.report('schema', at, `The scene ${quoted(name)} is no ending, so it cannot be won.\n${advice}`);
    }
    return found?.mention ?? [];
  });
}

function declareRooms(scenes: readonly Field<Written.Scene>[], symbols: Symbols): void {
  for (const { key, value } of scenes) if (value.room) symbols.rooms.add(key);
  if (symbols.rooms.size > 0)
    symbols.room = addTextSlot(symbols.slots, 'vars', ROOM, NO_ROOM, [NO_ROOM, ...symbols.rooms]);
}

function requireRooms(fields: readonly (Field | undefined)[], symbols: Symbols): void {
  if (symbols.room || !symbols.knowsAllNames) return;
  for (const field of fields)
    if (field)
      symbols.report(
        'schema',
        field.keyAt,
        `"${field.key}" is for rooms, and the story has none.\nGive a scene "room: true".`,
      );
}

/** Resolves names and checks types, reporting to `symbols`. Everything is declared first, so order does not matter. */
export function readStory(
  main: StoryPart<Written.StoryFile>,
  included: readonly StoryPart[],
  symbols: Symbols,
): StoryTree {
  const parts = [main, ...included];
  const { doc, data } = main;
  const sceneFields = parts.flatMap((part) => part.doc.entries(part.data.scenes));
  declareRooms(sceneFields, symbols);
  const put = itemsPutIn(symbols.room && parts.map((part) => part.data));
  const functionReader = new FunctionReader(symbols);
  const items = parts.flatMap((part) => {
    for (const field of part.doc.entries(part.data.vars)) declareVariable(field, symbols);
    for (const field of part.doc.items(part.data.flags)) declareFlag(field, symbols);
    for (const field of part.doc.entries(part.data.functions)) functionReader.declare(field);
    return part.doc
      .entries(part.data.items)
      .map((field) => ({ field, slot: declareItem(field, put.has(field.key), symbols) }));
  });
  declareLanguage(doc.optional(data, 'language'), symbols);
  for (const field of parts.flatMap((part) => part.doc.entries(part.data.achievements)))
    declareAchievement(field, symbols);
  const declared = sceneFields.map((field) => ({ field, visits: declareScene(field, symbols) }));
  for (const field of sceneFields) {
    declareBeats(field.doc, field.value.then, symbols);
    declareNeeds(field, symbols);
    declareCard(field, symbols);
  }
  requireRooms(
    [doc.optional(data, 'each_room'), ...parts.map((part) => part.doc.optional(part.data, 'everywhere'))],
    symbols,
  );
  const start = doc.optional(data, 'start');
  if (declared.length === 0 && !start && !doc.damaged.has(data) && symbols.knowsAllNames)
    symbols.report('schema', doc.required(data, 'scenes').keyAt, 'The story has no scenes.\nAdd one under "scenes".');

  const steps = new StepReader(symbols, beatsIn);
  const functions = functionReader.read();
  for (const field of parts.flatMap((part) => part.doc.entries(part.data.cast))) declareSpeaker(field, symbols);
  return {
    at: doc.start,
    heading: headingIn(main, symbols),
    start: start && steps.sceneNamed(start),
    functions,
    cast: [...symbols.cast.values()],
    decks: decksIn(
      parts.flatMap((part) => part.doc.entries(part.data.decks)),
      symbols,
    ),
    minigames: symbols.minigames,
    variables: [...symbols.variables.values()].map((variable) => {
      const { name, at, show, slot, mayDoom, members } = variable;
      const meaning = members ? listOfMembers(members, symbols.language, Site.of(at)) : symbols.meaningOf(variable);
      return { name, at, show, slot, mayDoom, members, value: meaning && new Formula(meaning) };
    }),
    items: items.flatMap(({ field, slot }) => (slot ? [itemIn(field, slot, steps)] : [])),
    room: symbols.room,
    everywhere: steps.choicesIn(parts.flatMap((part) => part.doc.items(part.data.everywhere))),
    eachRoom: doc.items(data.each_room).map((field) => steps.turnStep(field)),
    eachTurn: doc.items(data.each_turn).map((field) => steps.turnStep(field)),
    scenes: declared.flatMap(({ field, visits }) => (visits ? [sceneIn(field, visits, steps)] : [])),
    always: parts
      .flatMap((part) => part.doc.oneOrMany(part.data, 'always'))
      .map((field) => conditionIn(field, symbols)),
    winnable: winnableIn(main, symbols),
    renamed: renamesIn(doc.entries(data.renamed), symbols),
    migrations: migrationsIn(doc.entries(data.migrations), symbols),
    screens: screensIn(
      parts.flatMap((part) => part.doc.entries(part.data.screens)),
      symbols,
    ),
    achievements: [...symbols.achievements.values()],
    media: symbols.media,
    slots: symbols.slots,
  };
}
