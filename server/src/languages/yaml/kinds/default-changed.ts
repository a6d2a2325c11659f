import { defineFieldKind } from './field-kind';
import { ruleFix } from './hits';
import { missingKeyHits, missingKeySchema } from './missing-key';
import { fixKeys, scalar } from './pack-keys';

export const defaultChanged = defineFieldKind({
  name: 'default-changed',
  description: 'A field that is left to a default which changes. The fix writes down the old default.',
  schema: missingKeySchema.extend({
    old: scalar.describe('The old default.'),
    new: scalar.optional().describe('The new default, which a second fix writes down.'),
    ...fixKeys,
  }),
  about: 'missing-key',
  find: (context, spec) =>
    missingKeyHits(context, spec, (key, add) => {
      const title = `Keep the old behaviour: set \`${key}\` to \`${String(spec.old)}\``;
      const keep = { ...ruleFix(spec, title, add(spec.old)), restoresDefault: true };
      if (spec.new === undefined) return [keep];
      const accept = ruleFix(spec, `Accept the new default: set \`${key}\` to \`${String(spec.new)}\``, add(spec.new));
      return [keep, { ...accept, safety: 'review' }];
    }),
});
