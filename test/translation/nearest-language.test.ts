import { expect, test } from 'vitest';
import { nearestLanguage } from '../../engine/translation/nearest-language.js';

test.each([
  ['zh-TW', 'en zh-Hans zh-Hant', 'zh-Hant'],
  ['zh-HK', 'zh-CN zh-TW', 'zh-TW'],
  ['zh', 'zh-Hant zh-Hans', 'zh-Hans'],
  ['zh-TW', 'en zh', 'zh'],
  ['no', 'en nn nb', 'nb'],
  ['nb-NO', 'en no', 'no'],
  ['nn', 'nb nn', 'nn'],
  ['sr-ME', 'sr sr-Latn', 'sr-Latn'],
  ['pt', 'pt-PT pt-BR', 'pt-BR'],
  ['fr-BE', 'fr-CA fr', 'fr'],
  ['pt_pt', 'pt pt-PT', 'pt-PT'],
  ['iw', 'en he', 'he'],
  ['de', 'en fr', undefined],
  ['%%', 'en', undefined],
])('%s among %s is %s', (wish, tags, nearest) => {
  expect(nearestLanguage(wish, tags.split(' '))).toBe(nearest);
});
