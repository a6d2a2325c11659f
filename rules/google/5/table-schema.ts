import * as z from 'zod';
import {
  argumentsAt,
  certainValue,
  defineRule,
  deletion,
  literalOf,
  overrideRisk,
  readRisk,
  withRisks,
  type Expression,
} from '../../../server/src/languages/terraform/api';

const resource = ['google_bigquery_table'];

export default defineRule({
  schema: z.strictObject({ path: z.string() }),
  triggers: () => [resource, ['schema']],
  *check(context, { path }) {
    for (const { scope, attribute } of argumentsAt(context, { resource, path })) {
      if (scope.isOverridden(attribute.name)) continue;
      const value = certainValue(scope, attribute.value);
      if (typeof value === 'string' ? isArrayWithoutNull(value) : !encodesSomethingElse(attribute.value)) continue;
      const risks = [overrideRisk(scope, attribute.name), readRisk(scope, path)];
      yield scope.hit(attribute.key, {
        fixes: value === '' ? [withRisks(deletion(scope, attribute, 'safe'), ...risks)] : [],
      });
    }
  },
});

function isArrayWithoutNull(text: string): boolean {
  try {
    const json: unknown = JSON.parse(text);
    // The provider decodes into a slice, which a bare `null` leaves empty.
    return json === null || (Array.isArray(json) && !json.includes(null));
  } catch {
    return false;
  }
}

function encodesSomethingElse(call: Expression): boolean {
  const encoded = call.kind === 'call' && call.name === 'jsonencode' ? call.arguments[0] : undefined;
  if (encoded?.kind === 'tuple') return encoded.items.some((item) => literalOf(item) === null);
  return encoded?.kind === 'object' || encoded?.kind === 'template' || (literalOf(encoded) ?? null) !== null;
}
