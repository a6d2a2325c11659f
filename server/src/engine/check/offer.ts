import type { Catalog } from '../catalog/catalog';
import type { Finding, OfferedFix } from '../model/finding';
import type { Fix } from '../model/fix';
import type { ModuleVersion } from '../model/module-version';
import type { Rule } from '../model/rule';
import { atLeast, laterVersion } from '../model/version';
import type { Project } from '../queries/project';
import { nameOf } from '../text/paths';
import { whyNotEditable } from './editable';
import { namesUpgrade } from './goal';
import type { Hit } from './kind';
import { isPast, type Selection, type VersionContext } from './selection';

/** Decides for one module which of a hit's fixes are offered, and when each may be applied. */
export function offerFixes(
  project: Project,
  rule: Rule,
  hit: Hit,
  context: VersionContext,
  catalog: Catalog,
  selection: Selection,
): Pick<Finding, 'fixes' | 'noFix'> {
  const { module } = context;
  let { noFix } = hit;
  const fixes: OfferedFix[] = [];
  for (const fix of hit.fixes ?? []) {
    const obstacle = whyNotEditable(project, fix) ?? whyVersionIsNeeded(fix, module);
    if (obstacle !== undefined) {
      noFix = obstacle;
      continue;
    }
    const knownBefore = module.version !== undefined && !module.conflict && !isPast(rule, module);
    const safety = fix.needsInput || (fix.restoresDefault && !knownBefore) ? 'review' : fix.safety;
    const needsBump = waitsForBump(fix, rule, context, catalog, selection);
    const applicability = fix.needsInput ? 'input' : needsBump ? (`${safety}-after-bump` as const) : safety;
    fixes.push({ ...fix, safety, needsBump, applicability });
  }
  fixes.sort((a, b) => Number(a.safety === 'review') - Number(b.safety === 'review'));
  return { fixes, noFix: fixes.length === 0 ? noFix : undefined };
}

function whyVersionIsNeeded(fix: Fix, { unreadable }: ModuleVersion): string | undefined {
  if (!unreadable || (fix.validFrom === undefined && !fix.onlyWithBump && !fix.restoresDefault)) return undefined;
  return `The fix depends on the version, which cannot be read from ${nameOf(unreadable.path)}.`;
}

function waitsForBump(
  fix: Fix,
  rule: Rule,
  { module, bumpedTo }: VersionContext,
  catalog: Catalog,
  selection: Selection,
): boolean {
  const minimum = bumpedTo === undefined ? module.minimum : laterVersion(bumpedTo, module.minimum ?? bumpedTo);
  if (fix.onlyWithBump && (minimum === undefined || !atLeast(minimum, rule.since))) return true;
  if (fix.validFrom === undefined) return false;
  if (minimum !== undefined) return !atLeast(minimum, fix.validFrom);
  // Where nothing says which release is in use, only naming the upgrade is consent to a fix that needs a certain one.
  const [first = rule.upgrade] = catalog.steps(rule.upgrade.dependency.id);
  return !namesUpgrade(selection, rule.upgrade) && !atLeast(previousMajor(first.version), fix.validFrom);
}

/** The oldest release that a module is taken to be on if nothing says: `4.0.0` where the first upgrade is to 5. */
function previousMajor(version: string): string {
  return `${Math.max(0, parseInt(version) - 1)}.0.0`;
}

/** The release that a fix waits for, when it needs the bump. */
export function releaseNeeded(fix: Fix, rule: Rule): string {
  return fix.onlyWithBump ? laterVersion(rule.since, fix.validFrom ?? rule.since) : (fix.validFrom ?? rule.since);
}
