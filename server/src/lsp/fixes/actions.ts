import type { HostedProject } from '../../engine/check/host';
import { usesOf } from '../../engine/check/modules';
import type { Actions } from '../../engine/check/pack-code';
import { suppressionFix } from '../../engine/check/suppression';
import { applyFixes, type Pass } from '../../engine/fix/apply';
import { fixFiles } from '../../engine/fix/fix-loop';
import { firstHiddenBy } from '../../engine/fix/guarded-pass';
import { wouldHide, type FindingFix } from '../../engine/fix/hidden-findings';
import type { AppliedFix } from '../../engine/fix/request';
import type { Finding, OfferedFix } from '../../engine/model/finding';
import { pathsOf, type Fix } from '../../engine/model/fix';
import { atLeast } from '../../engine/model/version';
import type { FileEdit } from '../../engine/text/edits';
import type { Moment } from '../analysis';
import type { Editable } from './editable';
import type { EditedFile } from './text-edits';

/** Enough to find a code action's fix again, in the same text. Plain data, since the client holds it meanwhile. */
export type Recipe =
  | { readonly type: 'fix'; readonly rule: string; readonly offset: number; readonly title: string }
  | { readonly type: 'ignore'; readonly rule: string; readonly offset: number; readonly reach: 'line' | 'file' }
  | { readonly type: 'rule'; readonly rule: string; readonly review: boolean; readonly bump: boolean }
  | { readonly type: 'pack'; readonly offset: number; readonly title: string }
  | { readonly type: 'save' };

export interface Edits {
  readonly files: readonly EditedFile[];
  readonly blanks?: readonly FileEdit[];
  /** Why some of the fixes are not among them. */
  readonly held?: string;
}

export const STALE = 'The file has changed since this fix was offered.';

/** Nobody watches a save, so its fixes must be right whichever side of the upgrade the file runs on. */
export function fixOnSave({ impact, fixes, rule, path }: Finding): OfferedFix | undefined {
  if (impact !== 'breaks') return undefined;
  return fixes.find(
    (fix) =>
      fix.safety === 'safe' &&
      !fix.needsBump &&
      !fix.onlyWithBump &&
      (fix.validFrom === undefined || !atLeast(fix.validFrom, rule.since)) &&
      fix.edits.every((edit) => edit.path === path),
  );
}

/** A finding's fix within "fix all of this rule", which does nothing bolder than its title says. */
export function fixOfRule(finding: Finding, recipe: Recipe & { type: 'rule' }): OfferedFix | undefined {
  if (finding.rule.id !== recipe.rule) return undefined;
  return finding.fixes.find(
    (fix) => !fix.needsInput && (recipe.review || fix.safety === 'safe') && (recipe.bump || !fix.needsBump),
  );
}

/** The edits that packs offer at a position, without a finding. */
export function packActions(project: HostedProject, path: string, offset: number): Fix[] {
  const offering = project.settings(path).catalog.upgrades.filter(({ actions }) => actions !== undefined);
  const used = usesOf(project, path, ({ id }) => offering.some(({ dependency }) => dependency.id === id));
  const file = { path, text: project.text(path) ?? '' };
  return offering
    .filter((upgrade) => used.some(({ dependency }) => dependency.id === upgrade.dependency.id))
    .flatMap(({ actions = '' }) => (project.host.packCode.get(actions) as Actions)(project, file, offset));
}

/** The edits of a code action, through the same tidying and gate as the command's, or why there are none. */
export async function editsOf(
  recipe: Recipe,
  path: string,
  moment: Moment,
  editable: Editable,
): Promise<Edits | string> {
  if (recipe.type === 'save' || recipe.type === 'rule') {
    const { files, held } = await fixFiles({
      ...moment,
      paths: [path],
      choose: (finding) => (recipe.type === 'save' ? fixOnSave(finding) : fixOfRule(finding, recipe)),
      mayWrite: (other) => editable.obstacle(other) === undefined,
    });
    const [reason] = held.map(({ outside, reason }) => (outside && editable.obstacle(outside)) ?? reason);
    return files.length > 0 ? { files, held: reason } : (reason ?? STALE);
  }

  const { project } = moment.checker;
  const chosen = await fixOf(recipe, path, moment);
  if (!chosen) return STALE;
  const { fix, finding } = chosen;
  // A comment needs no gate, and so can be added while another part of the file is half-typed.
  if (recipe.type === 'ignore') {
    return { files: [{ path, before: project.text(path) ?? '', changes: fix.edits }], blanks: fix.edits };
  }
  const [obstacle] = pathsOf(fix).flatMap((other) => editable.obstacle(other) ?? []);
  if (obstacle !== undefined) return obstacle;
  const pass = await applyFixes(project, [chosen]);
  const [refusal] = pass.rejected.values();
  if (refusal !== undefined) return refusal;
  const hidden = finding && firstHiddenBy(moment.checker, pass as Pass<FindingFix>);
  if (finding && hidden) return wouldHide(hidden, finding);
  const files = [...pass.files].map(([path, { before, changes }]) => ({ path, before, changes }));
  return { files, blanks: fix.edits };
}

async function fixOf(
  recipe: Extract<Recipe, { offset: number }>,
  path: string,
  { checker }: Moment,
): Promise<AppliedFix | undefined> {
  if (recipe.type === 'pack') {
    const fixes = packActions(checker.project, path, recipe.offset);
    return fixes.map((fix) => ({ fix })).find(({ fix }) => fix.title === recipe.title);
  }
  const { findings } = checker.check(path);
  const here = findings.filter(({ rule, span }) => rule.id === recipe.rule && span.start === recipe.offset);
  if (recipe.type === 'fix') {
    const offered = here.flatMap((finding) => finding.fixes.map((fix) => ({ fix, finding })));
    return offered.find(({ fix }) => fix.title === recipe.title);
  }
  const [finding] = here;
  const fix = finding && suppressionFix(checker.project, finding, recipe.reach);
  return fix && { fix };
}
