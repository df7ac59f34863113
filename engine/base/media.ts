/** The files that a page can embed: their media types, by the ending of their names. */
export const MEDIA_TYPES = {
  picture: {
    png: 'image/png',
    jpg: 'image/jpeg',
    jpeg: 'image/jpeg',
    gif: 'image/gif',
    webp: 'image/webp',
    avif: 'image/avif',
    svg: 'image/svg+xml',
  },
  sound: {
    mp3: 'audio/mpeg',
    ogg: 'audio/ogg',
    oga: 'audio/ogg',
    opus: 'audio/ogg',
    wav: 'audio/wav',
    m4a: 'audio/mp4',
    aac: 'audio/aac',
    flac: 'audio/flac',
  },
  font: { woff2: 'font/woff2', woff: 'font/woff', ttf: 'font/ttf', otf: 'font/otf' },
  'style sheet': { css: 'text/css' },
} as const;

export type MediaKind = keyof typeof MEDIA_TYPES;

export function mediaTypeOf(path: string, kind: MediaKind): string | undefined {
  return Object.entries(MEDIA_TYPES[kind]).find(([ending]) => path.toLowerCase().endsWith(`.${ending}`))?.[1];
}
