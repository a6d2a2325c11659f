import type { Project, Query } from '../../../../engine/queries/project';
import { writtenAt, type KubernetesObject } from '../objects/objects';
import { referencesUnder, repositoryAt } from './scope';
import { isLiteral, matches, type Target } from './target';

const isPatchFile: Query<boolean> = {
  keep: 'facts',
  compute: (project, path) => project.get(repositoryAt, project.repositoryOf(path)).patchFiles.has(path),
};

/** Whether an object is only a patch, by its place in its file or because a kustomization lists the file as one. */
export function isPatch(project: Project, path: string, object: KubernetesObject): boolean {
  return object.partial || project.get(isPatchFile, path);
}

/** The targets of the references that may write a key. */
const writersOf: Query<readonly Target[], { root: string; key: string }> = {
  keep: 'facts',
  compute: (project, { root, key }) =>
    project
      .get(referencesUnder, root)
      .filter(
        ({ parts, unread, words }) => words?.includes(key) && (unread || parts.some(({ use }) => use === 'write')),
      )
      .map(({ target }) => target),
};

/** Whether some patch or replacement in the repository may give the object a key. */
export function mayBePatchedIn(project: Project, path: string, object: KubernetesObject, key: string): boolean {
  const name = writtenAt(object, 'metadata', 'name') ?? '';
  return project.get(writersOf, { root: project.repositoryOf(path), key }).some(
    (target) =>
      matches(target, target.kind, object.kind) !== 'no' &&
      // An overlay sees names with the prefixes and suffixes that its bases added.
      (!isLiteral(target.name) || target.name.includes(name)),
  );
}
