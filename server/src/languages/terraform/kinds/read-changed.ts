import * as z from 'zod';
import { validityFields, validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { readsOf } from '../semantics/references';
import { documentAt } from '../syntax/document';
import { nameField, pathFields, targetSchema, triggersOfPath } from './shared/fields';
import { renaming } from './shared/hits';

export const readChanged = defineKind({
  name: 'read-changed',
  description: 'Finds the reads of an attribute whose meaning or type changed. The fix reads another instead.',
  schema: targetSchema({
    ...pathFields,
    ...validityFields,
    to: nameField.optional().describe('The attribute that has the old meaning.'),
    interpolated: z.boolean().default(false).describe('Reports only the reads that are part of a string.'),
  }),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    const document = documentAt(context.project, context.file.path);
    for (const { traversal, steps, step, position, subject } of readsOf(context, spec)) {
      const isInString = document.text.startsWith('${', traversal.start - 2) && !traversal.whole;
      if (spec.interpolated && !(isInString && position === steps.length - 1)) continue;
      const fixes = spec.to ? [{ ...renaming(document, step, spec.path, spec.to, 'review'), ...validityOf(spec) }] : [];
      yield { span: step, subject, fixes };
    }
  },
});
