import * as z from 'zod';
import { oneOrMore } from '../../../engine/catalog/fields';
import { resolveAlias } from '../syntax/nodes';
import { typeOf, type ScalarValue } from '../syntax/scalars';
import { defineFieldKind } from './field-kind';
import { fieldHits, valueFix } from './hits';
import { selectorKeys, valuePaths, valueType } from './pack-keys';

export const typeChanged = defineFieldKind({
  name: 'type-changed',
  description:
    'A value of the wrong type. If adding or dropping quotes converts it, the fix does so, and needs review.',
  schema: z.strictObject({
    ...selectorKeys,
    path: valuePaths,
    newType: oneOrMore(valueType).describe('The types that the field takes now.'),
  }),
  about: 'value',
  find: (context, { newType, ...spec }) =>
    fieldHits(context, spec, (field) => {
      const node = resolveAlias(field.node);
      const type = typeOf(node);
      if (!type || newType.includes(type) || (type === 'integer' && newType.includes('number'))) return undefined;
      const value = node.type === 'scalar' ? convert(node.text, newType) : undefined;
      return value === undefined ? {} : { fixes: [{ ...valueFix(field, value), validFrom: context.rule.since }] };
    }),
});

function convert(text: string, types: readonly string[]): ScalarValue | undefined {
  if (types.includes('string')) return text;
  if (types.includes('boolean') && /^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const number = Number(text);
  if (String(number) !== text || !Number.isFinite(number)) return undefined;
  return types.includes('number') || (types.includes('integer') && Number.isInteger(number)) ? number : undefined;
}
