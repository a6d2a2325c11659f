import { compareUpgrades } from '../catalog/catalog';
import { isOwnRule } from '../catalog/own-rules';
import type { HostedProject } from '../check/host';
import type { FileReport, Finding, FindingPlace } from '../model/finding';
import { pathsOf, type Fix } from '../model/fix';
import { groupBy } from '../model/group-by';
import { reachedVersion } from '../model/root-version';
import { directoryOf, nameOf } from '../text/paths';
import { countStartingBy, sortSpans } from '../text/spans';
import { distinctFixes, type Pass } from './apply';
import { editKey } from './overlap';

/** A fix can make another rule stop matching while the problem stays, and the run would then call the file clean. */

export interface FindingFix {
  readonly fix: Fix;
  readonly finding: Finding;
}

const COMMENT = /(?:#|\/\/).*|\/\*[^]*?\*\//g;

/**
 * What a pass made vanish although it neither fixed it nor deleted its code, given the reports on some files before
 * and after it. Ignored findings count too, since they were to be left as they are.
 */
export function hiddenFindings(
  pass: Pass<FindingFix>,
  reports: readonly { readonly before: FileReport; readonly after: FileReport }[],
): FindingPlace[] {
  const fixed = new Set(pass.applied.map(({ finding }) => finding));
  const isDealtWith = dealtWithBy(pass.applied);
  return reports.flatMap(({ before, after }) => {
    const log = pass.files.get(before.path);
    const expected = [...before.findings.filter((finding) => !fixed.has(finding)), ...(before.ignored ?? [])];
    const present = [...after.findings, ...(after.ignored ?? [])];
    // A finding is known again by its place or, if a fix has moved its code, by its subject.
    const [moved, unclaimed] = unmatched(
      expected,
      ({ rule, span }) => `${rule.id} ${span.start}`,
      present,
      ({ rule, span }) => `${rule.id} ${log?.originalOffset(span.start) ?? span.start}`,
    );
    const identity = ({ rule, subject }: FindingPlace): string => `${rule.id} ${subject}`;
    const [gone] = unmatched(moved, identity, unclaimed, identity);
    return gone.filter((sighting) => !isFinding(sighting) || !isDealtWith(sighting));
  });
}

function isFinding(sighting: FindingPlace): sighting is Finding {
  return 'fixes' in sighting;
}

/** Tells whether fixes that were made for other findings have also fixed this one, or deleted its code. */
function dealtWithBy(applied: readonly FindingFix[]): (finding: Finding) => boolean {
  const spanKey = ({ path, span }: Finding): string => `${span.start} ${span.end} ${path}`;
  const fixedAt = new Map(applied.map(({ finding }) => [spanKey(finding), finding.rule.upgrade]));
  // An upgrade works on the result of those before it, but a later one's fix must not erase an earlier one's finding.
  const isRewritten = (finding: Finding): boolean => {
    const by = fixedAt.get(spanKey(finding));
    return by !== undefined && (finding.fixedLater === true || compareUpgrades(by, finding.rule.upgrade) < 0);
  };
  const distinct = distinctFixes(applied);
  const made = new Set(distinct.flatMap(({ fix }) => fix.edits.map(editKey)));
  // A fix that also writes code may only have moved what it deletes.
  const deleting = distinct.filter(({ fix }) => fix.edits.every(({ text }) => !/\w/.test(text.replace(COMMENT, ''))));
  const deletions = groupBy(sortSpans(deleting.flatMap(({ fix }) => fix.edits)), ({ path }) => path);
  const isDeleted = ({ path, span }: Finding): boolean => {
    const inFile = deletions.get(path) ?? [];
    return (inFile[countStartingBy(inFile, span.start) - 1]?.end ?? -1) >= span.end;
  };
  return (finding) =>
    isOwnRule(finding.rule) ||
    isRewritten(finding) ||
    finding.fixes.some(({ edits }) => edits.every((edit) => made.has(editKey(edit)))) ||
    isDeleted(finding);
}

/** Pairs off entries with equal keys, and gives what is left on each side. */
function unmatched<T>(
  left: readonly T[],
  leftKey: (entry: T) => string,
  right: readonly T[],
  rightKey: (entry: T) => string,
): [T[], T[]] {
  const waiting = groupBy(right, rightKey);
  const alone = left.filter((entry) => waiting.get(leftKey(entry))?.pop() === undefined);
  return [alone, [...waiting.values()].flat()];
}

/**
 * A fix to one file can hide a finding in a neighbour that the run was not asked about.
 * Gives the files beside those that fixes edit, less the ones already `known`.
 */
export function filesAround(
  project: HostedProject,
  fixes: readonly FindingFix[],
  known: ReadonlyMap<string, unknown> = new Map(),
): string[] {
  const directories = new Set(distinctFixes(fixes).flatMap(({ fix }) => pathsOf(fix).map(directoryOf)));
  return [...directories]
    .flatMap((directory) => project.list(directory))
    .filter((path) => !known.has(path) && project.languagesOf(path).length > 0)
    .filter((path) => !project.isIgnored(path) && !project.settings(path).mistake);
}

export function placeOf({ path, range }: FindingPlace): string {
  return `${nameOf(path)}:${range.start.line}`;
}

/** Why the fix of a finding is held back. */
export function wouldHide(hidden: FindingPlace, { roots }: Finding): string {
  const remedy = roots.some((root) => reachedVersion(root) === undefined)
    ? 'Deal with that first, or state the version.'
    : 'Deal with that first.';
  return `It would hide \`${hidden.rule.id}\` at ${placeOf(hidden)} without fixing it. ${remedy}`;
}
