import * as z from 'zod';
import { codeField, fixFields, identifierField, reviewIfField, symbolsField, validatePattern } from '../fields';

export const fieldMovedSchema = z.strictObject({
  types: symbolsField.describe('The structs that had the fields.'),
  fields: z.record(identifierField, identifierField).describe('From the old names to the new ones.'),
  into: z
    .array(z.strictObject({ field: identifierField, empty: codeField.regex(/\{\}/, 'Expected a literal with `{}`') }))
    .default([])
    .describe('The fields that lead to the new place, each with its `empty` value, such as `cache.Options{}`.'),
  precedence: z
    .enum(['new', 'parent', 'both'])
    .default('new')
    .describe('What counted if both places were set: the `new` field, its `parent` as a whole, or `both`.'),
  formerly: z.array(identifierField).default([]).describe('Earlier names of the new field, which count as it does.'),
  values: z
    .array(z.strictObject({ match: codeField, replace: codeField.optional() }).superRefine(validatePattern))
    .default([])
    .describe('Patterns that convert the value. The first match applies, and without `replace` it drops the field.'),
  unset: codeField.optional().describe('What an assignment gets where a literal would drop the field, such as `nil`.'),
  reviewIf: reviewIfField,
  ...fixFields,
});

export type FieldMoved = z.output<typeof fieldMovedSchema>;
