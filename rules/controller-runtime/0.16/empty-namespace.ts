import * as go from '../../../server/src/languages/go/api';
import { IMPORTS } from '../shared/library';

const CONFIG = `${IMPORTS.cache}.Config`;
const ALL_NAMESPACES = [
  `${IMPORTS.cache}.AllNamespaces`,
  'k8s.io/api/core/v1.NamespaceAll',
  'k8s.io/apimachinery/pkg/apis/meta/v1.NamespaceAll',
];
const EMPTY = /^(""|``|0|1|.*\b(AllNamespaces|NamespaceAll))$/;

const UNLESS_EMPTY = `func(namespace string) map[string]cache.Config {
	if namespace == cache.AllNamespaces {
		return nil
	}
	return map[string]cache.Config{namespace: {}}
}($namespace)`;

export default go.defineRule({
  stillCompiles: true,
  triggers: () => go.symbolTriggers([CONFIG]),
  *check({ file, root, bumpedTo }) {
    for (const reference of file.isTest ? [] : go.referencesTo(file, [CONFIG])) {
      const key = keyBeside(reference);
      if (key && mayBeEmpty(key) && readsFail(file, bumpedTo ?? root.version)) yield { at: key, ...remedyFor(key) };
    }
  },
});

/** From the `cache.Config` of `map[string]cache.Config{key: …}` or of `namespaces[key] = cache.Config{…}` to the key. */
function keyBeside(reference: go.Node): go.Node | undefined {
  const config = reference.as('type', 'composite_literal');
  if (config) return go.destinationOf(config)?.child('index');
  // Beside other keys, the empty one is there to stand for all the other namespaces.
  const [only, other] = reference.as('value', 'map_type')?.parent?.list('body') ?? [];
  return other ? undefined : only?.child('key');
}

function mayBeEmpty(namespace: go.Node, isPart = false): boolean {
  return go.originsOf(namespace).some(({ value, trail }) => {
    if (!value || trail.some(isTestedForEmpty)) return false;
    if (go.literalString(value) === '' || go.refersTo(value, ALL_NAMESPACES)) return true;
    const [callee, argument] = [value.child('function'), value.list('arguments')[0]];
    // Splitting an empty string gives one empty part.
    if (go.refersTo(callee, ['strings.Split'])) return !isPart && argument !== undefined && mayBeEmpty(argument, true);
    // By convention `WATCH_NAMESPACE` is empty for all namespaces, while `POD_NAMESPACE` is always set.
    return go.refersTo(callee, ['os.Getenv', 'os.LookupEnv']) && /WATCH/i.test(go.constantString(argument) ?? '');
  });
}

/** Whether its file compares a variable or field of this name, or its length, with what stands for all namespaces. */
function isTestedForEmpty(node: go.Node): boolean {
  if (node.type !== 'identifier' && node.type !== 'selector_expression') return false;
  const uses = go.variableAt(node) ? go.usesOf(node) : node.file.identifiers(node.lastName.text);
  return uses.some((use) => {
    const comparison = use.closest('binary_expression', 'expression_switch_statement', 'block');
    if (comparison?.type === 'expression_switch_statement') return true;
    return comparison?.type === 'binary_expression' && comparison.children.some(({ text }) => EMPTY.test(text));
  });
}

/** `Get` falls back to the empty key from 0.16.3. `List` does in 0.19.7, and again from 0.20.3. */
function readsFail(file: go.File, version = '0.16.3'): boolean {
  if (go.atLeast(version, '0.19.7') && !go.atLeast(version, '0.20.0')) return false;
  if (go.atLeast(version, '0.16.0') && !go.atLeast(version, '0.16.3')) return true;
  return ['InNamespace', 'client.ListOptions'].some((word) =>
    go.filesHolding(file, 'module', word).items.some(({ isTest }) => !isTest),
  );
}

function remedyFor(key: go.Node): go.Remedy {
  const entry = key.as('key', 'keyed_element');
  const [map, config] = [entry?.parent?.parent, entry?.child('value')];
  const isPlain = (config?.literalBody ?? config)?.children.length === 0 && config?.type !== 'identifier';
  const isDefault = map?.as('value', 'keyed_element')?.child('key') ?? (map && go.destinationOf(map))?.lastName;
  if (!map || !isPlain || isDefault?.text !== 'DefaultNamespaces') {
    return { noFix: 'Leave the map nil where the name is empty.' };
  }
  const edits = go.replaceWithTemplate(new go.Edits(), map, UNLESS_EMPTY, IMPORTS, new Map([['namespace', [key]]]));
  const risk = 'reads that fail today will find objects';
  return { fix: { title: 'Leave the map nil for an empty name', risk, edits } };
}
