import type * as Written from '../../../schemas/generated/story.js';
import { usesChance } from '../../expr/reads.js';
import type { Field } from '../../yaml/document.js';
import type { Effect, Migration } from '../tree.js';
import { effectsIn } from './effects.js';
import type { Symbols } from './symbols.js';

function refuseChance(effects: readonly Effect[], symbols: Symbols): void {
  for (const effect of effects) {
    const formula = effect.kind === 'assign' ? effect.value : effect.condition?.formula;
    if (formula && usesChance(formula.tree)) {
      const advice = 'A save must open in the same way each time. Give it a fixed value.';
      symbols.report(
        'expression',
        (effect.kind === 'if' && effect.condition?.at) || effect.at,
        `A migration cannot use chance.\n${advice}`,
      );
    }
    if (effect.kind === 'if') refuseChance([...effect.effects, ...effect.otherwise], symbols);
  }
}

export function migrationsIn(fields: readonly Field<Written.Effects>[], symbols: Symbols): Migration[] {
  symbols.isInMigration = true;
  const migrations = fields.map((field) => ({ name: field.key, at: field.keyAt, effects: effectsIn(field, symbols) }));
  symbols.isInMigration = false;
  for (const { effects } of migrations) refuseChance(effects, symbols);
  return migrations;
}
