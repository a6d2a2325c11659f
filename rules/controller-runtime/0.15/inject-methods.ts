import * as go from '../../../server/src/languages/go/api';
import { INJECTED, lostInjection, type LostInjection } from '../shared/injection';
import { IMPORTS, MANAGER, ROOT } from '../shared/library';

const INJECTORS = Object.keys(INJECTED);
const RUNTIME = { utilruntime: 'k8s.io/apimachinery/pkg/util/runtime' };

export default go.defineRule({
  stillCompiles: true,
  triggers: () => [INJECTORS, [ROOT]],
  *check({ file, stage }) {
    const lost = file.methods(...INJECTORS).flatMap((method) => lostInjection(method) ?? []);
    for (const injection of lost) {
      const { name: at, field } = injection;
      if (!injection.isCertain) {
        yield { at, isSilent: true };
        continue;
      }
      const ofType = lost.filter(({ name, isCertain }) => isCertain && name.topLevel.receiver === at.topLevel.receiver);
      const message = `Since controller-runtime 0.15, nothing calls \`${at.text}\`, so \`${field}\` stays nil.`;
      yield { at, message, ...supply(ofType, stage === 'before') };
    }
  },
});

/** One fix for all the injections of a type, since they edit the same literals. */
function supply(injections: readonly LostInjection[], wasInjected: boolean): go.Remedy {
  const edits = new go.Edits();
  let isSameManager = true;
  for (const literal of injections[0]?.literals ?? []) {
    const [manager, other] = go.localsAt(literal).filter(({ name }) => go.typeOf(name)?.isOneOf(MANAGER));
    if (!manager || other) {
      return {
        noFix: `The value is built in \`${go.nameOf(literal.file.path)}\`, where there is not exactly one manager in scope.`,
      };
    }
    const valueOf = ({ name }: LostInjection): string =>
      edits.withImports(INJECTED[name.text] ?? '', IMPORTS, literal).replace('$manager', manager.name.text);
    if (injections.every((each) => canSetField(each, literal))) {
      for (const each of injections) edits.append(literal.child('body'), `${each.field}: ${valueOf(each)}`);
    } else {
      const calls = injections.map((each) => `${each.name.text}(${valueOf(each)})`);
      if (!callMethods(edits, literal, calls)) return { noFix: 'Call the method where the value is built.' };
    }
    isSameManager &&= go.isOwnedBy(outermostLiteral(literal), manager, [ROOT]);
  }
  const risk = !wasInjected
    ? 'code that has panicked since 0.15 will start to act'
    : !isSameManager && 'the value may be registered with another manager, or with none';
  return { fix: { title: 'Supply it from the manager', risk, edits } };
}

function canSetField({ name, field = '', isPlain }: LostInjection, literal: go.Node): boolean {
  return isPlain && (go.isExported(field) || go.packageOf(name.file) === go.packageOf(literal.file));
}

const withAddress = (literal: go.Node): go.Node => literal.as('operand', 'unary_expression') ?? literal;

/** From the handler in `&webhook.Admission{Handler: &gate{}}` to the whole. */
function outermostLiteral(literal: go.Node): go.Node {
  const outer = withAddress(literal).as('value', 'keyed_element')?.parent?.parent;
  return outer ? outermostLiteral(outer) : withAddress(literal);
}

/** Gives the value a variable if it has none, and calls the methods on that. Tells whether it could. */
function callMethods(edits: go.Edits, literal: go.Node, calls: readonly string[]): boolean {
  const { file, statement } = literal;
  if (!statement) return false;
  const must = edits.withImports('utilruntime.Must', RUNTIME, literal);
  const callsOn = (variable: string): string => calls.map((call) => `${must}(${variable}.${call})`).join('\n');
  const variable = go.destinationOf(literal);
  const next = statement.parent?.children[statement.index + 1];
  if (variable && next && statement.type === 'short_var_declaration') {
    edits.insertBefore(next, callsOn(variable.text));
    return true;
  }
  const stem = (go.typeOf(literal)?.name ?? '').replace(/^[A-Z]+(?=[A-Z][a-z]|$)|^./u, (first) => first.toLowerCase());
  const name = go.unusedName(stem, (each) => file.mentions(each) || go.isDeclaredInPackage(file, each));
  const value = withAddress(literal);
  edits.insertBefore(statement, `${name} := ${go.movableText(file, value)}\n${callsOn(name)}`).replace(value, name);
  return true;
}
