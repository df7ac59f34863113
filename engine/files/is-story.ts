// The one rule for which YAML files are stories, and what each includes. `check` and the language server share it.
// It goes by an outline, so a story that is not valid YAML is still found, to be reported.
import { dirname, resolve } from 'node:path';
import type { Outline } from '../outline/outline.js';
import { isMainName, isYamlName } from './find.js';

const NAMES_SCHEMA = /^# *yaml-language-server:.*\bstory\.schema\.json/;
/** Other programs have "scenes" too, mostly as a list. */
const FOREIGN_SCENES = /^scenes:\s*(?:- |\[|!)/m;
const EXIT = /(?:^|[{,])[ \t-]*["']?(?:goto|ending)["']?[ \t]*:/m;
/** What is left of bytes that are not UTF-8 text. */
const GARBLED = /[\0\ufffd]/;
const ANY_KEY = /\w\w:/;

export const includedPath = (main: string, written: string): string =>
  resolve(dirname(main), written.replaceAll('\\', '/'));

export function includesOf(outline: Outline): string[] {
  const entries = outline.top('include').filter(({ isKey, text }) => !isKey && text !== '');
  return entries.map(({ text }) => includedPath(outline.file.name, text));
}

/** True also of a file that another story includes, if it would be a story by itself. */
export function looksLikeStory(outline: Outline): boolean {
  const { name, text } = outline.file;
  if (isMainName(name) || NAMES_SCHEMA.test(text)) return true;
  const [hasTitle, hasScenes] = [outline.hasTop('title'), outline.hasTop('scenes') && !FOREIGN_SCENES.test(text)];
  // What cannot be read cannot be ruled out.
  if (GARBLED.test(text) && (hasTitle || hasScenes || !ANY_KEY.test(text))) return true;
  if (hasTitle && (hasScenes || includesOf(outline).some(isYamlName))) return true;
  return (hasTitle || hasScenes) && EXIT.test(text);
}
