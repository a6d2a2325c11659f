import { unlessRefused } from './errors';
import type { OfferedFix } from './finding';
import { nameOf } from './paths';
import type { Project } from './project';
import type { Fix, Hit, Rule } from './rule';
import { isPast, type Standing } from './selection';
import { atLeast, laterOf } from './version';

const GENERATED =
  /^[ \t]*(?:#|\/\/|\/?\*)(?:.*@generated\b|(?=.*generated\b).*\bdo not (?:edit|modify)\b|[\W_]*(?:this (?:file|code) (?:is|was) )?(?:auto-?|automatically )generated (?:file|code|by|from)\b)/im;
const HEADER_LENGTH = 2000;

export function isGenerated(text: string): boolean {
  return GENERATED.test(text.slice(0, HEADER_LENGTH));
}

/** Settles a hit's fixes for one module: which may be offered, how safe each is, and whether it needs the bump. */
export function offerFixes(
  project: Project,
  rule: Rule,
  hit: Hit,
  standing: Standing,
): { fixes: OfferedFix[]; noFix?: string } {
  let { noFix } = hit;
  const fixes: OfferedFix[] = [];
  for (const fix of hit.fixes ?? []) {
    const generated = [...new Set(fix.edits.map(({ path }) => path))].find((path) =>
      isGenerated(unlessRefused(() => project.text(path)) ?? ''),
    );
    if (generated) {
      noFix = `${nameOf(generated)} is generated. Change its source instead.`;
      continue;
    }
    const knownBefore = standing.module.version !== undefined && !isPast(rule, standing.module);
    const safety = fix.needsInput || (fix.restoresDefault && !knownBefore) ? 'review' : fix.safety;
    fixes.push({ ...fix, safety, needsBump: needsBump(fix, rule, standing) });
  }
  fixes.sort((a, b) => Number(a.safety === 'review') - Number(b.safety === 'review'));
  return { fixes, noFix: fixes.length === 0 ? noFix : undefined };
}

function needsBump(fix: Fix, rule: Rule, { module, bumpedTo }: Standing): boolean {
  const floor = bumpedTo === undefined ? module.floor : laterOf(bumpedTo, module.floor ?? bumpedTo);
  if (fix.onlyWithBump && (floor === undefined || !atLeast(floor, rule.since))) return true;
  return fix.validFrom !== undefined && floor !== undefined && !atLeast(floor, fix.validFrom);
}

/** The release that a fix waits for, when it needs the bump. */
export function releaseNeeded(fix: Fix, rule: Rule): string {
  return fix.onlyWithBump ? laterOf(rule.since, fix.validFrom ?? rule.since) : (fix.validFrom ?? rule.since);
}
