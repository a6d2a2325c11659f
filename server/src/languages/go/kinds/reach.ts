import type { RuleContext } from '../../../engine/check/kind';
import { hasReached } from '../../../engine/model/root-version';
import type { Rule } from '../../../engine/model/rule';
import { atLeast, isVersion } from '../../../engine/model/version';
import type { Project } from '../../../engine/queries/project';
import type { SourceFile } from '../../../engine/text/spans';
import { seriesOf } from '../edits/versions';
import { modFileIn, moduleDirectoryOf, replacementOf, requirementsOf } from '../semantics/modules';

/** Whether a rule's change reaches a file that its triggers have picked. */

/**
 * Whether a file may be built with a rule's dependency, going by its text and its `go.mod`. Triggers cannot tell: any
 * code may have a field named `Port`, or use a module that the dependency merely requires.
 */
export function mayUseDependency(project: Project, { path, text }: SourceFile, { upgrade, changedIn }: Rule): boolean {
  const { dependency } = upgrade;
  if (dependency.ecosystem !== 'go') return true;
  const modFile = modFileIn(project, moduleDirectoryOf(project, path));
  const isRequired = modFile ? requirementsOf(modFile, dependency).length > 0 : changedIn === undefined;
  return isRequired || dependency.sources.some((source) => text.includes(source));
}

/** Whether a `replace` line may keep the module that makes a change from before it, though the root is past the upgrade. */
export function isHeldBack({ project, root, rule }: RuleContext): boolean {
  const { changedIn, upgrade, since } = rule;
  const needed = upgrade.requires[changedIn ?? ''];
  if (changedIn === undefined || needed === undefined || !hasReached(root, since)) return false;
  const replacement = replacementOf(project, root.root, changedIn);
  if (!replacement) return false;
  const version = replacement.version?.text ?? '';
  return replacement.target.text !== changedIn || !isVersion(version) || !atLeast(version, seriesOf(needed));
}
