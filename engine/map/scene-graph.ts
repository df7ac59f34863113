import { problemKey } from '../analysis/proof/finding.js';
import { appendTo, remembered } from '../base/maps.js';
import { type Problem, problemAt } from '../base/problem.js';
import type { EndingKind } from '../base/values.js';
import { printable } from '../base/wording.js';
import { type Choice, type CompiledStory, isFollowUp, type Scene, successors } from '../story/model.js';
import { linksFrom, type MapLink, sceneId } from './links.js';

export interface MapScene {
  readonly id: string;
  readonly lines: readonly string[];
  readonly kind: EndingKind | 'start' | 'game' | 'plain';
  readonly mark: 'error' | 'warning' | 'unreachable' | undefined;
}

export interface StoryMap {
  readonly title: string;
  readonly files: ReadonlyMap<string, readonly MapScene[]>;
  readonly links: readonly MapLink[];
}

const NAME_LENGTH = 20;

function nameLines(name: string): string[] {
  const lines = [''];
  for (const word of name.split(/(?<=[_.-])/)) {
    const line = lines.pop() ?? '';
    lines.push(...(line !== '' && line.length + word.length > NAME_LENGTH ? [line, word] : [line + word]));
  }
  return lines;
}

function sceneOn(story: CompiledStory, scene: Scene, game: string | undefined, problems: readonly Problem[]): MapScene {
  const codes = [...new Set(problems.map(({ code }) => `⚠ ${code}`))];
  const isUnreachable = problems.some(({ code }) => code === 'unreachable-scene');
  const severity = (['error', 'warning'] as const).find((worst) =>
    problems.some((problem) => problem.severity === worst),
  );
  const role = scene.ending ? `ending: ${scene.ending}` : game && `game: ${printable(game)}`;
  return {
    id: sceneId(scene.entry),
    lines: [...nameLines(scene.name), ...(role ? [`(${role})`] : []), ...codes],
    kind: scene.ending ?? (game ? 'game' : scene === story.start ? 'start' : 'plain'),
    mark: isUnreachable ? 'unreachable' : severity,
  };
}

/** The scenes and the ways between them, with what `check` found. */
export function mapOf(story: CompiledStory, problems: readonly Problem[]): StoryMap {
  const problemsIn = new Map<string | undefined, Problem[]>();
  for (const problem of problems) appendTo(problemsIn, problem.scene, problem);
  const dead = new Set(problems.filter(({ code }) => code === 'dead-choice').map(problemKey));
  const isDead = ({ at }: Choice): boolean => dead.size > 0 && dead.has(problemKey(problemAt('dead-choice', at, '')));
  const games = new Map(
    story.nodes.flatMap((node) => (node.kind === 'game' ? [[node.scene, node.registered.type.name]] : [])),
  );
  const folder = story.file.replace(/[^/\\]*$/, '');
  const fileOf = (name: string): string => printable(name.startsWith(folder) ? name.slice(folder.length) : name);
  const files = new Map<string, MapScene[]>();
  const links: MapLink[] = [];
  const deckIds = new Map<string, string>();
  const addBox = (id: string, line: string): void =>
    appendTo(files, fileOf(story.file), { id, lines: [line], kind: 'plain', mark: undefined });
  for (const { deck, entry } of story.scenes.values()) {
    if (deck === undefined) continue;
    const from = remembered(deckIds, deck, () => `deck${deckIds.size}`);
    links.push({ from, to: sceneId(entry), lines: [], kind: 'guarded' });
  }
  for (const scene of story.scenes.values()) {
    appendTo(
      files,
      fileOf(scene.at.file.name),
      sceneOn(story, scene, games.get(scene), problemsIn.get(scene.name) ?? []),
    );
    links.push(...linksFrom(sceneId(scene.entry), successors(scene.entry), deckIds, { isDead, isShared: false }));
  }
  const roomMenu = story.nodes.find(
    (node) => node.kind === 'menu' && !isFollowUp(node) && node.choices.some(({ isShared }) => isShared),
  );
  const boxes = [
    ['each_turn', '(after any choice)', story.eachTurn],
    ['each_room', '(on entering a room)', story.eachRoom],
    ['everywhere', '(in any room)', roomMenu],
  ] as const;
  for (const [id, line, start] of boxes) {
    const own = start ? linksFrom(id, [start], deckIds, { isDead, isShared: start === roomMenu }) : [];
    if (own.length > 0) addBox(id, line);
    links.push(...own);
  }
  for (const [deck, id] of deckIds) addBox(id, `(deck: ${deck})`);
  return { title: story.title, files, links };
}
