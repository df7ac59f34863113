import { quoted } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import type { TranslationFile } from '../tree.js';
import { tagIn } from './language.js';
import type { Symbols } from './symbols.js';

export function translationsIn(fields: readonly Field[], symbols: Symbols): TranslationFile[] {
  const files: TranslationFile[] = [];
  for (const { key, keyAt, at, text } of fields) {
    const [language, path] = [tagIn(key, keyAt, symbols), text.trim()];
    if (!language || at.broken) continue;
    const twin = files.find((file) => file.language === language || file.path === path);
    if (language === symbols.language) {
      const advice = 'If it is written in another, say which under "language".';
      symbols.report('schema', keyAt, `The story is written in ${quoted(language)} already.\n${advice}`);
    } else if (!/\.po$/i.test(path))
      symbols.report('translation', at, `A translation is a PO file.\nEnd its name in .po, as in ${language}.po.`);
    else if (twin?.language === language) symbols.duplicate('translation', language, twin.at, at);
    else if (twin) symbols.duplicate('translation file', path, twin.at, at);
    else files.push({ language, path, at });
  }
  return files;
}
