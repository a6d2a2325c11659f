import { applyFix, pathsOf } from '../../engine/apply';
import type { Finding, OfferedFix } from '../../engine/finding';
import { fixFiles } from '../../engine/fix-loop';
import { settle } from '../../engine/lazy';
import { usesOf } from '../../engine/modules';
import type { Actions } from '../../engine/pack-code';
import type { Project } from '../../engine/project';
import type { Fix } from '../../engine/rule';
import { suppressionFix } from '../../engine/suppression';
import type { FileEdit } from '../../engine/text';
import { atLeast } from '../../engine/version';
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

/** The edits that packs offer at a position, without a finding. Run it through `settle`. */
export function packActions(project: Project, path: string, offset: number): Fix[] {
  const offering = project.settings(path).catalog.upgrades.filter(({ actions }) => actions !== undefined);
  const used = usesOf(project, path, ({ id }) => offering.some(({ dependency }) => dependency.id === id));
  const file = { path, text: project.text(path) ?? '' };
  return offering
    .filter((upgrade) => used.some(({ dependency }) => dependency.id === upgrade.dependency.id))
    .flatMap(({ id, actions = '' }) => (project.host.packCode(id, actions) as Actions)(project, file, offset));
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
  const fix = await fixOf(recipe, path, moment);
  if (!fix) return STALE;
  // A comment needs no gate, and so can be added while another part of the file is half-typed.
  if (recipe.type === 'ignore') {
    return { files: [{ path, before: project.text(path) ?? '', changes: fix.edits }], blanks: fix.edits };
  }
  const [obstacle] = pathsOf(fix).flatMap((other) => editable.obstacle(other) ?? []);
  if (obstacle !== undefined) return obstacle;
  const result = await applyFix(project, fix);
  if (typeof result === 'string') return `Its output was refused: ${result}`;
  return { files: [...result].map(([path, { before, changes }]) => ({ path, before, changes })), blanks: fix.edits };
}

async function fixOf(
  recipe: Extract<Recipe, { offset: number }>,
  path: string,
  { checker }: Moment,
): Promise<Fix | undefined> {
  if (recipe.type === 'pack') {
    const fixes = await settle(() => packActions(checker.project, path, recipe.offset));
    return fixes.find(({ title }) => title === recipe.title);
  }
  const { findings } = await checker.check(path);
  const here = findings.filter(({ rule, span }) => rule.id === recipe.rule && span.start === recipe.offset);
  if (recipe.type === 'fix') return here.flatMap(({ fixes }) => fixes).find(({ title }) => title === recipe.title);
  const [finding] = here;
  return finding && settle(() => suppressionFix(checker.project, finding, recipe.reach));
}
