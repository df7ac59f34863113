import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { isRecord, jsonIn } from '../../base/json.js';
import { textBetween } from '../../files/chunks.js';
import { statOf } from '../../files/disk.js';
import { DATA_OPENING } from '../../ui/web/html.js';

/** The story's own files, as a page of any release carries them. */
export interface Exported {
  readonly name: string;
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
  readonly plugins: Readonly<Record<string, string>>;
  readonly home: unknown;
  /** Its players' saves are of format 1, which names choices by label. Such a page is known by having no IFID. */
  readonly savesLabels: boolean;
}

const textsIn = (table: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(isRecord(table) ? table : {}).flatMap(([name, text]) =>
      typeof text === 'string' ? [[name, text]] : [],
    ),
  );

function inZip(path: string): string | undefined {
  try {
    const { 'index.html': page } = unzipSync(readFileSync(path), { filter: ({ name }) => name === 'index.html' });
    return page && strFromU8(page).split(DATA_OPENING)[1]?.split('</script>')[0];
  } catch {
    return undefined;
  }
}

/** Undefined if the file is no page or zip that `export` wrote. */
export function exportedAt(path: string): Exported | undefined {
  if (!statOf(path)?.isFile()) return undefined;
  const isZip = /\.zip$/i.test(path);
  const data = jsonIn((isZip ? inZip(path) : textBetween(path, DATA_OPENING, '</script>')) ?? '');
  if (!isRecord(data) || typeof data.text !== 'string') return undefined;
  const savesLabels = !isZip && textBetween(path, '<meta property="ifiction:ifid"', '>') === undefined;
  return {
    name: String(data.name),
    text: data.text,
    files: textsIn(data.files),
    plugins: textsIn(data.plugins),
    home: data.home,
    savesLabels,
  };
}
