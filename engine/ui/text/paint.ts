import { styleText } from 'node:util';

export type Paint = (format: 'red' | 'yellow' | 'green' | 'cyan' | 'bold' | 'dim', text: string) => string;

export const unpainted: Paint = (_format, text) => text;

export function paintFor(stream: NodeJS.WriteStream): Paint {
  return stream.isTTY && stream.hasColors() && !process.env.NO_COLOR
    ? (format, text) => styleText(format, text, { validateStream: false })
    : unpainted;
}
