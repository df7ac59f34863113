import type { Connection, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { isMap } from 'yaml';
import { quoted } from '../../base/wording.js';
import { textIfReadable } from '../../files/disk.js';
import { declarationsOf, SAVED_KINDS } from '../../outline/names.js';
import { Outline } from '../../outline/outline.js';
import { keyOf, type Name } from '../../outline/tokens.js';
import { withLineEndsOf } from '../diagnostics.js';
import { extentOf, rangeIn } from '../positions.js';
import { SAVE } from '../protocol.js';
import type { Draft, Stories } from '../stories.js';

const RECORD = 'Record it';

/** The edit of a main file that adds `old: now` under `renamed`. Undefined if its layout leaves no sure place. */
function recording(outline: Outline, old: string, now: string): TextEdit | undefined {
  const { file, written } = outline;
  const insert = (offset: number, newText: string, end = offset): TextEdit => ({
    range: rangeIn(outline, { start: offset, end }),
    newText,
  });
  const top = (key: string) => written.find(({ isKey, place }) => isKey && place.trail === key);
  const indentOf = (offset: number): string | undefined =>
    /^ *$/.exec(file.text.slice(file.lineStart(file.lineAt(offset)), offset))?.[0];
  const entry = `${old}: ${now}`;
  const [section, scenes] = [top('renamed'), top('scenes')];
  if (!section) {
    const indent = scenes && indentOf(scenes.start);
    if (!scenes || indent === undefined || scenes.place.mapping?.flow) return undefined;
    // Above the comments that introduce the scenes.
    let line = file.lineAt(scenes.start);
    while (line > 2 && /^ *#/.test(file.lineText(line - 1))) line--;
    const gap = file.lineText(line - 1) === '' ? '\n' : '';
    return insert(file.lineStart(line), `${indent}renamed:\n${indent}  ${entry}\n${gap}`);
  }
  const entries = written.filter(({ isKey, place }) => isKey && place.trail === 'renamed.*');
  const last = entries.at(-1);
  if (entries.some(({ text }) => text === old)) return undefined;
  if (isMap(section.value) && section.value.flow)
    return last ? insert(last.valueEnd, `, ${entry}`) : insert(section.value.range[0] + 1, entry);
  const line = file.lineAt(last ? extentOf(outline, last).end : section.start);
  const indent = last ? indentOf(last.start) : `${indentOf(section.start) ?? ''}  `;
  return insert(file.lineStart(line) + file.lineText(line).length, `\n${indent}${entry}`);
}

interface Rename {
  readonly main: string;
  readonly old: Name;
  readonly now: string;
}

const isDone = ({ old, now }: Rename, { names }: Draft): boolean => !names.has(old) && names.has({ ...old, name: now });

/** Offers to record a rename, once the editor has carried it out: its user may yet turn it down in a preview. */
export class RenameRecorder {
  private pending: Rename | undefined;
  /** The last record, with the text that it gave the main file. */
  private unsaved: (Rename & { readonly text: string }) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly stories: Stories,
  ) {}

  expect({ snapshot }: Draft, old: Name, now: string): void {
    this.pending = SAVED_KINDS.includes(old.kind) ? { main: snapshot.main, old, now } : undefined;
  }

  async notice(draft: Draft): Promise<void> {
    await this.saveAlong(draft);
    const rename = this.pending;
    if (rename?.main !== draft.snapshot.main || !isDone(rename, draft)) return;
    this.pending = undefined;
    const question = `Record under "renamed" that ${quoted(rename.old.name)} is now ${quoted(rename.now)}, so that players' saves follow?`;
    const { window: user } = this.connection;
    const answer = await user.showInformationMessage(question, { title: RECORD }, { title: 'No' });
    // The question may have stood open while the rename was undone.
    if (answer?.title === RECORD && isDone(rename, await this.stories.current(rename.main))) await this.record(rename);
  }

  private async record(rename: Rename): Promise<void> {
    const { main, old, now } = rename;
    const { texts } = this.stories;
    const { window: user, workspace } = this.connection;
    const before = texts.textOf(main) ?? '';
    const edit = recording(texts.outlineOf(main, 'story'), old.name, now);
    const edits = edit ? [{ ...edit, newText: withLineEndsOf(before, edit.newText) }] : [];
    this.unsaved = { ...rename, text: TextDocument.applyEdits(TextDocument.create('', 'yaml', 0, before), edits) };
    if (edit && (await workspace.applyEdit({ changes: { [texts.uriOf(main)]: edits } })).applied) return;
    this.unsaved = undefined;
    user.showWarningMessage(`That could not be written for you. Under "renamed", add ${old.name}: ${now}`);
  }

  /** An editor may save a rename's files by itself. A story with the new name and no record would lose players' places. */
  private async saveAlong(draft: Draft): Promise<void> {
    const record = this.unsaved;
    const { texts } = this.stories;
    if (record?.main !== draft.snapshot.main || texts.textOf(record.main) !== record.text) return;
    const [declared] = draft.names.declarations({ ...record.old, name: record.now });
    if (!declared) return;
    const { file, kind } = declared.outline;
    const onDisk = declarationsOf(new Outline(file.name, textIfReadable(file.name) ?? '', kind));
    if (!onDisk.some(({ names }) => keyOf(names) === keyOf(declared.names))) return;
    this.unsaved = undefined;
    await this.connection.sendNotification(SAVE, { uri: texts.uriOf(record.main) });
  }
}
