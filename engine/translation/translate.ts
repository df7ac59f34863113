import phrases from '../../schemas/words.schema.json' with { type: 'json' };
import { hasErrors, inSourceOrder, type Problem, ProblemList } from '../base/problem.js';
import { locationKey, type Snippet, type SourceFile, within } from '../base/source.js';
import { listed, oneLine, printable, quoted } from '../base/wording.js';
import { builtins, type Callable } from '../expr/calls.js';
import type { Names } from '../expr/checker.js';
import type { Formula } from '../expr/formula.js';
import { pluralIn } from '../expr/plurals.js';
import { risksOf } from '../expr/risks.js';
import { compileTemplate, type Template } from '../expr/template.js';
import { unfilledIn } from '../expr/unfilled.js';
import type { SceneType } from '../plugin/api.js';
import { fillsFor, gameWords, PLACEHOLDER, phrasesOf, placeholdersIn, tagsFor } from '../plugin/wording.js';
import { linesOf } from '../story/lines.js';
import type { CompiledStory } from '../story/model.js';
import type { Translator } from '../story/translator.js';
import { LANGUAGES, placeholdersOf, type Word, Words } from '../story/words.js';
import type { Field } from '../yaml/document.js';
import { asSource, Contexts, HINTS, nameOf, type Original, type Translated } from './catalogue.js';
import { mistakenValues, variablesOnShow, variablesShownBy } from './values.js';

export interface Translation {
  /** Present when no problem is an error. */
  readonly story: CompiledStory | undefined;
  readonly problems: Problem[];
  /** Every text of the story's own that can be translated, in written order. */
  readonly originals: readonly Original[];
  /** The engine's and the minigames' phrases that the story leaves as they are. */
  readonly phrases: readonly Original[];
  /** How many of those the translation leaves in English, though it is in another language. */
  readonly english: number;
}

const WORDS = Object.keys(phrases.properties).filter((name): name is Word => name in phrases.properties);

const COULD_FAIL = `This could fail in play, and a translation must not change the game.
Use an expression that cannot fail, or copy a whole \${ } from the source text.`;

const gamesOf = ({ nodes }: CompiledStory): SceneType[] => [
  ...new Set(nodes.flatMap((node) => (node.kind === 'game' ? node.registered.type : []))),
];

/** The phrases of the minigames that a story plays, in the story's language. */
function gamePhrasesOf(story: CompiledStory): Map<string, string> {
  const { words } = story;
  return new Map(
    gamesOf(story).flatMap((type) =>
      [...phrasesOf(type)].map(([name, first]): [string, string] => [
        name,
        gameWords(type, words)?.say(name.slice(type.name.length + 1)) ?? first,
      ]),
    ),
  );
}

/** Whether a phrase comes out in English for want of any in this language. */
function englishIn(language: string, story: CompiledStory): (word: string) => boolean {
  const tags = tagsFor(language);
  const spoken = gamesOf(story).filter(({ wording = {} }) => tags.some((tag) => tag in wording));
  const isShipped = tags.some((tag) => LANGUAGES.has(tag));
  return (word) =>
    !tags.includes('en') && (word.includes('/') ? !spoken.some(({ name }) => word.startsWith(`${name}/`)) : !isShipped);
}

/** Tells translators who says each line. */
function withSpeakers(originals: readonly Original[], story: CompiledStory): Original[] {
  const speakers = new Map(
    linesOf(story).map(({ template, manner }) => [locationKey(template.snippet.at), manner?.speaker]),
  );
  return originals.map((original) => {
    const { name, shownName } = (original.at && speakers.get(locationKey(original.at))) ?? {};
    const text = oneLine(shownName?.snippet.text ?? '');
    return name ? { ...original, hint: HINTS.speaker + (text === '' || text.includes('${') ? name : text) } : original;
  });
}

class Reading implements Translator {
  readonly originals = new Map<string, Original>();
  readonly phrases: Original[] = [];
  english = 0;
  /** The variables whose values some text shows. */
  readonly shown = new Set<string>();
  /** The variable of each listed value, which is worth translating only if that is ever shown. */
  readonly owners = new Map<string, string>();
  private readonly contexts = new Contexts();
  private readonly entries: Map<string, Snippet>;
  private readonly files: Set<SourceFile>;

  constructor(
    private readonly story: CompiledStory,
    readonly language: string,
    entries: readonly Translated[],
    private readonly problems: ProblemList,
  ) {
    this.entries = new Map(entries.map((entry) => [nameOf(entry), entry]));
    this.files = new Set(entries.map(({ at }) => at.file));
  }

  private find(field: Field, written: string): Snippet | undefined {
    const original = { context: this.contexts.of(field), source: asSource(written), at: field.at };
    if (original.source === '') return undefined;
    this.originals.set(nameOf(original), original);
    return this.entries.get(nameOf(original));
  }

  text(field: Field, written: string): string | undefined {
    const found = this.find(field, written);
    const open = found && !written.includes('${') ? found.text.indexOf('${') : -1;
    if (found && open >= 0)
      this.problems.add(
        'ignored',
        within(found, open, open + 2),
        'Nothing fills in ${ } here, so it is shown as it is.',
      );
    return found?.text;
  }

  value(field: Field, variable: string): string | undefined {
    this.owners.set(nameOf({ context: this.contexts.of(field), source: field.text }), variable);
    return this.text(field, field.text);
  }

  label({ key, keyAt: at }: Field, verb: 'take' | 'drop'): string | undefined {
    const { description = key } = this.story.items.find(({ slot }) => slot.name === key) ?? {};
    const source = asSource(this.story.words.say(verb, { item: description }));
    const original = { context: `items.${key}.${verb}_label`, source, at, hint: HINTS.label, isOptional: true };
    if (source !== '') this.originals.set(nameOf(original), original);
    return this.entries.get(nameOf(original))?.text;
  }

  template(field: Field, names: Names): Template | undefined {
    const found = this.find(field, field.text);
    if (!found && !(this.owners.size > 0 && field.text.includes('${'))) return undefined;
    const risky = new Map<string, Formula>();
    const original = compileTemplate({ text: field.text, at: field.at }, names, {
      part: (site, check) => {
        const formula = check();
        for (const name of formula ? variablesShownBy(formula.tree) : []) this.shown.add(name);
        if (formula && risksOf(formula.tree)) risky.set(asSource(site.source), formula);
        return formula;
      },
    });
    if (!found) return undefined;
    const { parts } = compileTemplate(found, names, {
      part: (site, check) => {
        const copied = risky.get(asSource(site.source));
        if (copied) return copied;
        const formula = check();
        if (formula && risksOf(formula.tree)) this.problems.add('translation', site.at, COULD_FAIL);
        return formula;
      },
    });
    const isVariable = (name: string): boolean => this.story.variables.some((variable) => variable.name === name);
    for (const { at, message } of unfilledIn(found, parts, isVariable)) this.problems.add('misread', at, message);
    return { ...original, parts, original };
  }

  private checkPlaceholders(names: readonly string[], phrase: Snippet): void {
    const known = [...new Set(names)].map((name) => `{${name}}`);
    for (const { 0: written, index } of phrase.text.matchAll(PLACEHOLDER)) {
      const advice = known.length > 0 ? `This phrase can use ${listed(known)}.` : 'This phrase has no placeholders.';
      const at = within(phrase, index, index + written.length);
      if (!known.includes(written)) this.problems.add('translation', at, `Nothing fills in ${written}.\n${advice}`);
    }
  }

  words(own: readonly Field[]): Words {
    const replaced = new Map(this.story.words.replaced);
    const ofGames = gamePhrasesOf(this.story);
    const fillsOf = (word: string): string[] =>
      word.includes('/')
        ? [...(fillsFor(word, ofGames) ?? []), ...placeholdersIn(this.story.words.replaced.get(word) ?? '')]
        : placeholdersOf(word);
    const replace = (word: string, phrase: Snippet | undefined): void => {
      if (!phrase) return;
      this.checkPlaceholders(fillsOf(word), phrase);
      replaced.set(word, printable(phrase.text.trimEnd()));
    };
    const ofEngine = WORDS.map((word) => [word, this.story.words.say(word)] as const);
    for (const [word, source] of [...ofEngine, ...ofGames].filter(([name]) => !replaced.has(name))) {
      const original = { context: `words.${word}`, source: asSource(source), at: undefined, isOptional: true };
      if (original.source !== '') this.phrases.push(original);
      replace(word, this.entries.get(nameOf(original)));
    }
    for (const field of own) replace(field.key, this.find(field, field.text));
    const isEnglish = englishIn(this.language, this.story);
    this.english = this.phrases.filter(({ context, source }) => {
      const word = context.slice('words.'.length);
      return !replaced.has(word) && /\p{L}/u.test(source.replace(PLACEHOLDER, '')) && isEnglish(word);
    }).length;
    return new Words(this.language, replaced);
  }

  /** Each call follows the language of the file that it is written in. */
  plural(written = builtins.get('plural')): Callable {
    const own = pluralIn(this.language);
    return { ...own, build: (call) => (this.files.has(call.site.at.file) ? own : (written ?? own)).build(call) };
  }
}

/** The story with its shown text taken from `entries`. Its nodes, counters and faults are those of the source. */
export function translate(source: CompiledStory, language: string, entries: readonly Translated[]): Translation {
  const found = new ProblemList();
  const reading = new Reading(source, language, entries, found);
  let story: CompiledStory | undefined;
  let problems: Problem[];
  try {
    story = source.reread(reading, found);
    for (const { variable, text, value } of story ? mistakenValues(story) : []) {
      const isAlike = (entry: Translated): boolean =>
        entry.context.startsWith(`vars.${variable}.values`) && asSource(entry.text) === text;
      const entry = entries.find(isAlike);
      const message = `A player who gives ${quoted(text)} would not get the value ${quoted(value)}.`;
      if (entry)
        found.add('translation', entry.at, `${message}\nGive each value a text that no other has as its text or name.`);
    }
    problems = inSourceOrder(found.all);
  } catch (thrown) {
    problems = found.stoppedBy(thrown);
  }
  const shown = new Set([...reading.shown, ...(reading.owners.size > 0 ? variablesOnShow(source) : [])]);
  const isShown = (owner: string | undefined): boolean => owner === undefined || shown.has(owner);
  const wanted = [...reading.originals].flatMap(([name, original]) =>
    isShown(reading.owners.get(name)) ? original : [],
  );
  const originals = withSpeakers(wanted, source);
  const files = [...new Set([source.file, ...originals.map(({ at }) => at?.file.name)])];
  const fileOf = ({ at }: Original): number => files.indexOf(at?.file.name);
  return {
    story: hasErrors(problems) ? undefined : story,
    // The source's own warnings were given when it was loaded.
    problems: problems.filter(({ severity, file }) => severity === 'error' || /\.po$/i.test(file)),
    originals: originals.sort((a, b) => fileOf(a) - fileOf(b) || (a.at?.start ?? 0) - (b.at?.start ?? 0)),
    phrases: reading.phrases,
    english: reading.english,
  };
}
