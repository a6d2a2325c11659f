import type { History } from '../engine/check/selection';
import { reachedVersion, type RootVersion } from '../engine/model/root-version';

/** A root as it was before the editor raised its pin. */
export interface RaisedRoot {
  readonly dependency: string;
  readonly root: RootVersion;
}

/** Where git has no version for a root, the one that it had before `Upgrade Workspace` raised it stands in. */
export function earlierVersions(lastCommit: History | undefined, raised: readonly RaisedRoot[]): History {
  return {
    projectOf: (path) => lastCommit?.projectOf(path),
    versionOf(dependency, root) {
      const committed = lastCommit?.versionOf(dependency, root);
      if (committed && reachedVersion(committed) !== undefined) return committed;
      return raised.find((use) => use.dependency === dependency.id && use.root.root === root)?.root;
    },
  };
}
