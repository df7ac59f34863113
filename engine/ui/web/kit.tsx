import React, { createContext, type ReactNode, useContext } from 'react';
import type { BoxProps, PictureProps, TextProps, ViewKit } from '../../plugin/api.js';
import { inColumns } from './art.js';

const columns = (count: number | undefined): string | undefined => (count === undefined ? undefined : `${count}ch`);

function Box({ children, columnGap, width, marginTop, paddingX = 0, borderStyle, ...flex }: BoxProps): ReactNode {
  const { flexDirection, flexWrap, alignItems, justifyContent } = flex;
  const style = {
    ...{ display: 'flex', flexDirection, flexWrap, alignItems, justifyContent },
    minInlineSize: 0,
    maxInlineSize: '100%',
    columnGap: columns(columnGap),
    // A hair more, so that rounding does not wrap text that just fits.
    inlineSize: columns(width && width + 0.1),
    // A terminal's border is a column wide.
    paddingInline: borderStyle ? `calc(${paddingX + 1}ch - 1px)` : columns(paddingX),
    paddingBlock: borderStyle && '0.4em',
    marginBlockStart: marginTop && `${marginTop * 1.2}em`,
    border: borderStyle && '1px solid',
    borderRadius: borderStyle === 'round' ? '0.4em' : undefined,
  };
  return <div style={style}>{children}</div>;
}

function inkOf({ color, dimColor }: TextProps): string | undefined {
  if (color === 'gray' || (dimColor && !color)) return 'var(--faint)';
  const full = color && `var(--${color}, var(--ink))`;
  return dimColor ? `color-mix(in srgb, ${full}, var(--faint))` : full;
}

/** Text within text takes on the outer one's look, as in a terminal. */
const Look = createContext<TextProps>({});

function Text({ children, ...own }: TextProps): ReactNode {
  const outer = useContext(Look);
  const look = { ...outer, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value)) };
  const ink = inkOf(look);
  const style = {
    color: look.inverse ? 'var(--paper)' : ink,
    background: look.inverse ? (ink ?? 'var(--ink)') : undefined,
    fontWeight: look.bold ? 'bold' : undefined,
    fontStyle: look.italic ? 'italic' : undefined,
  };
  const text = React.Children.map(children, (child) => (typeof child === 'string' ? inColumns(child) : child));
  return (
    <span style={style}>
      <Look value={look}>{text}</Look>
    </span>
  );
}

function Picture({ svg, viewBox, width, color }: PictureProps): ReactNode {
  return (
    <svg
      className="picture"
      aria-hidden="true"
      viewBox={viewBox}
      fill="currentColor"
      style={{ inlineSize: columns(width), color: inkOf({ color }) }}
    >
      {svg}
    </svg>
  );
}

export const kit: ViewKit = { React, Box, Text, Picture };
