import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { contentOf, statOf } from '../../files/disk.js';
import { saving } from '../../files/save-folder.js';
import { writeText } from '../../files/write.js';
import { SaveError } from '../../saves/store.js';
import type { TranscriptWriter } from '../../session/sitting.js';

/** No shell has seen the name, so its quotation marks and its ~ are dealt with here. */
const pathOf = (typed: string): string => typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());

/** For /transcript. It replaces only its own last text, or one that the new text carries on. */
export function transcriptWriter(): TranscriptWriter {
  const written = new Map<string, string>();
  return (name, text, words) =>
    saving(() => {
      const isFree = (path: string): boolean => {
        const held = contentOf(path);
        return text.startsWith(held) || held === written.get(resolve(path));
      };
      let path = pathOf(name) || 'transcript.txt';
      for (let nth = 2; name === '' && (!isFree(path) || statOf(path)?.isDirectory()); nth++)
        path = `transcript-${nth}.txt`;
      if (!isFree(path)) throw new SaveError(words.say('transcript_refused', { file: path }));
      writeText(path, text);
      written.set(resolve(path), text);
      return path;
    });
}
