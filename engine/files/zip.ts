import { Zip, ZipDeflate } from 'fflate';
import { type Content, chunksIn } from './write.js';

interface Zipped {
  readonly name: string;
  readonly content: Content;
  /** Its format is compressed already. */
  readonly isPacked?: boolean;
}

/** Fixed, so that the same story gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);

/** A zip archive, in chunks. It ends by announcing a comment of this many bytes, which the caller adds. */
export function* zipOf(files: readonly Zipped[], commentLength: number): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk, isLast) => {
    if (error) throw error;
    // The library writes no comment. Its length is the archive's last field.
    if (isLast) new DataView(chunk.buffer, chunk.byteOffset).setUint16(chunk.length - 2, commentLength, true);
    ready.push(chunk);
  });
  for (const { name, content, isPacked } of files) {
    const entry = Object.assign(new ZipDeflate(name, { level: isPacked ? 0 : 6 }), { mtime: MODIFIED });
    zip.add(entry);
    for (const chunk of chunksIn(content)) {
      entry.push(Buffer.from(chunk));
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
