import type { Shape } from './shape.js';

/**
 * What an author means a value to be, which decides what counts as a pitfall in it. `text` is running prose, `entries`
 * a list of such, and a `label` any other words.
 */
export type Role = 'structure' | 'text' | 'entries' | 'label' | 'code';

export function roleOf(shape: Shape | undefined): Role {
  switch (shape?.meaning.is) {
    case 'expression':
    case 'effects':
      return 'code';
    case 'template':
    case 'prose':
      if (!shape.takesScalar) return shape.takesList ? 'entries' : 'structure';
      if (shape.key === 'text' || shape.has('text')) return 'text';
      return shape.takesList ? 'entries' : 'label';
    case 'value':
    case 'start':
    case 'option':
      return shape.takesScalar ? 'label' : 'structure';
    case 'maybe name':
      // An answer may be a choice's label.
      return shape.meaning.kind === 'choice' && shape.takesScalar ? 'label' : 'structure';
    default:
      return 'structure';
  }
}

export const isProse = (role: Role): boolean => role === 'text' || role === 'label' || role === 'entries';
