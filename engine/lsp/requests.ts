import type { Connection, Location, Position, TextDocumentIdentifier, TextEdit } from 'vscode-languageserver';
import { appendTo } from '../base/maps.js';
import { canonical } from '../base/values.js';
import { quoted } from '../base/wording.js';
import { includedPath } from '../files/is-story.js';
import { declarationsOf, type Occurrence } from '../outline/names.js';
import { coloursOf } from './answers/colours.js';
import { completionsAt } from './answers/completion.js';
import { hoverAt } from './answers/hover.js';
import { documentSymbols, workspaceSymbols } from './answers/symbols.js';
import { offsetAt, rangeIn } from './positions.js';
import { PLAY_FROM_HERE, type PlayFromHere } from './protocol.js';
import { refuse } from './rename/checks.js';
import { renaming } from './rename/edits.js';
import type { RenameRecorder } from './rename/recorder.js';
import type { Stories, Subject } from './stories.js';
import { pathOf } from './texts.js';
import { usesOf } from './uses.js';

const nameAt = ({ outline, draft }: Subject, position: Position): Occurrence | undefined =>
  draft.names.at(outline, offsetAt(outline, position));

function renamable(subject: Subject, position: Position): Occurrence {
  const found = nameAt(subject, position) ?? refuse('There is no name here to rename.');
  if (!subject.draft.names.has(found.names)) refuse(`The story does not declare ${quoted(found.names.name)}.`);
  return found;
}

/** The file that a path under `include`, `plugins` or any other key leads to. */
function fileAt({ outline, draft: { snapshot } }: Subject, position: Position): string | undefined {
  const offset = offsetAt(outline, position);
  const found = outline.written.find(({ isKey, start, end }) => !isKey && start <= offset && offset <= end);
  if (found?.place.trail === 'story') return snapshot.main;
  return found?.meaning.is === 'file' && found.text !== '' ? includedPath(snapshot.main, found.text) : undefined;
}

/** Answers the protocol's questions about a file. For a file that is none of ours, every answer is null. */
export function answerRequests(connection: Connection, stories: Stories, recorder: RenameRecorder): void {
  const { texts } = stories;
  const about =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (subject: Subject, params: Params) => Result | undefined | Promise<Result>,
    ) =>
    async (params: Params): Promise<Result | null> => {
      const path = pathOf(params.textDocument.uri);
      const subject = path === undefined ? undefined : await stories.subjectAt(path);
      return (subject && (await answer(subject, params))) ?? null;
    };
  const locationsOf = (found: readonly Occurrence[]): Location[] => {
    const files = new Set(found.map(({ outline }) => outline));
    const uris = new Map([...files].map((outline) => [outline, texts.uriOf(outline.file.name)]));
    return found.map((one) => ({ uri: uris.get(one.outline) ?? '', range: rangeIn(one.outline, one) }));
  };

  connection.onCompletion(about((subject, { position }) => completionsAt(subject, position)));
  connection.onHover(about((subject, { position }) => hoverAt(subject, position)));
  connection.onDocumentSymbol(about(({ outline }) => documentSymbols(outline)));
  connection.onWorkspaceSymbol(({ query }) => workspaceSymbols(stories, query));
  connection.languages.semanticTokens.on(async (params) => (await about(coloursOf)(params)) ?? { data: [] });

  connection.onDefinition(
    about((subject, { position }) => {
      const found = nameAt(subject, position);
      if (found) return locationsOf(subject.draft.names.declarations(found.names));
      const [path, top] = [fileAt(subject, position), { line: 0, character: 0 }];
      return path === undefined ? undefined : [{ uri: texts.uriOf(path), range: { start: top, end: top } }];
    }),
  );

  connection.onReferences(
    about((subject, { position, context }) => {
      const found = nameAt(subject, position);
      const uses = found ? usesOf(found.names, subject.draft, stories.walkthroughsOf(subject.draft)) : [];
      return locationsOf(uses.filter(({ declares }) => context.includeDeclaration || !declares));
    }),
  );

  connection.onPrepareRename(about((subject, { position }) => rangeIn(subject.outline, renamable(subject, position))));

  connection.onRenameRequest(
    about(async (subject, { position, newName }) => {
      const { names: name } = renamable(subject, position);
      const newText = canonical(newName.trim());
      if (newText === name.name) return { changes: {} };
      const edits = await renaming(name, newText, subject.draft, stories);
      if (!stories.isCurrent(subject.draft)) refuse('The story changed meanwhile. Try again.');
      const changes = new Map<string, TextEdit[]>();
      for (const edit of edits)
        appendTo(changes, texts.uriOf(edit.outline.file.name), {
          range: rangeIn(edit.outline, edit),
          newText: edit.newText,
        });
      recorder.expect(subject.draft, name, newText);
      return { changes: Object.fromEntries(changes) };
    }),
  );

  connection.onCodeLens(
    about(({ outline, draft: { snapshot } }) =>
      declarationsOf(outline)
        .filter(({ names }) => names.kind === 'scene')
        .map((found) => {
          const play: PlayFromHere = { story: snapshot.main, scene: found.names.name, trust: snapshot.trust };
          return {
            range: rangeIn(outline, found),
            command: { title: 'Play from here', command: PLAY_FROM_HERE, arguments: [play] },
          };
        }),
    ),
  );
}
