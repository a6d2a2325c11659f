import * as z from 'zod';
import { safetyField, textField, validityFields } from '../../../engine/catalog/fields';
import type { Triggers } from '../../../engine/model/rule';
import { parsePattern, type FORMS } from '../semantics/patterns';
import { hasGoGrammar } from '../syntax/grammar';
import { splitSymbol } from '../syntax/names';

/** The keys that Go's kinds of rule share. */

export const identifierField = z.string().regex(/^[A-Za-z_]\w*$/, 'Expected a Go identifier');
export const identifiersField = z.array(identifierField).min(1);
export const symbolField = z
  .string()
  .regex(/^[~\w][\w./~-]*\.[A-Z]\w*$/, 'Expected an import path, a dot and an exported name');
export const symbolsField = z.array(symbolField).min(1);

/** A pattern or a replacement. The limit keeps the work for one match small, whatever a pack says. */
export const codeField = textField.max(10_000);

export const importsField = z
  .record(identifierField, textField)
  .default({})
  .describe(
    "Import paths for the package names in the rule's code. A fix spells each as the file does, or imports it.",
  );

export const reviewIfField = z
  .array(z.strictObject({ name: identifierField }))
  .default([])
  .describe('Names that make the fix one to review if they are in the same declaration.');

export const fixFields = { imports: importsField, safety: safetyField, validFrom: validityFields.validFrom };

/** A refinement for anything that has a pattern under `match`. */
export function validatePattern(
  { match, form = 'expression' }: { readonly match: string; readonly form?: (typeof FORMS)[number] },
  context: z.RefinementCtx,
): void {
  // A run without Go files loads no grammar, and uses no pattern either.
  if (!hasGoGrammar() || parsePattern(match, form)) return;
  context.addIssue({ code: 'custom', path: ['match'], message: `The pattern \`${match}\` is not a Go ${form}` });
}

/** An import path with its closing quote, which tells a package from those below it. */
export function importTriggers(paths: readonly string[]): string[] {
  return [...new Set(paths)].flatMap((path) => [`${path}"`, `${path}\``]);
}

/** The triggers for references to these symbols: their names, and the imports of their packages. */
export function symbolTriggers(symbols: readonly string[]): Triggers {
  const parts = symbols.map(splitSymbol);
  return [[...new Set(parts.map(({ name }) => name))], importTriggers(parts.map((part) => part.package))];
}
