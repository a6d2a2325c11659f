import { atLeast } from './version';

/** What a module's files say about the version of one dependency. Plain data. */
export interface ModuleVersion {
  /** The module's directory. */
  readonly root: string;
  /** The version in use, or the newest that is allowed (`4.x`). Absent if unknown. */
  readonly version?: string;
  /**
   * The oldest version that may be in use: an exact version, else a constraint's lower bound, else `0.0.0`
   * for a constraint without one. Absent if nothing constrains the module.
   */
  readonly minimum?: string;
  readonly source?: VersionSource;
  /** Of the modules that call this one, the one that is furthest behind. */
  readonly oldestCaller?: ModuleVersion;
  /** A pin that cannot be read. The module may be on any version, whatever its other pins say. */
  readonly unreadable?: UnreadablePin;
  /** A stated version that the module's own pin or lock rules out. The older of the two is the one above. */
  readonly conflict?: { readonly stated: VersionSource; readonly pinned: VersionSource };
}

/** `path` is absent for an editor's setting. `text` is the constraint or version as written. */
export interface VersionSource {
  readonly path?: string;
  readonly text: string;
}

export interface UnreadablePin {
  readonly path: string;
  /** A sentence. */
  readonly reason: string;
}

/** The release that decides which upgrades lie behind a module. Undefined if nothing constrains it. */
export function reachedVersion(module: ModuleVersion): string | undefined {
  return module.version ?? module.minimum;
}

/** Whether a release, and so every upgrade up to it, lies behind a module. */
export function hasReached(module: ModuleVersion, release: string): boolean {
  const reached = reachedVersion(module);
  return reached !== undefined && atLeast(reached, release);
}

/** Whether a module is certain to run a release or a later one, whichever version its constraints pick. */
export function runsAtLeast({ minimum }: ModuleVersion, release: string): boolean {
  return minimum !== undefined && atLeast(minimum, release);
}
