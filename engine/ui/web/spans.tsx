import React, { type ReactNode } from 'react';
import type { Span } from '../../expr/template.js';

export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  const styled = spans.map(({ text, emphasis, bold }) => {
    const slanted = emphasis ? React.createElement('em', null, text) : text;
    return bold ? React.createElement('strong', null, slanted) : slanted;
  });
  return React.createElement(React.Fragment, null, ...styled);
}

/** An author's tags, as classes for their theme. The attribute keeps the page's own classes of those names off it. */
export const tagged = (tags: readonly string[] | undefined): object =>
  tags?.length ? { className: tags.join(' '), 'data-tagged': '' } : {};
