import { HostedProject, type Host } from '../engine/check/host';
import { rootVersion } from '../engine/check/roots';
import type { History } from '../engine/check/selection';
import { messageOf, UsageError } from '../engine/model/errors';
import type { RootVersion } from '../engine/model/root-version';
import type { Dependency } from '../engine/model/rule';
import { isWithin } from '../engine/text/paths';
import { DiskSnapshot } from './disk';
import { GitSnapshot, resolveRef } from './git';
import { gitRootOf, runGit } from './git-command';

/**
 * The files at a ref that the user named. Throws `UsageError` at once if one of `paths` is in no repository, or in one
 * without that ref.
 */
export function historyAt(ref: string, paths: readonly string[], host: Host): History {
  const projects = new Map<string, HostedProject>();
  for (const path of paths) {
    const root = gitRootOf(path);
    if (root === undefined) throw new UsageError(`Reading "${ref}" needs a git repository, and ${path} is not in one.`);
    if (!projects.has(root)) projects.set(root, new HostedProject(new GitSnapshot(root, resolveRef(root, ref)), host));
  }
  const deepestFirst = [...projects].sort(([a], [b]) => b.length - a.length);
  const projectOf: History['projectOf'] = (path) => deepestFirst.find(([root]) => isWithin(path, root))?.[1];
  return {
    projectOf,
    versionOf(dependency, root) {
      const project = projectOf(root);
      return project && rootVersion(project, dependency, root);
    },
  };
}

/** The files at `HEAD`, wherever there is one. Nobody asked for it, so nothing in it fails a run. */
export class LastCommit implements History {
  private readonly repositories = new Map<string, string | undefined>();
  /** By repository, the commit that it is compared with, and the files there. */
  private readonly commits = new Map<string, { commit: string | undefined; project: HostedProject | undefined }>();
  private readonly snapshots: GitSnapshot[] = [];

  constructor(
    private readonly host: Host,
    private readonly warn: (message: string) => void,
    /** False spares reading a repository twice. It is asked once. */
    private readonly mayDiffer: (repository: string) => boolean = () => true,
    /** Gives what a commit does not hold, such as an untracked lock file. */
    private readonly diskOf = (repository: string): DiskSnapshot => new DiskSnapshot([repository]),
  ) {}

  projectOf(path: string): HostedProject | undefined {
    if (!this.repositories.has(path)) this.repositories.set(path, gitRootOf(path));
    const repository = this.repositories.get(path);
    if (repository === undefined) return undefined;
    if (!this.commits.has(repository)) {
      const commit = headOf(repository);
      const snapshot =
        commit !== undefined &&
        this.mayDiffer(repository) &&
        new GitSnapshot(repository, commit, this.diskOf(repository));
      if (snapshot) this.snapshots.push(snapshot);
      this.commits.set(repository, { commit, project: snapshot ? new HostedProject(snapshot, this.host) : undefined });
    }
    return this.commits.get(repository)?.project;
  }

  versionOf(dependency: Dependency, root: string): RootVersion | undefined {
    try {
      const project = this.projectOf(root);
      return project && rootVersion(project, dependency, root);
    } catch (error) {
      this.warn(`The version of ${dependency.id} at HEAD is unknown: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Whether the files beside a commit have changed at some paths, or without paths, because git's index has. */
  isOutdatedBy(paths?: readonly string[]): boolean {
    return this.snapshots.some((snapshot) => snapshot.isOutdatedBy(paths));
  }

  /** Whether a repository that was compared with is now at another commit. */
  hasMoved(): boolean {
    return [...this.commits].some(([repository, { commit }]) => headOf(repository) !== commit);
  }
}

function headOf(repository: string): string | undefined {
  try {
    return resolveRef(repository, 'HEAD');
  } catch {
    // A repository without a commit, or a machine without git, has nothing to compare with.
    return undefined;
  }
}

export function hasUncommittedChanges(repository: string): boolean {
  const { status, stdout } = runGit(
    repository,
    '--no-optional-locks',
    'status',
    '--porcelain',
    '--untracked-files=normal',
  );
  return status !== 0 || stdout.length > 0;
}
