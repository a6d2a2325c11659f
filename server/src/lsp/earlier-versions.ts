import { HostedProject, type Host } from '../engine/check/host';
import { moduleVersion, type ModuleUse } from '../engine/check/modules';
import { messageOf } from '../engine/model/errors';
import { reachedVersion, type ModuleVersion } from '../engine/model/module-version';
import type { Dependency } from '../engine/model/rule';
import { directoryOf } from '../engine/text/paths';
import { GitSnapshot, resolveRef } from '../workspace/git';
import { gitRootOf } from '../workspace/git-command';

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
  /** By repository, the commit that it is compared with, and the files there. */
  private readonly commits = new Map<string, string | undefined>();
  private readonly projects = new Map<string, HostedProject>();

  constructor(
    private readonly host: Host,
    private readonly useGit: boolean,
    private readonly raised: readonly ModuleUse[],
    private readonly warn: (message: string) => void,
  ) {}

  of(project: HostedProject, dependency: Dependency, path: string): ModuleVersion | undefined {
    const committed = this.useGit ? this.versionAtHead(dependency, path) : undefined;
    if (committed && reachedVersion(committed) !== undefined) return committed;
    const root = project.ecosystemOf(dependency).moduleOf(project, path);
    return this.raised.find((use) => use.dependency.id === dependency.id && use.module.root === root)?.module;
  }

  /** Whether a repository that was compared with is now at another commit. */
  hasHeadMoved(): boolean {
    return [...this.commits].some(([root, commit]) => headOf(root) !== commit);
  }

  private versionAtHead(dependency: Dependency, path: string): ModuleVersion | undefined {
    const directory = directoryOf(path);
    const root = gitRootOf(directory);
    if (root === undefined) return undefined;
    try {
      if (!this.commits.has(root)) {
        const commit = headOf(root);
        this.commits.set(root, commit);
        if (commit) this.projects.set(root, new HostedProject(new GitSnapshot(root, commit), this.host));
      }
      const project = this.projects.get(root);
      return project && moduleVersion(project, dependency, path);
    } catch (error) {
      // A mistake in the last commit must not stop the check of the files as they are now.
      this.warn(`The version of ${dependency.id} at HEAD is unknown for ${directory}: ${messageOf(error)}`);
      return undefined;
    }
  }
}
