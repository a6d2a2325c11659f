import { pathsOf } from './apply';
import { unlessRefused } from './errors';
import type { OfferedFix } from './finding';
import { nameOf } from './paths';
import type { Project, Query } from './project';
import type { Fix, Hit, Rule } from './rule';
import { isPast, namesUpgrade, type Selection, type Standing } from './selection';
import { atLeast, laterOf } from './version';

const GENERATED =
  /^[ \t]*(?:#|\/\/|\/?\*)(?:.*@generated\b|(?=.*generated\b).*\bdo not (?:edit|modify)\b|[\W_]*(?:this (?:file|code) (?:is|was) )?(?:auto-?|automatically )generated (?:file|code|by|from)\b)/im;
const HEADER_LENGTH = 2000;

export function isGenerated(text: string): boolean {
  return GENERATED.test(text.slice(0, HEADER_LENGTH));
}

const firstGenerated: Query<string | undefined> = {
  keep: 'facts',
  compute: (project, paths) =>
    paths.split('\0').find((path) => isGenerated(unlessRefused(() => project.text(path)) ?? '')),
};
const joinedPaths = new WeakMap<Fix['edits'], string>();

/** A thousand findings may share one fix of a thousand files, so each set of files is looked at once. */
function generatedFileIn(project: Project, fix: Fix): string | undefined {
  const paths = joinedPaths.get(fix.edits) ?? pathsOf(fix).join('\0');
  joinedPaths.set(fix.edits, paths);
  return paths === '' ? undefined : project.get(firstGenerated, paths);
}

/** Settles a hit's fixes for one module: which may be offered, how safe each is, and whether it needs the bump. */
export function offerFixes(
  project: Project,
  rule: Rule,
  hit: Hit,
  standing: Standing,
  selection: Selection,
): { fixes: OfferedFix[]; noFix?: string } {
  const { module } = standing;
  let { noFix } = hit;
  const fixes: OfferedFix[] = [];
  for (const fix of hit.fixes ?? []) {
    const generated = generatedFileIn(project, fix);
    if (generated) {
      noFix = `${nameOf(generated)} is generated. Change its source instead.`;
      continue;
    }
    if (module.unreadable && (fix.validFrom !== undefined || fix.onlyWithBump || fix.restoresDefault)) {
      noFix = `The fix depends on the version, which cannot be read from ${nameOf(module.unreadable.path)}.`;
      continue;
    }
    const knownBefore = module.version !== undefined && !module.conflict && !isPast(rule, module);
    const safety = fix.needsInput || (fix.restoresDefault && !knownBefore) ? 'review' : fix.safety;
    fixes.push({ ...fix, safety, needsBump: needsBump(fix, rule, standing, selection) });
  }
  fixes.sort((a, b) => Number(a.safety === 'review') - Number(b.safety === 'review'));
  return { fixes, noFix: fixes.length === 0 ? noFix : undefined };
}

function needsBump(fix: Fix, rule: Rule, { catalog, module, bumpedTo }: Standing, selection: Selection): boolean {
  const floor = bumpedTo === undefined ? module.floor : laterOf(bumpedTo, module.floor ?? bumpedTo);
  if (fix.onlyWithBump && (floor === undefined || !atLeast(floor, rule.since))) return true;
  if (fix.validFrom === undefined) return false;
  if (floor !== undefined) return !atLeast(floor, fix.validFrom);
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
  return fix.onlyWithBump ? laterOf(rule.since, fix.validFrom ?? rule.since) : (fix.validFrom ?? rule.since);
}
