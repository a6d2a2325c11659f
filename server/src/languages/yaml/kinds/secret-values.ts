import { capturedSpans, SECRET_KEY } from '../../../engine/check/secrets';
import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import type { SourceFile, Span } from '../../../engine/text/spans';
import { isYamlFile } from '../../file-types';
import { listAt } from '../semantics/kustomize/located';
import { withParts } from '../semantics/kustomize/parts';
import { secretGeneratorsIn } from '../semantics/kustomize/secret-generators';
import { objectsIn } from '../semantics/objects/objects';
import { fieldsAt, selectedObjects } from '../semantics/objects/sites';
import { descendants, resolveAlias, valueAt, type Node } from '../syntax/nodes';
import { fieldRulesAmong } from './field-kinds';

const PLAIN_SECRET = new RegExp(String.raw`${SECRET_KEY}["']?:[ \t]+([^\s"'{[#](?:[^\r\n,}]|,(?!\s))*)`, 'dgi');
const ENV_VALUE = /^[^=\n]*=(.+)/dgm;
const SECRET_OBJECT = /kind["']?:\s*["']?Secret\b/;

/**
 * The values that a rule calls secret, whether or not that rule is selected or ignored;
 * the contents of Secrets, of their generators and of env files; and unquoted values under a key such as `password`.
 */
export function secretValues(project: Project, file: SourceFile): Span[] {
  const nodes = unlessSkipped(() => [...valuesNamedByRules(project, file), ...valuesOfSecrets(project, file)]) ?? [];
  return [
    ...nodes.flatMap((node) => scalarsIn(node, new Set())),
    ...(unlessSkipped(() => generatedValues(project, file)) ?? []),
    ...capturedSpans(file.text, PLAIN_SECRET),
    // A fix reaches a file of another name only as a patch or as the env file of a Secret.
    ...(isYamlFile(file.path) ? [] : capturedSpans(file.text, ENV_VALUE)),
  ];
}

function valuesNamedByRules(project: Project, file: SourceFile): Node[] {
  const rules = fieldRulesAmong(project.settings(file.path).catalog.prefilter('yaml').candidates(file.text));
  return rules.flatMap(({ rule, selector, holdsSecret }) => {
    if (!holdsSecret) return [];
    const objects = selectedObjects({ project, file, rule }, selector);
    const patched = withParts({ project, file, rule }, selector, objects);
    return fieldsAt([...objects, ...patched], selector).map(({ node }) => node);
  });
}

function valuesOfSecrets(project: Project, { path }: SourceFile): Node[] {
  return objectsIn(project, path, ({ text }) => SECRET_OBJECT.test(text))
    .filter(({ kind }) => kind === 'Secret')
    .flatMap(({ root }) => ['data', 'stringData'].flatMap((key) => valueAt(root, key) ?? []));
}

/** What follows the key of each literal. */
function generatedValues(project: Project, { path, text }: SourceFile): Span[] {
  return secretGeneratorsIn(project, path)
    .flatMap((generator) => listAt(generator, 'literals'))
    .map(({ node }) => ({ start: node.start + text.slice(node.start, node.end).indexOf('=') + 1, end: node.end }))
    .filter(({ start, end }) => start < end);
}

/** An alias is followed, since its anchor may stand on the line of a finding. */
function scalarsIn(node: Node, seen: Set<Node>): Span[] {
  const value = resolveAlias(node);
  if (seen.has(value)) return [];
  seen.add(value);
  return descendants(value).flatMap((inner) => {
    if (inner.type === 'alias') return scalarsIn(inner, seen);
    return inner.type === 'scalar' && inner.end > inner.start ? [{ start: inner.start, end: inner.end }] : [];
  });
}
