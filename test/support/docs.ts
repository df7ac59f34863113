import { readdirSync, readFileSync } from 'node:fs';

export const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A page's fenced blocks. `tag` is the word after the language. */
export function blocksOf(page) {
  const fences = readFileSync(page, 'utf8').matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm);
  return [...fences].map(([, language, tag, code]) => ({ page, language, tag, code }));
}

export const example = (page, tag) => blocksOf(page).find((block) => block.tag === tag).code;
