import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/**
 * The layers, lowest first. A file belongs to the longest path here that holds it, and imports only from its own layer
 * and earlier ones. A layer with no access is pure, and runs in Node and in the exported page alike.
 */
const LAYERS = [
  ['schemas'],
  ['engine/base'],
  ['engine/validation'],
  ['engine/plugin'],
  ['games'],
  ['engine/expr'],
  ['engine/yaml'],
  ['engine/story'],
  ['engine/import'],
  ['engine/runtime'],
  ['engine/saves'],
  ['engine/translation'],
  ['engine/walkthrough'],
  ['engine/playtest'],
  ['engine/analysis'],
  ['engine/map'],
  ['engine/outline'],
  ['engine/prose'],
  ['engine/library'],
  ['engine/session'],
  ['engine/ui'],
  ['engine/ui/web', 'browser'],
  ['engine/ui/text', 'node'],
  ['engine/ui/plain', 'node'],
  ['engine/ui/terminal', 'node', 'terminal'],
  ['engine/files', 'node'],
  ['engine/cli', 'node'],
  ['engine/lsp', 'node'],
  ['stories'],
  ['entries', 'node'],
];

const NEEDS = {
  node: /from 'node:|\bprocess\.(?:env|std|exit|argv|cwd|platform|kill|on)/,
  terminal: /from 'ink'/,
  browser: /from 'react-dom|\b(?:document|window|localStorage|location)\.(?!toString)\w+[.(]/,
};

const withoutEnding = (path) => path.replace(/\.(?:tsx?|js)$/, '');
const layerOf = (path) => LAYERS.findLastIndex(([folder]) => path.startsWith(`${folder}/`));

const sources = new Map(
  ['engine', 'games', 'stories', 'entries']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
    )
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [withoutEnding(path), readFileSync(path, 'utf8')]),
);

function importsOf(path) {
  const written = sources.get(path)?.match(/(?<=(?:from |import\()')\.[^']+/g) ?? [];
  return written.map((target) => withoutEnding(posix.join(posix.dirname(path), target)));
}

const edges = [...sources.keys()].flatMap((path) => importsOf(path).map((target) => [path, target]));
const shown = (pairs) => pairs.map((pair) => pair.join(' imports '));

test('every file is in a layer, and imports only from that layer and earlier ones', () => {
  expect(edges.length).toBeGreaterThan(sources.size);
  expect([...sources.keys()].filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(shown(edges.filter(([path, target]) => layerOf(target) > layerOf(path)))).toEqual([]);
});

test.each([
  ['engine/cli', 'engine/lsp'],
  ['engine/ui', 'engine/files'],
  ['engine/ui/web', 'engine/ui/text'],
  ['engine/ui/web', 'engine/ui/plain'],
  ['engine/ui/web', 'engine/ui/terminal'],
  ['engine/ui/plain', 'engine/ui/terminal'],
])('%s stands beside %s, and not under it', (earlier, later) => {
  const leans = ([path, target]) => path.startsWith(`${later}/`) && target.startsWith(`${earlier}/`);
  expect(shown(edges.filter(leans))).toEqual([]);
});

test('the engine knows no game, and a game knows only the plug-in interface', () => {
  const crosses = ([path, target]) =>
    path.startsWith('games/')
      ? !target.startsWith('games/') && target !== 'engine/plugin/api'
      : path.startsWith('engine/') && target.startsWith('games/');
  expect(shown(edges.filter(crosses))).toEqual([]);
});

test.each(Object.keys(NEEDS))('only the layers that say so use the %s', (access) => {
  const users = [...sources].filter(([, text]) => NEEDS[access].test(text)).map(([path]) => path);
  expect(users).not.toEqual([]);
  expect(users.filter((path) => !LAYERS[layerOf(path)].includes(access))).toEqual([]);
});

test('the imports make no circle', () => {
  const done = new Set();
  const circleFrom = (path, trail) => {
    if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
    if (done.has(path)) return undefined;
    done.add(path);
    return importsOf(path).reduce((found, target) => found ?? circleFrom(target, [...trail, path]), undefined);
  };
  expect([...sources.keys()].flatMap((path) => circleFrom(path, [])?.join(' → ') ?? [])).toEqual([]);
});
