import type { Callable } from '../expr/calls.js';
import type { Names } from '../expr/checker.js';
import type { Template } from '../expr/template.js';
import type { Field } from '../yaml/document.js';
import type { Words } from './words.js';

/** Is asked for every text that is shown, and for none that is stored. Undefined leaves a text as it was written. */
export interface Translator {
  readonly language: string;
  text(field: Field, written: string): string | undefined;
  /** For one of a variable's listed `values`. What is stored and tested stays as it is. */
  value(field: Field, variable: string): string | undefined;
  /** For the label that the engine would make from an item's name, which some languages cannot leave as it is. */
  label(item: Field, verb: 'take' | 'drop'): string | undefined;
  template(field: Field, names: Names): Template | undefined;
  /** `own` are the story's own phrases. */
  words(own: readonly Field[]): Words;
  /** `written` is what the story's own text goes on using, if it is not the built-in one. */
  plural(written: Callable | undefined): Callable;
}
