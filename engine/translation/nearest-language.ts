/** Browsers ask for Norwegian by any of these, and Intl takes them for three languages. */
const NORWEGIAN = ['no', 'nb', 'nn'];

function likely(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}

/** The tag that best serves a reader who wishes for this one: of the same language, then by likely script and region. */
export function nearestLanguage(wish: string, tags: readonly string[]): string | undefined {
  const wanted = likely(wish);
  const ranked = tags.flatMap((tag) => {
    const offered = likely(tag);
    if (!wanted || !offered) return [];
    const isSame = offered.language === wanted.language;
    if (!isSame && ![offered, wanted].every(({ language }) => NORWEGIAN.includes(language))) return [];
    // The most telling first.
    const merits = [
      isSame,
      offered.script === wanted.script,
      tag.toLowerCase() === wish.toLowerCase(),
      offered.region === wanted.region,
      new Intl.Locale(tag).region === undefined,
      offered.language !== 'nn',
    ];
    return { tag, score: merits.reduce((score, merit) => 2 * score + Number(merit), 0) };
  });
  return ranked.sort((a, b) => b.score - a.score)[0]?.tag;
}
