import type { Project } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { childrenOf, type Expression } from '../syntax/tree';
import { callsTo } from './callers';
import { documentHolding } from './files';
import { declarationsIn, type Scope } from './scope';
import { localNamed, type PlacedExpression } from './variables';

const CALLED_AT_APPLY = new Set(['timestamp', 'uuid', 'bcrypt']);

/** Whether the files show that a plan can have a part of the value as "known after apply". */
export function mayBeKnownAfterApply({ project, document }: Scope, value: Expression): boolean {
  const pending: PlacedExpression[] = [{ document, value }];
  const seen = new Set<Expression>();
  for (const placed of pending) {
    if (seen.has(placed.value)) continue;
    seen.add(placed.value);
    const sources = sourcesOf(project, placed);
    if (sources === 'apply') return true;
    pending.push(...sources, ...childrenOf(placed.value).map((child) => ({ ...placed, value: child })));
  }
  return false;
}

/** The expressions elsewhere that a reference stands for, or `apply` if only that gives the value. */
function sourcesOf(project: Project, { document, value }: PlacedExpression): PlacedExpression[] | 'apply' {
  if (value.kind === 'call') return CALLED_AT_APPLY.has(value.name) ? 'apply' : [];
  if (value.kind !== 'access' || value.of.kind !== 'variable') return [];
  const directory = directoryOf(document.path);
  const root = value.of.name;
  const [name = '', attributeName] = value.steps.filter(({ kind }) => kind === 'name').map(({ text }) => text);
  if (root === 'local') return [localNamed(project, directory, name) ?? []].flat();
  if (root === 'var') return passedByCallers(project, directory, name);

  const resource = declarationsIn(project, directory, 'resource', root).find((it) => it.declaration.name === name);
  if (!resource || attributeName === undefined) return [];
  const attribute = resource.attribute(attributeName);
  return attribute ? [{ document: resource.document, value: attribute.value }] : 'apply';
}

function passedByCallers(project: Project, directory: string, input: string): PlacedExpression[] {
  return callsTo(project, directory).flatMap(({ path, name, inputs }) => {
    const document = inputs.includes(input) ? documentHolding(project, path) : undefined;
    const value = document?.blocksLabelled('module', name ?? '')[0]?.attributes.get(input)?.value;
    return document && value ? [{ document, value }] : [];
  });
}
