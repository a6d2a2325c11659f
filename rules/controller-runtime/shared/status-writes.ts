import * as go from '../../../server/src/languages/go/api';
import type { FakeClient } from './fake-clients';

/** A call of `client.Status().Update(ctx, object)` or of `Patch`. */
export interface StatusWrite {
  readonly call: go.Node;
  readonly type: go.Type;
}

/** From the `Status` of such a call to the write. */
export function statusWriteAt(name: go.Node): StatusWrite | undefined {
  const method = name.call?.selectedName;
  const call = method && ['Update', 'Patch'].includes(method.text) ? method.call : undefined;
  const type = go.dynamicTypeOf(call?.list('arguments')[1]);
  return call && type && { call, type };
}

/** The writes that a function makes through the very client that it builds, and whose error it looks at. */
export function ownStatusWrites({ result }: FakeClient): StatusWrite[] {
  const uses = go.usesOf(result && go.destinationOf(result));
  return (uses.some(go.mayAssign) ? [] : uses)
    .flatMap(({ selectedName }) => (selectedName?.text === 'Status' && statusWriteAt(selectedName)) || [])
    .filter(({ call }) => call.parent?.type !== 'expression_statement' && go.destinationOf(call)?.text !== '_')
    .filter(({ call }) => !call.enclosingFunction?.text.includes('NotFound'));
}
