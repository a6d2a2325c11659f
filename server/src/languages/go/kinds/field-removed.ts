import * as z from 'zod';
import { fieldUses, possibleFieldUses } from '../semantics/field-uses';
import { defineGoKind } from './define';
import { identifiersField, symbolsField } from './fields';

export const fieldRemoved = defineGoKind({
  name: 'field-removed',
  description: 'Finds where a field that is gone is set or read. There is no fix.',
  schema: z.strictObject({
    types: symbolsField.describe('The structs that had the fields.'),
    fields: identifiersField.describe('The names of the fields.'),
  }),
  triggers: ({ fields }) => [fields],
  places: (file, { types, fields }) => possibleFieldUses(file, types, fields),
  check: ({ file }, { types, fields }) => fieldUses(file, types, fields).map((at) => ({ at })),
});
