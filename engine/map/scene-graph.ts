import { appendTo, remembered } from '../base/maps.js';
import type { Problem } from '../base/problem.js';
import type { EndingKind } from '../base/values.js';
import { clip, oneLine, printable } from '../base/wording.js';
import { type Choice, type CompiledStory, type Node, type Scene, successors } from '../story/model.js';

export interface MapScene {
  readonly id: string;
  readonly lines: readonly string[];
  readonly kind: EndingKind | 'start' | 'game' | 'plain';
  readonly mark: 'error' | 'warning' | 'unreachable' | undefined;
}

export interface MapLink {
  readonly from: string;
  readonly to: string;
  readonly lines: readonly string[];
  readonly kind: 'open' | 'guarded' | 'call' | 'dead';
}

export interface StoryMap {
  readonly title: string;
  readonly files: ReadonlyMap<string, readonly MapScene[]>;
  readonly links: readonly MapLink[];
}

/** A way from one scene to the next. */
interface Way {
  readonly label: string;
  readonly kind: MapLink['kind'];
}

const LABEL_LENGTH = 26;
const NAME_LENGTH = 20;
const KINDS: readonly MapLink['kind'][] = ['call', 'open', 'guarded', 'dead'];

const short = (text: string): string => printable(clip(oneLine(text), LABEL_LENGTH));

function nameLines(name: string): string[] {
  const lines = [''];
  for (const word of name.split(/(?<=[_.-])/)) {
    const line = lines.pop() ?? '';
    lines.push(...(line !== '' && line.length + word.length > NAME_LENGTH ? [line, word] : [line + word]));
  }
  return lines;
}

const stricter = (a: Way['kind'], b: Way['kind']): Way['kind'] => (KINDS.indexOf(a) > KINDS.indexOf(b) ? a : b);

/** Each way on from a node, with the label and the guard that it has gathered. */
function waysFrom(node: Node, way: Way, isDead: (choice: Choice) => boolean): [Node | undefined, Way][] {
  const guardedAs = (label: string): Way => ({ label: way.label || label, kind: stricter(way.kind, 'guarded') });
  switch (node.kind) {
    case 'menu':
      return [
        ...node.choices.map((choice): [Node, Way] => {
          const kind = isDead(choice) ? 'dead' : choice.condition || choice.locked ? 'guarded' : 'open';
          return [choice.next, { label: short(choice.label.snippet.text), kind: stricter(way.kind, kind) }];
        }),
        [node.otherwise, guardedAs('otherwise')],
        [node.invalid, guardedAs('invalid answer')],
      ];
    case 'draw':
      return successors(node).map((next) => [next, guardedAs('drawn')]);
    case 'game':
      return [...node.outcomes].map(([outcome, next]) => [
        next,
        { ...way, label: new Set(node.outcomes.values()).size > 1 ? outcome : '' },
      ]);
    case 'call':
      return [
        [node.place && node.entry, { ...way, kind: way.kind === 'dead' ? 'dead' : 'call' }],
        [node.next, way],
      ];
    case 'branch':
      if (node.rejoins || node.yes === node.no) return [[node.no, way]];
      return [
        [node.yes, guardedAs(short(`if ${node.source}`))],
        [node.no, way],
      ];
    case 'enter':
    case 'count':
    case 'assign':
    case 'say':
    case 'input':
    case 'end':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return successors(node).map((next) => [next, way]);
  }
}

function linksFrom(from: string, starts: readonly Node[], isDead: (choice: Choice) => boolean): MapLink[] {
  const ways = new Map<Node, Way[]>();
  const seen = new Set<string>();
  const pending = starts.map((start): [Node | undefined, Way] => [start, { label: '', kind: 'open' }]);
  for (const [node, way] of pending) {
    const key = node?.kind === 'menu' ? `${node.id}` : `${node?.id} ${way.kind} ${way.label}`;
    if (!node || seen.has(key)) continue;
    seen.add(key);
    if (node.kind === 'enter') appendTo(ways, node, way);
    else for (const next of waysFrom(node, way, isDead)) pending.push(next);
  }
  return [...ways].flatMap(([entry, all]) =>
    KINDS.flatMap((kind) => {
      const labels = [...new Set(all.filter((way) => way.kind === kind).map((way) => way.label))];
      const shown = labels.filter((label) => label !== '').map((label) => (kind === 'dead' ? `✗ ${label}` : label));
      const lines = shown.length > 3 ? [...shown.slice(0, 2), `and ${shown.length - 2} more`] : shown;
      return labels.length > 0 ? [{ from, to: `s${entry.id}`, lines, kind }] : [];
    }),
  );
}

function sceneOn(story: CompiledStory, scene: Scene, game: string | undefined, problems: readonly Problem[]): MapScene {
  const codes = [...new Set(problems.map(({ code }) => `⚠ ${code}`))];
  const isUnreachable = problems.some(({ code }) => code === 'unreachable-scene');
  const severity = problems.find((problem) => problem.severity === 'error')?.severity ?? problems[0]?.severity;
  const role = scene.ending ? `ending: ${scene.ending}` : game && `game: ${printable(game)}`;
  return {
    id: `s${scene.entry.id}`,
    lines: [...nameLines(scene.name), ...(role ? [`(${role})`] : []), ...codes],
    kind: scene.ending ?? (game ? 'game' : scene === story.start ? 'start' : 'plain'),
    mark: isUnreachable ? 'unreachable' : severity,
  };
}

/** The scenes and the ways between them, with what `check` found. */
export function mapOf(story: CompiledStory, problems: readonly Problem[]): StoryMap {
  const problemsIn = new Map<string | undefined, Problem[]>();
  for (const problem of problems) appendTo(problemsIn, problem.scene, problem);
  const dead = new Set(
    problems.filter(({ code }) => code === 'dead-choice').map(({ file, line, column }) => `${file}:${line}:${column}`),
  );
  const isDead = ({ at: { file, start } }: Choice): boolean =>
    dead.size > 0 && dead.has(`${file.name}:${file.lineAt(start)}:${start - file.lineStart(file.lineAt(start)) + 1}`);
  const games = new Map(
    story.nodes.flatMap((node) => (node.kind === 'game' ? [[node.scene, node.registered.type.name]] : [])),
  );
  const folder = story.file.replace(/[^/\\]*$/, '');
  const fileOf = (name: string): string => printable(name.startsWith(folder) ? name.slice(folder.length) : name);
  const files = new Map<string, MapScene[]>();
  const links: MapLink[] = [];
  for (const scene of story.scenes.values()) {
    appendTo(
      files,
      fileOf(scene.at.file.name),
      sceneOn(story, scene, games.get(scene), problemsIn.get(scene.name) ?? []),
    );
    links.push(...linksFrom(`s${scene.entry.id}`, successors(scene.entry), isDead));
  }
  const eachTurn = story.nodes.find((node) => node.kind === 'call' && !node.place);
  const overrides = eachTurn?.kind === 'call' ? linksFrom('each_turn', [eachTurn.entry], isDead) : [];
  if (overrides.length > 0) {
    remembered(files, fileOf(story.file), () => []).push({
      id: 'each_turn',
      lines: ['(after any choice)'],
      kind: 'plain',
      mark: undefined,
    });
  }
  return { title: story.title, files, links: [...links, ...overrides] };
}
