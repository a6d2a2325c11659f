import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { childOf, directoryOf } from '../../../engine/text/paths';
import { documentAt } from '../syntax/document';
import type { Document } from '../syntax/tree';

export const UNIT_FILE = 'terragrunt.hcl';
const TOFU_EXTENSION = /\.tofu(?=(\.json)?$)/i;

/** Terraform passes over hidden files and editors' backups. */
export function isConfiguration(path: string): boolean {
  return /\/[^./#][^/]*\.(tf|tofu)(\.json)?$/i.test(path);
}

export function isOverride(path: string): boolean {
  return /(^|[/_])override\.(tf|tofu)(\.json)?$/i.test(path);
}

export function isVariablesFile(path: string): boolean {
  return /\.tfvars(\.json)?$/i.test(path);
}

/** The directory of the root that downloaded a file or a directory, if it lies in a download cache. */
export function downloaderOf(path: string): string | undefined {
  const at = path.search(/\/\.(terraform|terragrunt-cache)\//);
  return at === -1 ? undefined : directoryOf(path.slice(0, at + 2));
}

/** Whether the blocks in a file are deployed, and so are for rules to check. */
export function holdsCode(project: Project, path: string): boolean {
  return !isVariablesFile(path) && !isShadowed(project, path);
}

/** Whether OpenTofu reads another file in place of this one, as it reads `main.tofu` in place of `main.tf`. */
export function isShadowed(project: Project, path: string): boolean {
  return project.get(shadowedFiles, directoryOf(path)).includes(path);
}

const shadowedFiles: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    project
      .list(directory)
      .filter((path) => TOFU_EXTENSION.test(path))
      .map((path) => path.replace(TOFU_EXTENSION, '.tf')),
};

/** A module's files in the order that Terraform merges them: override files last. */
export function moduleFiles(project: Project, directory: string): readonly string[] {
  return project.get(inMergeOrder, directory);
}

const inMergeOrder: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, directory) {
    const paths = project.list(directory).filter((path) => isConfiguration(path) && !isShadowed(project, path));
    return [...paths.filter((path) => !isOverride(path)), ...paths.filter(isOverride)];
  },
};

/** A word that a file must hold, or a test that its text must pass, to be worth parsing. */
type Needle = string | ((text: string) => boolean);

/** Undefined if the file is missing, skipped or lacks one of the needles. */
export function documentHolding(project: Project, path: string, ...needles: Needle[]): Document | undefined {
  return unlessSkipped(() => {
    const text = project.text(path);
    if (text === undefined) return undefined;
    const isWanted = needles.every((needle) => (typeof needle === 'string' ? text.includes(needle) : needle(text)));
    return isWanted ? documentAt(project, path) : undefined;
  });
}

export function documentsHolding(project: Project, directory: string, ...needles: Needle[]): Document[] {
  return moduleFiles(project, directory).flatMap((path) => documentHolding(project, path, ...needles) ?? []);
}

export function lockFileOf(directory: string): string {
  return childOf(directory, '.terraform.lock.hcl');
}

/** The program to name in commands for a root. */
export function programFor(project: Project, root: string): 'terraform' | 'tofu' | 'terragrunt' {
  const files = project.list(root);
  if (files.includes(childOf(root, UNIT_FILE))) return 'terragrunt';
  const lock = unlessSkipped(() => project.text(lockFileOf(root)));
  return lock?.includes('"registry.opentofu.org/') || files.some((path) => TOFU_EXTENSION.test(path))
    ? 'tofu'
    : 'terraform';
}
