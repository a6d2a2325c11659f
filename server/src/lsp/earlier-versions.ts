import type { RootUse } from '../engine/check/roots';
import type { History } from '../engine/check/selection';
import { reachedVersion } from '../engine/model/root-version';

/** Where git has no version for a root, the one that it had before `Upgrade Workspace` raised it stands in. */
export function earlierVersions(lastCommit: History | undefined, raised: readonly RootUse[]): History {
  return {
    projectOf: (path) => lastCommit?.projectOf(path),
    versionOf(dependency, root) {
      const committed = lastCommit?.versionOf(dependency, root);
      if (committed && reachedVersion(committed) !== undefined) return committed;
      return raised.find((use) => use.dependency.id === dependency.id && use.root.root === root)?.root;
    },
  };
}
