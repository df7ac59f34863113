import { messageOf } from '../base/wording.js';

const PLUGIN_FRAME = /([^/\\]+\.mjs)(?:\?[^:]*)?:(\d+):\d+/;

/** What a plug-in threw, with the line of its file where the stack has one. */
export function describeThrown(thrown: unknown): string {
  const [, file, line] = (thrown instanceof Error && PLUGIN_FRAME.exec(thrown.stack ?? '')) || [];
  return file ? `${messageOf(thrown)} (${file}, line ${line})` : messageOf(thrown);
}
