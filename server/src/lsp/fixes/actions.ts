import { whyNotEditable } from '../../engine/check/editable';
import type { HostedProject } from '../../engine/check/host';
import { rootsInUse } from '../../engine/check/roots';
import type { Actions } from '../../engine/check/pack-code';
import { suppressionFix } from '../../engine/check/suppression';
import { applyFixes, type Pass } from '../../engine/fix/apply';
import { firstHiddenBy } from '../../engine/fix/guarded-pass';
import { wouldHide, type FindingFix } from '../../engine/fix/hidden-findings';
import type { FixRequest } from '../../engine/fix/request';
import { firstFix, type Applicability, type Finding, type OfferedFix } from '../../engine/model/finding';
import { pathsOf, type Fix } from '../../engine/model/fix';
import { atLeast } from '../../engine/model/version';
import type { FileEdit } from '../../engine/text/edits';
import { ruleRollout } from '../../report/rollout-steps';
import type { WorkspaceState } from '../workspace-state';
import type { EditedFile } from './text-edits';

/** Enough to find a code action's fix again, in the same text. Plain data, since the client holds it meanwhile. */
export type ActionKey =
  | { readonly type: 'fix'; readonly rule: string; readonly offset: number; readonly title: string }
  | { readonly type: 'ignore'; readonly rule: string; readonly offset: number; readonly reach: 'line' | 'file' }
  | { readonly type: 'rule'; readonly rule: string; readonly allowed: readonly Applicability[] }
  | { readonly type: 'pack'; readonly offset: number; readonly title: string }
  | { readonly type: 'save' };

export interface ActionResult {
  /** Empty if the action was refused. */
  readonly files: readonly EditedFile[];
  /** The fix's own edits, which may have tab stops. */
  readonly snippets?: readonly FileEdit[];
  /** The findings that it fixes. */
  readonly fixed?: readonly Finding[];
  /** Why the action, or some of its fixes, was refused. */
  readonly refusal?: string;
}

/** The fixes that can be applied in bulk. */
export const WITHOUT_INPUT: readonly Applicability[] = ['safe', 'safe-after-bump', 'review', 'review-after-bump'];

export const OUTDATED: ActionResult = {
  files: [],
  refusal: 'The file or its version has changed since this fix was offered.',
};

/**
 * Nobody watches a save, so its fixes must stay in the file, be right both before and after the upgrade, and take no
 * rollout step.
 */
export function fixOnSave({ impact, fixes, rule, path }: Finding): OfferedFix | undefined {
  if (impact !== 'breaks' || ruleRollout(rule).length > 0) return undefined;
  return fixes.find(
    ({ applicability, onlyWithBump, deployFirst, validFrom, edits }) =>
      applicability === 'safe' &&
      !onlyWithBump &&
      !deployFirst &&
      (validFrom === undefined || !atLeast(validFrom, rule.since)) &&
      edits.every((edit) => edit.path === path),
  );
}

/**
 * Whether a fix would make its file wrong for a version that a pin or a setting names. Such a fix is offered only together
 * with the bump. Where nothing names a version, the user who picks it is the one who knows.
 */
export function contradictsPin({ waitsFor }: OfferedFix): boolean {
  return waitsFor.some(({ source }) => source !== undefined);
}

/** Whether stating the version in use may be all that a finding's fix waits for. */
export function waitsForVersion({ fixes: [fix] }: Finding): boolean {
  return fix !== undefined && fix.needsBump && !contradictsPin(fix);
}

/** A finding's fix within "Fix all findings of this rule". */
export function fixOfRule(finding: Finding, { rule, allowed }: ActionKey & { type: 'rule' }): OfferedFix | undefined {
  const fix = finding.rule.id === rule ? firstFix(finding, ...allowed) : undefined;
  return fix && !contradictsPin(fix) ? fix : undefined;
}

/** The edits that packs offer at a position, without a finding. */
export function packActions(project: HostedProject, path: string, offset: number): Fix[] {
  const offering = project.settings(path).catalog.upgrades.filter(({ actions }) => actions !== undefined);
  const used = rootsInUse(project, [path], ({ id }) => offering.some(({ dependency }) => dependency.id === id));
  const file = { path, text: project.text(path) ?? '' };
  return offering
    .filter((upgrade) => used.some(({ dependency }) => dependency.id === upgrade.dependency.id))
    .flatMap(({ actions = '' }) => (project.host.packCode.get(actions) as Actions)(project, file, offset));
}

/** The edits of a code action, tidied and validated as the command's are. */
export async function resultOfAction(key: ActionKey, path: string, state: WorkspaceState): Promise<ActionResult> {
  const { project } = state.checker;
  if (key.type === 'save') return fixFile(path, state, fixOnSave);
  if (key.type === 'rule') return fixFile(path, state, (finding) => fixOfRule(finding, key));
  if (key.type === 'pack') {
    const fix = packActions(project, path, key.offset).find(({ title }) => title === key.title);
    return fix ? applyOneFix(state, fix) : OUTDATED;
  }
  const { findings } = state.checker.check(path);
  for (const finding of findings.filter(({ rule, span }) => rule.id === key.rule && span.start === key.offset)) {
    if (key.type === 'ignore') return addComment(project, path, suppressionFix(project, finding, key.reach));
    const fix = finding.fixes.find(({ title }) => title === key.title);
    if (fix && !contradictsPin(fix)) return applyOneFix(state, fix, finding);
  }
  return OUTDATED;
}

async function fixFile(path: string, state: WorkspaceState, choose: FixRequest['choose']): Promise<ActionResult> {
  const { files, held, applied } = await state.fixFiles({ paths: [path], choose });
  const refusal = held[0] && state.whyHeld(held[0]);
  return files.length === 0 && refusal === undefined
    ? OUTDATED
    : { files, refusal, fixed: applied.flatMap(({ finding }) => finding ?? []) };
}

/** A comment needs no validation, and so can be added while another part of the file is half-typed. */
function addComment(project: HostedProject, path: string, fix: Fix | undefined): ActionResult {
  if (!fix) return OUTDATED;
  const refusal = whyNotEditable(project, fix);
  if (refusal !== undefined) return { files: [], refusal };
  return { files: [{ path, before: project.text(path) ?? '', changes: fix.edits }], snippets: fix.edits };
}

async function applyOneFix(state: WorkspaceState, fix: Fix, finding?: Finding): Promise<ActionResult> {
  const { checker } = state;
  const obstacles = pathsOf(fix).map((path) => state.whyLeaveAlone(path));
  const obstacle = whyNotEditable(checker.project, fix) ?? obstacles.find(Boolean);
  if (obstacle !== undefined) return { files: [], refusal: obstacle };
  const pass = await applyFixes(checker.project, [{ fix, finding }]);
  const [rejection] = pass.rejected.values();
  if (rejection !== undefined) return { files: [], refusal: rejection };
  const hidden = finding && firstHiddenBy(checker, pass as Pass<FindingFix>);
  if (finding && hidden) return { files: [], refusal: wouldHide(hidden, finding) };
  const files = [...pass.files].map(([path, { before, changes }]) => ({ path, before, changes }));
  return { files, snippets: fix.edits, fixed: finding && [finding] };
}
