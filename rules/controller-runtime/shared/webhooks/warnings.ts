import * as go from '../../../../server/src/languages/go/api';
import { IMPORTS } from '../library';
import { implementationOf } from './methods';
import { sitesOf } from './sites';

/** Validation methods that return only an error, as they did before 0.15. */

/**
 * The fix for a type that a builder registers for such methods alone, in a module that is past 0.15. That compiles, and
 * validates nothing. Undefined if the type has no such methods, or if something else runs them.
 */
export function reviveValidator(type: go.Type, from: go.File): go.Remedy | undefined {
  const methods = implementationOf(type, 'Validator', 'early').methods?.flat();
  if (!methods) return undefined;
  const sites = sitesOf(type, from).filter(({ object }) => !object.file.isTest);
  const isOff = sites.every((site) => site.kind === 'chain' && site.chain.isComplete && !site.chain.has('Validator'));
  if (sites.length === 0 || !isOff) return undefined;
  const isFromOutside = (call: go.Node): boolean =>
    !call.file.isTest && !methods.some((method) => go.isInSameDeclaration(method, call));
  if (methods.map(go.callersOf).some(({ calls, mayBeMore }) => mayBeMore || calls.some(isFromOutside)))
    return undefined;
  const { fix, noFix } = addWarnings(methods);
  return fix
    ? { fix: { ...fix, risk: 'validation that has been off since 0.15 will deny requests again', validFrom: '0.15.0' } }
    : { noFix };
}

export function addWarnings(signatures: readonly go.Node[]): go.Remedy {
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
