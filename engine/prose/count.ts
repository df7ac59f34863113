const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Spaces and dashes part words, and hyphens do not. A script that has no spaces is parted by dictionary. */
export function countWords(text: string): number {
  let count = 0;
  for (const chunk of text.split(/[\s—–。]+|--/)) {
    if (UNSPACED.test(chunk)) for (const { isWordLike } of segmenter.segment(chunk)) count += Number(isWordLike);
    else if (/[\p{L}\p{N}]/u.test(chunk)) count++;
  }
  return count;
}
