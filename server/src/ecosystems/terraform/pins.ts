import { isVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { documentHolding, isOverride, lockFileOf } from '../../languages/terraform/semantics/files';
import {
  isProvider,
  requirementsOf,
  shortSource,
  sourceOf,
  type Requirement,
} from '../../languages/terraform/semantics/requirements';
import { blocksOfType, literalOf } from '../../languages/terraform/syntax/tree';

/** A version or a constraint, and the provider that it is for. */
export interface Pin {
  readonly path: string;
  readonly source: string;
  readonly text: string;
}

/** The constraints in force in a module. An override file's entry replaces the earlier one. */
export function constraintsOf(project: Project, directory: string, sources: readonly string[]): Pin[] {
  const all = requirementsOf(project, directory).filter(({ localName }) =>
    isProvider(project, directory, localName, sources),
  );
  const isReplaced = ({ localName, legacy }: Requirement, index: number): boolean =>
    all
      .slice(index + 1)
      .some((later) => isOverride(later.path) && later.localName === localName && later.legacy === legacy);
  return all
    .filter((requirement, index) => requirement.constraint.trim() !== '' && !isReplaced(requirement, index))
    .map(({ path, localName, constraint }) => ({
      path,
      source: sourceOf(project, directory, localName),
      text: constraint,
    }));
}

export function locksOf(project: Project, directory: string, sources: readonly string[]): Pin[] {
  const path = lockFileOf(directory);
  const document = documentHolding(project, path);
  return (document ? blocksOfType(document, 'provider') : []).flatMap(({ labels, attributes }) => {
    const text = literalOf(attributes.get('version')?.value);
    const source = shortSource(labels[0]?.text ?? '');
    return typeof text === 'string' && isVersion(text) && sources.map(shortSource).includes(source)
      ? [{ path, source, text }]
      : [];
  });
}
