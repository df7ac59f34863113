// Edits that cannot matter to a game of a random story. Each is a way to edit the story, and to read the result back.
const inTexts = (story, edit) => JSON.parse(edit(JSON.stringify(story)));

const CODE = ['if', 'do', 'is', 'dark', 'weight', 'always', 'else'];

function mapped(value, edit, key = '') {
  if (Array.isArray(value))
    return edit(
      value.map((entry) => mapped(entry, edit, key)),
      key,
    );
  if (!value || typeof value !== 'object') return edit(value, key);
  return edit(Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, mapped(inner, edit, name)])), key);
}

const NAMES = {
  s0: 'great-hall',
  s1: 'yard',
  routine: 'chore',
  flag: 'sign',
  key: 'latchkey',
  coin: 'penny',
  knife: 'dagger',
  clues: 'evidence',
  begun: 'started',
  c0: 'asked',
};

function renaming(story) {
  const text = JSON.stringify(story);
  const names = Object.entries(NAMES).filter(([name]) => new RegExp(`"${name}"`).test(text));
  const edited = inTexts(story, (json) =>
    names.reduce((all, [from, to]) => all.replaceAll(new RegExp(`\\b${from}\\b`, 'g'), to), json),
  );
  return { ...edited, renamed: { ...story.renamed, ...Object.fromEntries(names) } };
}

/** The order of cards decides which one a roll draws, so they keep theirs. */
function reordering(story) {
  const cards = Object.entries(story.scenes).filter(([, scene]) => scene.card);
  const others = Object.entries(story.scenes).filter(([, scene]) => !scene.card);
  const reversed = mapped(story, (value, key) => {
    if (Array.isArray(value)) return key === 'choices' || key === 'everywhere' ? value.toReversed() : value;
    return value && ['vars', 'items', 'outcomes'].includes(key)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  });
  const scenes = [...others.reverse(), ...cards].map(([name]) => [name, reversed.scenes[name]]);
  return { ...reversed, start: Object.keys(story.scenes)[0], scenes: Object.fromEntries(scenes) };
}

export const EDITS = {
  reordering,
  renaming,
  rewording: (story) =>
    inTexts(story, (json) => json.replaceAll(/Choice (?=\d)/g, 'Option ').replaceAll('<scene', '<place')),
  respacing: (story) =>
    mapped(story, (value, key) =>
      CODE.includes(key) && typeof value === 'string' ? value.replaceAll(/ ([<>=!+]?=|[<>*/]) /g, '$1') : value,
    ),
  adding: (story) => {
    const added = mapped(story, (value, key) =>
      key === 'choices' && Array.isArray(value) ? [{ text: 'Never', if: 'extra > 1', once: true }, ...value] : value,
    );
    return { ...added, vars: { extra: 1, ...added.vars }, scenes: { ...added.scenes, extra: { ending: 'win' } } };
  },
};

/** A text or a name as it was before any of these edits. */
export function asBefore(text) {
  const renamed = Object.entries(NAMES).reduce((all, [from, to]) => all.replaceAll(to, from), text);
  return renamed.replaceAll('Dagger', 'Knife').replaceAll('Option ', 'Choice ').replaceAll('<place', '<scene');
}
