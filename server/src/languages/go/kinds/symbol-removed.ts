import * as z from 'zod';
import { riskField } from '../../../engine/catalog/fields';
import { GoEdits } from '../edits/go-edits';
import { possibleReferences, referencesTo } from '../semantics/references';
import { defineGoKind } from './define';
import { codeField, fixFields, symbolsField, symbolTriggers } from './fields';

export const symbolRemoved = defineGoKind({
  name: 'symbol-removed',
  description: 'Finds the references to a function, type or variable that is gone. With `to`, the fix replaces them.',
  schema: z.strictObject({
    symbols: symbolsField.describe('Each as an import path, a dot and a name.'),
    to: codeField.optional().describe('The code to write in its place.'),
    risk: riskField,
    ...fixFields,
  }),
  triggers: ({ symbols }) => symbolTriggers(symbols),
  places: (file, { symbols }) => possibleReferences(file, symbols),
  check: ({ file }, { symbols, to, risk, imports, safety, validFrom }) =>
    referencesTo(file, symbols).map((at) => {
      if (to === undefined) return { at };
      const edits = new GoEdits();
      edits.replace(at, edits.withImports(to, imports, at));
      return {
        at,
        fix: { title: `Replace with \`${to}\``, edits, safety, validFrom, risk: safety === 'review' && risk },
      };
    }),
});
