export interface Style {
  readonly emphasis?: true;
  readonly bold?: true;
}

export interface Span extends Style {
  readonly text: string;
}

/** Text as its author wrote it, or a value, in which an asterisk is only an asterisk. */
export interface Styled<Value> {
  readonly content: string | Value;
  readonly style: Style;
}

export const PLAIN: Style = {};
const STYLES: readonly Style[] = [PLAIN, { emphasis: true }, { bold: true }, { emphasis: true, bold: true }];

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;

/** Pairs runs of one to three asterisks that hug words. Others, as in `2 * 3`, `2*3` or `d*mn it to h*ll`, stay. */
export function emphasise<Value extends object>(pieces: readonly (string | Value)[]): Styled<Value>[] {
  const tokens = pieces.flatMap<string | Value>((piece) =>
    typeof piece === 'string' ? piece.split(/(\*+)/).filter((token) => token !== '') : [piece],
  );
  const edge = (index: number, end: 0 | -1): string => {
    const token = tokens[index] ?? ' ';
    return typeof token === 'string' ? (token.at(end) ?? ' ') : 'x';
  };
  const isCensoring = (opener: number, closer: number): boolean =>
    SPACED_LETTER.test(edge(opener - 1, -1)) &&
    tokens.slice(opener, closer).some((token) => typeof token === 'string' && /\s/.test(token));
  const isMarker = new Uint8Array(tokens.length);
  const openAt = new Map<string, number>();
  tokens.forEach((token, index) => {
    if (typeof token !== 'string' || !/^\*{1,3}$/.test(token)) return;
    const [before, after] = [edge(index - 1, -1), edge(index + 1, 0)];
    if (/\d\d/.test(before + after)) return;
    const opener = openAt.get(token);
    if (opener !== undefined && /\S/.test(before) && !isCensoring(opener, index)) {
      isMarker[opener] = isMarker[index] = 1;
      openAt.delete(token);
    } else if (/\S/.test(after)) openAt.set(token, index);
    else if (/\S/.test(before)) openAt.delete(token);
  });
  const parts: Styled<Value>[] = [];
  // One asterisk turns emphasis on or off, two bold, and three both.
  let style = 0;
  tokens.forEach((content, index) => {
    if (typeof content === 'string' && isMarker[index]) style ^= content.length;
    else parts.push({ content, style: STYLES[style] ?? PLAIN });
  });
  return parts;
}

export function plainText(spans: readonly Span[]): string {
  return spans.map((span) => span.text).join('');
}
