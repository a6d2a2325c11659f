import * as z from 'zod';
import { textField } from '../../../engine/catalog/fields';
import { fieldUses, possibleFieldUses } from '../semantics/field-uses';
import { typeOf } from '../semantics/inference';
import { valueGivenTo } from '../syntax/assignments';
import { defineGoKind } from './define';
import { identifiersField, symbolsField } from './fields';

export const fieldRetyped = defineGoKind({
  name: 'field-retyped',
  description: 'Finds where a field is set to a value of the type that it used to have. There is no fix.',
  schema: z.strictObject({
    types: symbolsField.describe('The structs that have the fields.'),
    fields: identifiersField.describe('The names of the fields.'),
    old: z.array(textField).min(1).describe('The types that no longer fit, written as in `where`.'),
  }),
  triggers: ({ fields }) => [fields],
  places: (file, { types, fields }) => possibleFieldUses(file, types, fields),
  check: ({ file }, { types, fields, old }) =>
    fieldUses(file, types, fields).flatMap((at) => (typeOf(valueGivenTo(at))?.isOneOf(old) ? [{ at }] : [])),
});
