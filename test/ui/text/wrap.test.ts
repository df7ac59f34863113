import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { wrapLine } from '../../../engine/ui/text/wrap.js';

test.each([
  '古い扉を開けると潮の匂いが流れてきた朝。人は「ちょっと待って」と笑った。',
  '他打开门，说：“你好！”然后（慢慢地）走了。',
  'Il dit : « Déjà ? » Puis il part ! Voilà ; c’est tout.'.replace(/(?<=«) | (?=[:»])/g, '\u00a0'),
])('no row of %s starts with a closing sign or ends with an opening one', (line) => {
  for (let width = 12; width <= 40; width++)
    for (const row of wrapLine(line, width)) expect(row).not.toMatch(/^[。，：！”」）»?!;:]|[「“（«]$/);
});

test('Thai breaks between words', () => {
  expect(wrapLine('ภาษาไทยไม่มีช่องว่าง', 6)).toEqual(['ภาษา', 'ไทยไม่มี', 'ช่องว่าง']);
});

test('commands and hyphens stay whole, and indentation is kept on request', () => {
  expect(wrapLine('  Жми /save well-worn', 9, { trim: false })).toEqual(['  Жми', '/save', 'well-worn']);
});

test('rows fit, lose nothing, and part no character', () => {
  const unit = fc.constantFrom('a', 'word', ' ', '。', '扉', '👩‍👩‍👧', '🇫🇷', 'é', '—', 'ไทย');
  const holds = (units, width) => {
    const rows = wrapLine(units.join(''), width);
    expect(rows.join('').replaceAll(' ', '')).toBe(units.join('').replaceAll(' ', ''));
    for (const row of rows) {
      expect(stringWidth(row)).toBeLessThanOrEqual(width);
      expect(row.replace(/👩‍👩‍👧|🇫🇷/g, '')).not.toMatch(/[\u{10000}-\u{10ffff}\u200d]/u);
    }
  };
  fc.assert(fc.property(fc.array(unit, { maxLength: 60, size: 'max' }), fc.integer({ min: 2, max: 30 }), holds), {
    seed: 1,
  });
});
