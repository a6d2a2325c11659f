import { distinctFixes, pathsOf, type Pass } from './apply';
import { compareUpgrades } from './catalog';
import { countStartingBy } from './changes';
import type { FileReport, Finding, Sighting } from './finding';
import { groupBy } from './group-by';
import { reached } from './modules';
import { editKey } from './overlap';
import { directoryOf, nameOf } from './paths';
import type { Project } from './project';
import type { Fix } from './rule';
import { languagesOf } from './run-rule';
import { sortSpans } from './text';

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
): Sighting[] {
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
    const identity = ({ rule, subject }: Sighting): string => `${rule.id} ${subject}`;
    const [gone] = unmatched(moved, identity, unclaimed, identity);
    return gone.filter((sighting) => !isFinding(sighting) || !isDealtWith(sighting));
  });
}

function isFinding(sighting: Sighting): sighting is Finding {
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
    finding.rule.kind === 'own' ||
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
 * Gives the files beside those that fixes edit, less the ones already `known`. Run it through `settle`.
 */
export function filesAround(
  project: Project,
  fixes: readonly FindingFix[],
  known: ReadonlyMap<string, unknown> = new Map(),
): string[] {
  const directories = new Set(distinctFixes(fixes).flatMap(({ fix }) => pathsOf(fix).map(directoryOf)));
  const isNew = (path: string): boolean => !known.has(path) && languagesOf(project, path).length > 0;
  return [...directories]
    .filter((directory) => project.list(directory).some(isNew))
    .flatMap((directory) => project.walk(directory).filter((path) => directoryOf(path) === directory && isNew(path)));
}

export function placeOf({ path, range }: Sighting): string {
  return `${nameOf(path)}:${range.start.line}`;
}

/** Why the fix of a finding is held back. */
export function wouldHide(hidden: Sighting, { module }: Finding): string {
  const remedy =
    reached(module) === undefined ? 'Deal with that first, or state the version.' : 'Deal with that first.';
  return `It would hide \`${hidden.rule.id}\` at ${placeOf(hidden)} without fixing it. ${remedy}`;
}
