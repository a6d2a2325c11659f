import { atLeast, compareVersions } from './version';

/**
 * The version of one dependency in one root. A root is what somebody deploys, with all that it pulls in: a Terraform
 * root module, a Go main module or a Kustomize build. Plain data.
 */
export interface RootVersion {
  /** The root's directory. An operator's pin that no build is known to use is a root too, named by its file. */
  readonly root: string;
  /** The version in use, or the newest that is allowed (`4.x`). Absent if unknown. */
  readonly version?: string;
  /**
   * The oldest version that may be in use: an exact version, else a constraint's lower bound, else `0.0.0`
   * for a constraint without one. Absent if nothing constrains the root.
   */
  readonly minimum?: string;
  readonly source?: VersionSource;
  /** A pin that cannot be read. The root may be on any version, whatever its other pins say. */
  readonly unreadable?: UnreadablePin;
  /** A stated version that the root's own pin or lock rules out. The older of the two is the one above. */
  readonly conflict?: VersionConflict;
}

export interface VersionConflict {
  readonly stated: VersionSource;
  readonly pinned: VersionSource;
  /** The release that the pin has reached, if that is the newer of the two. */
  readonly newerPin?: string;
}

/** `path` is absent for an editor's setting. `text` is the constraint or version as written. */
export interface VersionSource {
  readonly path?: string;
  readonly text: string;
  /** Needed only if `text` stands in the file more than once, or not as one piece. */
  readonly line?: number;
}

export interface UnreadablePin {
  readonly path: string;
  /** A sentence. */
  readonly reason: string;
}

/** The release that decides which upgrades lie behind a root. Undefined if nothing constrains it. */
export function reachedVersion(root: RootVersion): string | undefined {
  return root.version ?? root.minimum;
}

/** Whether a release, and so every upgrade up to it, lies behind a root. */
export function hasReached(root: RootVersion, release: string): boolean {
  const reached = reachedVersion(root);
  return reached !== undefined && atLeast(reached, release);
}

/** Whether a root is certain to run a release or a later one, whichever version its constraints pick. */
export function runsAtLeast({ minimum }: RootVersion, release: string): boolean {
  return minimum !== undefined && atLeast(minimum, release);
}

export function distinctRoots(roots: readonly RootVersion[]): RootVersion[] {
  return [...new Map(roots.map((root) => [root.root, root])).values()];
}

/** The root that may run the oldest release comes first, and one that nothing constrains before all others. */
export function furthestBehindFirst(a: RootVersion, b: RootVersion): number {
  return compareVersions(a.minimum ?? '0.0.0-0', b.minimum ?? '0.0.0-0');
}
