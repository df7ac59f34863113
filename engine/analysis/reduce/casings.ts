import { appendTo, lazily } from '../../base/maps.js';

/** No letter after this has a small form. */
const LAST_CASED = 0x1e943;

/** The capitals of each small form. `toUpperCase` misses some: it makes "SS" of "ß", though "ẞ" is its capital too. */
const capitals = lazily(() => {
  const bySmall = new Map<string, string[]>([['ς', ['Σ']]]);
  for (let point = 0; point <= LAST_CASED; point++) {
    const letter = String.fromCodePoint(point);
    const small = letter.toLowerCase();
    if (small !== letter && letter.normalize('NFC') === letter) appendTo(bySmall, small, letter);
  }
  return bySmall;
});

function capitalsOf(small: string): readonly string[] {
  if (/^[ -~]*$/.test(small)) return /^[a-z]$/.test(small) ? [small.toUpperCase()] : [];
  return capitals().get(small) ?? [];
}

/** The forms of each letter, itself first. A dotted capital I is small as two signs. */
function formsOf(small: string): string[][] {
  return (small.match(/i\u0307|./gsu) ?? []).map((letter) => [letter, ...capitalsOf(letter)]);
}

/** Each way to write a text's letters as small or capital ones, the first letter changing fastest. */
export function* casingsOf(text: string): Generator<string> {
  const forms = formsOf(text.toLowerCase());
  const count = forms.reduce((product, { length }) => product * length, 1);
  for (let index = 0; index < count; index++) {
    let rest = index;
    const letters = forms.map((own) => {
      const letter = own[rest % own.length];
      rest = Math.floor(rest / own.length);
      return letter;
    });
    yield letters.join('');
  }
}
