import {
  type Check,
  argumentsAt,
  childScopes,
  isDynamic,
  type Scope,
  expressionOf,
  type Attribute,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const viewRequiredField: Check = (context) =>
  argumentsAt(context, { resource: ['google_bigquery_table'], path: 'schema' })
    .filter(({ scope }) => childScopes(scope, 'view').some((view) => !isDynamic(view)))
    .filter(({ scope, attribute }) => modesOf(scope, attribute).includes('REQUIRED'))
    .map(({ scope, attribute }) => ({ span: attribute.key, subject: scope.declaration.address }));

/** Of the top-level fields, which are all that the provider looks at. */
function modesOf({ declaration }: Scope, attribute: Attribute): unknown[] {
  const schema = expressionOf(declaration.document, attribute);
  if (schema.kind === 'literal') return parsedFields(String(schema.value)).map((field) => field?.mode);
  const fields = schema.kind === 'call' && schema.name === 'jsonencode' ? schema.arguments[0] : undefined;
  return (fields?.kind === 'tuple' ? fields.items : [])
    .flatMap((field) => (field.kind === 'object' ? field.members : []))
    .map(({ name, value }) => name === 'mode' && value.kind === 'literal' && value.value);
}

function parsedFields(text: string): ({ mode?: unknown } | null)[] {
  try {
    const json: unknown = JSON.parse(text);
    return Array.isArray(json) ? (json as ({ mode?: unknown } | null)[]) : [];
  } catch {
    return [];
  }
}

export default unconvertedRule(viewRequiredField);
