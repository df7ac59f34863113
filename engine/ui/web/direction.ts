import { linesOf } from '../../story/lines.js';
import type { CompiledStory } from '../../story/model.js';

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm', 'Rohg', 'Mand', 'Samr'];
const SCRIPTS = RIGHT_TO_LEFT_SCRIPTS.map((script) => `\\p{Script=${script}}`).join('');
const LETTERS = { rtl: new RegExp(`(?=\\p{L})[${SCRIPTS}]`, 'gu'), ltr: new RegExp(`(?![${SCRIPTS}])\\p{L}`, 'gu') };

type Direction = keyof typeof LETTERS;

/** By its language or, if it names none, by most of the letters in its prose. */
export function directionOf({ language, hasWrittenLanguage, nodes }: CompiledStory): Direction {
  if (hasWrittenLanguage)
    return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
  const labels = nodes.flatMap((node) =>
    node.kind === 'menu' ? node.choices.flatMap(({ builtIn, label }) => (builtIn ? [] : label)) : [],
  );
  const templates = [...linesOf({ nodes }).map(({ template }) => template), ...labels];
  const texts = templates.flatMap(({ parts }) =>
    parts.flatMap(({ content }) => (typeof content === 'string' ? content : [])),
  );
  const count = (direction: Direction): number =>
    texts.reduce((sum, text) => sum + (text.match(LETTERS[direction])?.length ?? 0), 0);
  return count('rtl') > count('ltr') ? 'rtl' : 'ltr';
}

/** Text runs the page's way, whatever it starts with. Only if all its letters run the other way does it do so too. */
export function dirFor(text: string): Direction | undefined {
  const [own, other] = document.documentElement.dir === 'rtl' ? (['rtl', 'ltr'] as const) : (['ltr', 'rtl'] as const);
  return text.search(LETTERS[own]) < 0 && text.search(LETTERS[other]) >= 0 ? other : undefined;
}
