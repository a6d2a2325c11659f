import * as go from '../../../server/src/languages/go/api';
import { addContextParameter } from '../shared/handlers';
import { IMPORTS } from '../shared/library';

const TAKERS = [`${IMPORTS.handler}.EnqueueRequestsFromMapFunc`, `${IMPORTS.handler}.MapFunc`];

const WRAPPER = 'func(_ context.Context, watched client.Object) []reconcile.Request {\n\treturn $function(watched)\n}';
/** Evaluates the function where it stood, and not again for each event. */
const BINDING_WRAPPER = `func(toRequests func(client.Object) []reconcile.Request) handler.MapFunc {
	return func(_ context.Context, watched client.Object) []reconcile.Request {
		return toRequests(watched)
	}
}($function)`;

export default go.defineRule({
  triggers: () => go.symbolTriggers(TAKERS),
  *check({ file }) {
    for (const at of go.referencesTo(file, TAKERS)) {
      const returned = at.role === 'result' ? at.parent?.returnedValues : undefined;
      for (const value of returned ?? at.call?.list('arguments') ?? at.as('type', 'var_spec')?.list('value') ?? []) {
        if (go.typeOf(value)?.underlying?.parameters().length === 1) yield { at, fix: addContext(value) };
      }
    }
  },
});

function addContext(value: go.Node): go.Fix {
  if (value.type === 'func_literal') return addContextParameter(value);
  const wrapper = isConstant(value) ? WRAPPER : BINDING_WRAPPER;
  const edits = go.replaceWithTemplate(new go.Edits(), value, wrapper, IMPORTS, new Map([['function', [value]]]));
  return { title: 'Wrap in a function that takes a context', edits };
}

/** Whether an expression means the same function whenever it is evaluated. A field or a loop's variable may not. */
function isConstant(value: go.Node): boolean {
  // The wrapper's own parameter would hide this name.
  if (/^watched\b/.test(value.text)) return false;
  const signature = go.typeOf(value)?.underlying;
  const [meaning] = go.meaningsOf(value);
  if (meaning) return go.declarationOf(value.file, meaning)?.declaration.type === 'function_declaration';

  const name = value.child('operand') ?? value;
  const declaration = go.variableAt(name)?.declaration;
  if (!declaration || go.usesOf(name).some(go.mayAssign)) return false;
  if ([declaration, declaration.parent].some((node) => /^(range|for)_clause$/.test(node?.type ?? ''))) return false;
  // A method value with a value receiver holds a copy of the receiver as it was.
  return name === value || (signature !== undefined && go.receiverOf(signature)?.pointer === true);
}
