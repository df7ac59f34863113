import type { DocumentSymbol, WorkspaceSymbol } from 'vscode-languageserver';
import { folded } from '../../base/wording.js';
import { declarationsOf, type Occurrence } from '../../outline/names.js';
import type { Outline } from '../../outline/outline.js';
import { extentOf, rangeIn } from '../positions.js';
import type { Stories } from '../stories.js';
import { LOOKS } from './kinds.js';

const listedIn = (outline: Outline): Occurrence[] =>
  declarationsOf(outline).filter(({ names, within }) => names.kind !== 'parameter' && !within.isAliased);

/** A file's declarations, with choice ids under their scenes and members under their sets. */
export function documentSymbols(outline: Outline): DocumentSymbol[] {
  const symbols: DocumentSymbol[] = [];
  let outerEnd = 0;
  for (const found of listedIn(outline)) {
    const extent = extentOf(outline, found.within);
    const { name, kind } = found.names;
    const [range, selectionRange] = [rangeIn(outline, extent), rangeIn(outline, found)];
    const symbol = { name, detail: kind, kind: LOOKS[kind].symbol, range, selectionRange, children: [] };
    if (extent.end <= outerEnd) symbols.at(-1)?.children?.push(symbol);
    else symbols.push(symbol);
    outerEnd = Math.max(outerEnd, extent.end);
  }
  return symbols;
}

function hasInOrder(name: string, letters: string): boolean {
  let from = 0;
  for (const letter of letters) {
    from = name.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return true;
}

export function workspaceSymbols(stories: Stories, query: string): WorkspaceSymbol[] {
  const { finder, texts, folders } = stories;
  const ofOpenFiles = texts.open.flatMap(({ path }) => finder.membershipOf(path)?.main ?? []);
  const mains = new Set([...ofOpenFiles, ...finder.storiesUnder(folders)]);
  return [...new Set([...mains].flatMap((main) => stories.outlinesOf(main)))].flatMap((outline) => {
    const uri = texts.uriOf(outline.file.name);
    return listedIn(outline)
      .filter(({ names }) => hasInOrder(folded(names.name), folded(query)))
      .map((found) => ({
        name: found.names.name,
        kind: LOOKS[found.names.kind].symbol,
        containerName: found.names.kind,
        location: { uri, range: rangeIn(outline, found) },
      }));
  });
}
