import * as go from '../../../server/src/languages/go/api';
import { IMPORTS, inBothPackages, ROOT } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf } from '../shared/webhooks/methods';
import { sitesOf } from '../shared/webhooks/sites';

export default go.defineRule({
  triggers: () => [['ValidateCreate']],
  *check({ file, stage }) {
    for (const method of file.methods('ValidateCreate')) {
      const at = method.child('name');
      const type = method.parameters('result').length === 1 ? go.receiverOf(method) : undefined;
      if (!at || !type) continue;
      const isCustom = method.parameters().length > 0;
      const { methods } = implementationOf(type, 'Validator', isCustom ? 'early-custom' : 'early');
      if (methods && (isCustom ? isCustomValidator(type, file) : isOldValidator(type, file, stage === 'before'))) {
        yield { at, ...addWarnings(methods.flat()) };
      }
    }
  },
});

/** Methods that have not been registered since 0.15 must not be switched on now, unless the code cannot compile. */
function isOldValidator(type: go.Type, file: go.File, isBefore: boolean): boolean {
  return (isBefore && file.text.includes(ROOT)) || sitesOf(type, file).some(({ kind }) => isBefore || kind !== 'chain');
}

/** The types that are asserted to be a `CustomValidator`, or given to a builder as one. */
const customValidators = go.defineIndex((file) => {
  const asserted = go.referencesTo(file, inBothPackages('CustomValidator')).map(go.assertedValue);
  const calls = WebhookChain.allIn(file).flatMap((chain) => chain.callsFor('Validator'));
  const values = [...asserted, ...calls.map(({ call }) => call.list('arguments')[0])];
  return values.flatMap((value) => go.typeOf(value) ?? []).map((type) => [type.id, type] as const);
});

function isCustomValidator(type: go.Type, file: go.File): boolean {
  return customValidators(file, go.searchAround(file, 'directory', 'Validator')).has(type.id);
}

function addWarnings(signatures: readonly go.Node[]): go.Remedy {
  const methods = signatures.flatMap(({ topLevel }) => topLevel.nodes[0] ?? []);
  if (methods.some(({ isBroken }) => isBroken)) return { noFix: 'One of the methods has a syntax error.' };
  const edits = new go.Edits();
  const callers = methods.map(go.callersOf);
  const calls = new Map(callers.flatMap((each) => each.calls).map((call) => [call.id, call]));
  for (const method of methods) {
    const list = method.child('result');
    const warnings = edits.withImports('admission.Warnings', IMPORTS, method.file);
    if (list?.type === 'parameter_list')
      edits.prepend(list, (method.parameters('result')[0]?.name ? '_ ' : '') + warnings);
    else if (list) edits.replace(list, `(${warnings}, error)`);
    // Where one of the methods returns another's results, both gain the warnings and the call stays as it is.
    for (const value of method.returnedValues)
      if (!calls.delete(value.id)) edits.insert(value.file, value.start, 'nil, ');
  }
  for (const call of calls.values()) takeOnlyError(edits, call);
  const risk = 'code that reaches these methods through an interface may no longer find them';
  return { fix: { title: 'Return warnings too', edits, risk: callers.some(({ mayBeMore }) => mayBeMore) && risk } };
}

function takeOnlyError(edits: go.Edits, call: go.Node): void {
  const { file, parent } = call;
  const statement = parent?.role === 'right' && parent.children.length === 1 ? parent.parent : undefined;
  // These statements discard the results, and a wrapper would make a deferred call at once.
  if (['expression_statement', 'defer_statement', 'go_statement'].includes(parent?.type ?? '')) return;
  if (statement && ['short_var_declaration', 'assignment_statement'].includes(statement.type)) {
    edits.insert(file, statement.start, '_, ');
  } else {
    const wrapper = edits.withImports('func(_ admission.Warnings, err error) error { return err }', IMPORTS, call);
    edits.insert(file, call.start, `${wrapper}(`).insert(file, call.end, ')');
  }
}
