import type { Command } from '../model/fix';
import type { ModuleVersion } from '../model/module-version';
import type { Dependency, Upgrade } from '../model/rule';
import type { Project } from '../queries/project';
import type { FileEdit } from '../text/edits';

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
