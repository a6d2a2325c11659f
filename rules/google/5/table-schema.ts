import {
  type Check,
  overrideDoubt,
  readDoubt,
  withRisks,
  deletion,
  argumentsAt,
  isOverridden,
  type Scope,
  certainly,
  outcomesOf,
  expressionOf,
  type Attribute,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const tableSchema: Check<{ path: string }> = function* (context, { path }) {
  for (const { scope, attribute } of argumentsAt(context, { resource: ['google_bigquery_table'], path })) {
    const value = certainly(outcomesOf(scope, attribute));
    if (isOverridden(scope, attribute.name)) continue;
    if (typeof value === 'string' ? isArrayWithoutNull(value) : !encodesSomethingElse(scope, attribute)) continue;
    const doubts = [overrideDoubt(scope, attribute.name), readDoubt(scope.declaration, path)];
    const fixes = value === '' ? [withRisks(deletion(scope, attribute, attribute.name, 'safe'), ...doubts)] : [];
    yield { span: attribute.key, subject: scope.declaration.address, fixes };
  }
};

function isArrayWithoutNull(text: string): boolean {
  try {
    const json: unknown = JSON.parse(text);
    // The provider decodes into a slice, which a bare `null` leaves empty.
    return json === null || (Array.isArray(json) && !json.includes(null));
  } catch {
    return false;
  }
}

function encodesSomethingElse({ declaration }: Scope, attribute: Attribute): boolean {
  const call = expressionOf(declaration.document, attribute);
  const encoded = call.kind === 'call' && call.name === 'jsonencode' ? call.arguments[0] : undefined;
  if (encoded?.kind === 'tuple') return encoded.items.some((item) => item.kind === 'literal' && item.value === null);
  return (
    encoded?.kind === 'object' ||
    encoded?.kind === 'template' ||
    (encoded?.kind === 'literal' && encoded.value !== null)
  );
}

export default unconvertedRule(tableSchema);
