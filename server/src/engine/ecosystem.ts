import type { Project } from './project';
import type { Command, Dependency, Upgrade } from './rule';
import type { FileEdit } from './text';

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
  readonly floor?: string;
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

export interface Bump {
  /** Empty if every pin is high enough already. */
  readonly edits: readonly FileEdit[];
  /** What refreshes the lock files. */
  readonly commands: readonly Command[];
  /** Such as "No constraint to raise." */
  readonly notes: readonly string[];
}

/** How one family of dependencies is pinned: Terraform providers, Go modules, Kubernetes operators. */
export interface Ecosystem {
  /** The directory of the module that a file belongs to. */
  moduleOf(project: Project, path: string): string;
  /** Whether this file shows that its module uses the dependency. It is asked of every file, so look before parsing. */
  uses(project: Project, path: string, dependency: Dependency): boolean;
  /** The version by the module's own files. The engine weighs it against `breakwater.yaml`. Asked once per module. */
  detect(project: Project, root: string, dependency: Dependency): ModuleVersion;
  /** Raises the module's pins to `version`, a release within `upgrade`. Never lowers one. */
  bump(project: Project, root: string, upgrade: Upgrade, version: string): Bump;
}
