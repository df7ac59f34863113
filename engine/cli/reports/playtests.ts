import { basename } from 'node:path';
import { describeLocation, type Location } from '../../base/source.js';
import { clip, counted, oneLine, printable, quoted } from '../../base/wording.js';
import type { TestedGame } from '../../playtest/games.js';
import type { PlacedNote, Summary, Tester } from '../../playtest/summary.js';
import type { Paint } from '../../ui/text/paint.js';
import type { Part } from '../../walkthrough/coverage.js';
import { jsonText } from './json.js';
import { coverageText } from './tests.js';

export interface PassedOver {
  readonly file: string;
  readonly reason: string;
}

const who = ({ name, file }: Tester): string => oneLine(name ? `${clip(name)} (${basename(file)})` : basename(file));

function stopText({ stop: { name, scene, isEnding }, moves, isPartial }: TestedGame): string {
  const where = scene ? describeLocation(scene.at) : 'no longer in the story';
  const place = `${isEnding ? 'at the ending' : 'in'} ${quoted(oneLine(name))} (${where})`;
  return `${place}, after ${counted(moves, 'move')}${isPartial ? ' of an earlier draft' : ''}`;
}

function testerText(tester: Tester): string {
  const last = tester.games.at(-1);
  const others = tester.games.length > 1 ? `; ${counted(tester.games.length - 1, 'other try', 'other tries')}` : '';
  return `  ${who(tester)}: ${last ? stopText(last) : 'no game'}${others}`;
}

/** Every line of a tester's words has a mark before it, so that none can pass for the report's own. */
function noteLines({ at, tester, text, passage, isFault, isOutdated, scene }: PlacedNote): string[] {
  const place = at ? describeLocation(at) : `In ${quoted(oneLine(scene))}, which is no longer in the story`;
  const about = passage === undefined ? '' : `, on ${quoted(oneLine(passage))}${isOutdated ? ', since changed' : ''}`;
  return [
    `  ${place}: ${who(tester)}${isFault ? ' met a fault' : about}`,
    ...text.split(/\r?\n|[\u2028\u2029]/).map((line) => `    | ${line}`),
  ];
}

export function prettyPlaytests({ testers, endings, notes, coverage }: Summary, paint: Paint): string {
  const section = (heading: string, lines: readonly string[]): string =>
    `${paint('bold', heading)}\n${printable(lines.map((line) => `${line}\n`).join(''))}`;
  const reached = endings.filter((ending) => ending.testers.length > 0);
  const sections = [
    section(`Where ${counted(testers.length, 'tester')} stopped`, testers.map(testerText)),
    section(
      `Endings reached: ${reached.length} of ${endings.length}`,
      reached.map(({ scene, testers: { length } }) => `  ${scene}: ${counted(length, 'tester')}`),
    ),
    section(`Notes: ${notes.length}`, notes.flatMap(noteLines)),
  ];
  return sections.join('\n') + coverageText(coverage);
}

const placeOf = (at: Location | undefined): object =>
  at ? { file: at.file.name, line: at.file.lineAt(at.start) } : {};

export function jsonPlaytests(
  { testers, endings, notes, coverage }: Summary,
  passedOver: readonly PassedOver[],
): string {
  const unmet = (parts: readonly Part[], key: string): object[] =>
    parts.filter(({ isCovered }) => !isCovered).map(({ name, at }) => ({ [key]: name, ...placeOf(at) }));
  return jsonText({
    testers: testers.map(({ file, name, games }) => ({
      from: file,
      name,
      games: games.map(({ stop, moves, isPartial }) => ({
        scene: stop.name,
        ...placeOf(stop.scene?.at),
        ended: stop.isEnding,
        moves,
        earlierDraft: isPartial,
      })),
    })),
    endings: endings.map(({ scene, testers: reached }) => ({ scene, from: reached.map(({ file }) => file) })),
    notes: notes.map(({ tester, at, scene, passage, text, isFault, isOutdated, time }) => ({
      from: tester.file,
      ...placeOf(at),
      ...{ scene, passage, text, time },
      fault: isFault === true,
      changed: isOutdated,
    })),
    unmet: {
      scenes: unmet(coverage.scenes, 'scene'),
      choices: unmet(coverage.choices, 'text'),
      texts: unmet(coverage.texts, 'text'),
    },
    passedOver,
  });
}
