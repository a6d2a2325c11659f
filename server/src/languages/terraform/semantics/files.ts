import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { childOf } from '../../../engine/text/paths';
import { documentAt } from '../syntax/document';
import type { Document } from '../syntax/tree';

/** Terraform passes over hidden files and editors' backups. */
export function isConfiguration(path: string): boolean {
  return /\/[^./#][^/]*\.(tf|tofu)(\.json)?$/i.test(path);
}

export function isOverride(path: string): boolean {
  return /[/_]override\.(tf|tofu)(\.json)?$/i.test(path);
}

/** A module's files in the order that Terraform merges them: override files last. */
export function moduleFiles(project: Project, directory: string): readonly string[] {
  return project.get(inMergeOrder, directory);
}

const inMergeOrder: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, directory) {
    const paths = project.list(directory).filter(isConfiguration);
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

/** The program to name in commands for a module. */
export function programFor(project: Project, directory: string): 'terraform' | 'tofu' {
  const lock = unlessSkipped(() => project.text(lockFileOf(directory)));
  const tofu =
    lock?.includes('"registry.opentofu.org/') || project.list(directory).some((path) => /\.tofu(\.json)?$/i.test(path));
  return tofu ? 'tofu' : 'terraform';
}
