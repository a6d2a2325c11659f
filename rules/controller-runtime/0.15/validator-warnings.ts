import {
  defineRule,
  type RuleContext,
  atLeast,
  assertionAt,
  callersOf,
  Draft,
  fileOf,
  fixOf,
  hitAt,
  isBroken,
  type Remedy,
  receiverOf,
  withBody,
  parametersOf,
  returnedBy,
  type Node,
  referencesTo,
  isSameType,
  typeOf,
  type Type,
  neighboursHolding,
} from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor } from '../shared/webhooks/chains';
import { IMPORTS, inBothPackages, ROOT } from '../shared/webhooks/library';
import { implementationOf } from '../shared/webhooks/methods';
import { sitesOf } from '../shared/webhooks/sites';

export default defineRule({
  triggers: () => [['ValidateCreate']],
  *check(context) {
    for (const declaration of fileOf(context).declarations) {
      const isCandidate =
        declaration.function.name === 'ValidateCreate' && !declaration.text.slice(0, 200).includes('Warnings');
      const signature = isCandidate ? declaration.signature : undefined;
      const [type, name] = [signature && receiverOf(signature), signature?.child('name')];
      if (!signature || !type || !name) continue;
      const custom = parametersOf(signature).length > 0;
      const methods = implementationOf(type, 'Validator', custom ? 'early-custom' : 'early');
      if (typeof methods !== 'string' && isValidator(context, type, custom))
        yield hitAt(name, addWarnings(context, methods.flat()));
    }
  },
});

/** Methods that have not been registered since 0.15 must not be switched on now, unless the code cannot compile. */
function isValidator(context: RuleContext, type: Type, custom: boolean): boolean {
  const file = fileOf(context);
  const isType = (value: Node | undefined): boolean => isSameType(typeOf(value), type);
  const { version } = context.module;
  const before = version !== undefined && !atLeast(version, context.rule.since);
  if (!custom)
    return sitesOf(type, file).some((site) => before || site.kind !== 'chain') || (before && file.text.includes(ROOT));
  return neighboursHolding(file, 'Validator').some(
    (each) =>
      referencesTo(each, inBothPackages('CustomValidator')).some((reference) =>
        isType(assertionAt(reference)?.value),
      ) ||
      chainsIn(each).some((chain) =>
        stepsFor(chain, 'Validator').some(({ call }) => isType(call.list('arguments')[0])),
      ),
  );
}

function addWarnings(context: RuleContext, signatures: readonly Node[]): Remedy {
  const methods = signatures.flatMap((signature) => withBody(signature) ?? []);
  if (methods.some(isBroken)) return 'One of the methods has a syntax error.';
  const draft = new Draft();
  const callers = methods.map(callersOf);
  const calls = callers.flatMap((each) => each.calls);
  const forwarded = new Set<Node>();
  for (const method of methods) {
    const [result] = parametersOf(method, 'result');
    const list = method.child('result');
    if (!result || !list) continue;
    const warnings = draft.spell('admission.Warnings', IMPORTS, method.file);
    if (list.type === 'parameter_list') draft.prepend(list, (result.name ? '_ ' : '') + warnings);
    else draft.replace(list, `(${warnings}, error)`);
    for (const value of returnedBy(method)) {
      const call = calls.find((each) => each.is(value));
      if (call) forwarded.add(call);
      else draft.insert(value.file, value.start, 'nil, ');
    }
  }
  for (const call of calls) if (!forwarded.has(call)) takeOnlyError(draft, call);
  const risk = callers.some(({ doubtful }) => doubtful)
    ? 'code that reaches these methods through an interface may no longer find them'
    : undefined;
  return fixOf(context, 'Return warnings too', draft, { risk });
}

function takeOnlyError(draft: Draft, call: Node): void {
  const { file, parent } = call;
  const statement = parent?.role === 'right' && parent.children.length === 1 ? parent.parent : undefined;
  // These statements discard the results, and a wrapper would make a deferred call at once.
  if (['expression_statement', 'defer_statement', 'go_statement'].includes(parent?.type ?? '')) return;
  if (statement && ['short_var_declaration', 'assignment_statement'].includes(statement.type)) {
    draft.insert(file, statement.start, '_, ');
  } else {
    draft.insert(
      file,
      call.start,
      `func(_ ${draft.spell('admission.Warnings', IMPORTS, call)}, err error) error { return err }(`,
    );
    draft.insert(file, call.end, ')');
  }
}
