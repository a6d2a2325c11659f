import {
  callOf,
  declarationOf,
  Draft,
  fileOf,
  fill,
  fixOf,
  FUNCTIONS,
  hitAt,
  localAt,
  mayAssign,
  meaningsOf,
  parametersOf,
  receiverOf,
  referencesTo,
  returnedBy,
  rewrite,
  typeOf,
  underlying,
  usesOf,
  defineRule,
  type Fix,
  type Node,
  type RuleContext,
} from '../../../server/src/languages/go/api';
import { prependContext } from '../shared/handlers';
import { IMPORTS } from '../shared/webhooks/library';

const WRAPPER = 'func(_ context.Context, watched client.Object) []reconcile.Request {\n\treturn $function(watched)\n}';
/** Evaluates the function where it stood, and not again for each event. */
const BINDING_WRAPPER = [
  'func(toRequests func(client.Object) []reconcile.Request) handler.MapFunc {',
  '\treturn func(_ context.Context, watched client.Object) []reconcile.Request {',
  '\t\treturn toRequests(watched)',
  '\t}',
  '}($function)',
].join('\n');

export default defineRule({
  triggers: () => [['EnqueueRequestsFromMapFunc', 'MapFunc'], [IMPORTS.handler]],
  *check(context) {
    const sinks = ['EnqueueRequestsFromMapFunc', 'MapFunc'].map((name) => `${IMPORTS.handler}.${name}`);
    for (const reference of referencesTo(fileOf(context), sinks)) {
      const producer =
        reference.role === 'result' && FUNCTIONS.includes(reference.parent?.type ?? '') ? reference.parent : undefined;
      const values = producer
        ? returnedBy(producer)
        : (callOf(reference)?.list('arguments') ?? reference.as('type', 'var_spec')?.list('value') ?? []);
      for (const value of values) {
        const signature = underlying(typeOf(value));
        if (signature && parametersOf(signature).length === 1) yield hitAt(reference, addContext(context, value));
      }
    }
  },
});

function addContext(context: RuleContext, value: Node): Fix {
  const draft = new Draft();
  if (value.type === 'func_literal') return fixOf(context, 'Add a context parameter', prependContext(draft, value));
  const wrapper = isConstant(value) ? WRAPPER : BINDING_WRAPPER;
  rewrite(draft, value, fill(draft, wrapper, IMPORTS, value, new Map([['function', [value]]])));
  return fixOf(context, 'Wrap in a function that takes a context', draft);
}

/** Whether an expression means the same function whenever it is evaluated. A field or a loop's variable may not. */
function isConstant(value: Node): boolean {
  const [meaning] = meaningsOf(value);
  if (/^watched\b/.test(value.text)) return false;
  if (meaning) return declarationOf(value.file, meaning)?.declaration.type === 'function_declaration';

  const name = value.child('operand') ?? value;
  const variable = name.type === 'identifier' ? localAt(name) : undefined;
  const isOfLoop = /^(range|for)_clause$/;
  if (!variable || usesOf(variable).some(mayAssign)) return false;
  if ([variable.declaration, variable.declaration.parent].some((node) => isOfLoop.test(node?.type ?? ''))) return false;
  // A method value with a value receiver holds a copy of the receiver as it was.
  const method = underlying(typeOf(value));
  return name === value || (method !== undefined && receiverOf(method)?.pointer === true);
}
