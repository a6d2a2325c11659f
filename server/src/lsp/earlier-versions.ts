import { HostedProject, type Host } from '../engine/check/host';
import { moduleVersion, type ModuleUse } from '../engine/check/modules';
import { messageOf } from '../engine/model/errors';
import { reachedVersion, type ModuleVersion } from '../engine/model/module-version';
import type { Dependency } from '../engine/model/rule';
import { directoryOf } from '../engine/text/paths';
import { GitSnapshot, resolveRef } from '../workspace/git';
import { gitRootOf } from '../workspace/git-command';

interface Head {
  readonly commit: string | undefined;
  readonly project?: HostedProject;
}

function headOf(root: string): string | undefined {
  try {
    return resolveRef(root, 'HEAD');
  } catch {
    // A repository without a commit, or a machine without git, has nothing to compare with.
    return undefined;
  }
}

/** The version that each module had before its pin was raised, so that raising it hides nothing. */
export class EarlierVersions {
  private readonly heads = new Map<string, Head>();
  private readonly repositories = new Map<string, string | undefined>();

  constructor(
    private readonly host: Host,
    private readonly useGit: boolean,
    /** The modules that `Upgrade Workspace` has raised, as they were, oldest first. This needs no git. */
    private readonly raised: readonly ModuleUse[],
    private readonly warn: (message: string) => void,
  ) {}

  of(dependency: Dependency, path: string, root: () => string): ModuleVersion | undefined {
    const committed = this.useGit ? this.committed(dependency, path) : undefined;
    if (committed && reachedVersion(committed) !== undefined) return committed;
    return this.raised.find((use) => use.dependency.id === dependency.id && use.module.root === root())?.module;
  }

  /** Whether a repository that was compared with is now at another commit. */
  hasMoved(): boolean {
    return [...this.heads].some(([root, { commit }]) => headOf(root) !== commit);
  }

  private committed(dependency: Dependency, path: string): ModuleVersion | undefined {
    const directory = directoryOf(path);
    if (!this.repositories.has(directory)) this.repositories.set(directory, gitRootOf(directory));
    const root = this.repositories.get(directory);
    if (root === undefined) return undefined;
    try {
      if (!this.heads.has(root)) {
        const commit = headOf(root);
        this.heads.set(root, { commit });
        if (commit)
          this.heads.set(root, { commit, project: new HostedProject(new GitSnapshot(root, commit), this.host) });
      }
      const project = this.heads.get(root)?.project;
      return project && moduleVersion(project, dependency, path);
    } catch (error) {
      // A mistake in the last commit must not stop the check of the files as they are now.
      this.warn(`The version of ${dependency.id} at HEAD is unknown for ${directory}: ${messageOf(error)}`);
      return undefined;
    }
  }
}
