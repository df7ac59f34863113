import { readdirSync, readFileSync } from 'node:fs';

export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A page's fenced blocks. `tag` is the word after the language; `start` is where the code starts in the page. */
export function blocksOf(page) {
  const fences = readFileSync(page, 'utf8').matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/dgm);
  return [...fences].map(({ 1: language, 2: tag, 3: code, indices }) => ({
    page,
    language,
    tag,
    code,
    start: indices[3][0],
  }));
}

export const example = (page, tag) => blocksOf(page).find((block) => block.tag === tag).code;
