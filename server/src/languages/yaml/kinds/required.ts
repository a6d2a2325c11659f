import { defineFieldKind } from './field-kind';
import { missingKeyHits, missingKeySchema } from './missing-key';
import { dottedKeys } from './pack-keys';

export const required = defineFieldKind({
  name: 'required',
  description: 'A missing field that is now required. The editor adds it, with a blank to fill in.',
  schema: missingKeySchema.extend({
    inner: dottedKeys.optional().describe('The keys from the field down to the blank, such as `reference.armId`.'),
  }),
  about: 'missing-key',
  find: (context, spec) =>
    missingKeyHits(context, spec, (key, add) => {
      const inner = spec.inner?.split('.');
      const blank = `<${inner?.at(-1) ?? key}>`;
      const change = add(blank, inner);
      return [{ title: `Add \`${key}\``, safety: 'review', needsInput: true, blanks: [blank], change }];
    }),
});
