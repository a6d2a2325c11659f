import * as z from 'zod';
import { inlineEntry } from '../edits/restructure';
import { defineFieldKind } from './field-kind';
import { fieldHits, ruleFix } from './hits';
import { editableEntry, requireMergeable } from './key-fixes';
import { fixKeys, keyPaths, selectorKeys } from './pack-keys';

export const inlined = defineFieldKind({
  name: 'inlined',
  description: 'A level of nesting that is gone. The fix moves its contents up into its place.',
  schema: z.strictObject({ ...selectorKeys, path: keyPaths, ...fixKeys }),
  about: 'key',
  find: (context, spec) =>
    fieldHits(context, spec, (field) => {
      const fix = ruleFix(spec, `Move up the contents of \`${field.name}\``, () => {
        requireMergeable(context, field, field.entry);
        return inlineEntry(field.document, editableEntry(field));
      });
      return { fixes: [fix] };
    }),
});
