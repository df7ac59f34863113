import { readdirSync, readFileSync } from 'node:fs';

/** The licences of the packages that these files belong to. */
export function licencesOf(files: readonly string[]): string {
  const inputs = files.map((file) => file.replaceAll('\\', '/'));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
  });
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}
