import {
  argumentsAt,
  defineRule,
  literalOf,
  memberNamed,
  type Expression,
} from '../../../server/src/languages/terraform/api';

const TARGET = { resource: ['google_bigquery_table'], path: 'schema' };

export default defineRule({
  triggers: () => [TARGET.resource, ['REQUIRED'], ['view']],
  check: (context) =>
    argumentsAt(context, TARGET)
      .filter(({ scope }) => scope.children('view').some(({ isDynamic }) => !isDynamic))
      .filter(({ attribute }) => modesOf(attribute.value).includes('REQUIRED'))
      .map(({ scope, attribute }) => scope.hit(attribute.key)),
});

/** Of the top-level fields, which are all that the provider looks at. */
function modesOf(schema: Expression): unknown[] {
  if (schema.kind === 'literal') return parsedFields(String(schema.value)).map((field) => field?.mode);
  const fields = schema.kind === 'call' && schema.name === 'jsonencode' ? schema.arguments[0] : undefined;
  return (fields?.kind === 'tuple' ? fields.items : []).map((field) => literalOf(memberNamed(field, 'mode')));
}

function parsedFields(text: string): ({ mode?: unknown } | null)[] {
  try {
    const json: unknown = JSON.parse(text);
    return Array.isArray(json) ? (json as ({ mode?: unknown } | null)[]) : [];
  } catch {
    return [];
  }
}
