import React, { type ReactNode, useCallback, useRef, useState } from 'react';
import type { Words } from '../../story/words.js';
import { useMeasure } from './viewport.js';

/** Arrows, box drawing, shapes and suits. A font that lacks one borrows a glyph of some other width. */
const SYMBOL = /((?!\p{Emoji_Presentation})[\u2190-\u2bff](?!\ufe0f))/u;
const SMALLEST_SCALE = 0.5;

/** Text whose symbols each take one column, as in a terminal. */
export function inColumns(text: string): ReactNode {
  const parts = text
    .split(SYMBOL)
    .map((part, index) => (index % 2 === 0 ? part : React.createElement('span', { className: 'cell' }, part)));
  return React.createElement(React.Fragment, null, ...parts);
}

/** Art shrinks to fit. Where that would make it unreadable it scrolls, and says so. */
export function Art({ text, words }: { text: string; words: Words }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const fit = useCallback((element: HTMLElement) => {
    const picture = element.querySelector('pre');
    if (!picture) return;
    const overflows = (scale: number): boolean => {
      picture.style.fontSize = `${scale}em`;
      return picture.offsetWidth > element.clientWidth;
    };
    // Small letters are rounded to whole pixels, so the first guess may not be enough.
    let scale = overflows(1) ? element.clientWidth / picture.offsetWidth : 1;
    while (overflows(Math.max(scale, SMALLEST_SCALE)) && scale > SMALLEST_SCALE) scale -= 0.02;
    setScrolls(picture.offsetWidth > element.clientWidth);
  }, []);
  useMeasure(frame, fit);
  const scrolling = { tabIndex: 0, role: 'group', 'aria-label': words.say('wide_art') };
  return (
    <>
      <div className="art" ref={frame} {...(scrolls && scrolling)}>
        {/* Read aloud, a picture made of punctuation is noise. */}
        <pre aria-hidden={!/\p{L}{3}/u.test(text)}>{inColumns(text)}</pre>
      </div>
      {scrolls && (
        <p className="notice" aria-hidden="true">
          {words.say('wide_art')}
        </p>
      )}
    </>
  );
}
