import { Checker } from '../check/checker';
import { HostedProject } from '../check/host';
import type { FileReport, FindingPlace } from '../model/finding';
import { pathsOf, type Fix } from '../model/fix';
import { groupBy } from '../model/group-by';
import { overlay } from '../queries/snapshot';
import { directoryOf } from '../text/paths';
import { applyFixes, distinctFixes, type Pass } from './apply';
import { filesAround, hiddenFindings, type FindingFix } from './hidden-findings';

/** The files of a run as they stand, with the latest report on each that is being watched. */
export interface WorkingCopy {
  readonly checker: Checker;
  readonly reports: Map<string, FileReport>;
  /** Gives the files of a pass the text that they have before or after it. */
  setTexts(pass: Pass<unknown>, side: 'before' | 'after'): void;
}

export interface GuardedPass<T> extends Pass<T> {
  /** The fixes that were left out because they hide a finding, each with that finding. */
  readonly hiding: ReadonlyMap<T, FindingPlace>;
}

/** Applies one pass to the working copy and updates its reports, less any fix that would hide another finding. */
export async function applyGuarded<T extends FindingFix>(
  copy: WorkingCopy,
  candidates: readonly T[],
): Promise<GuardedPass<T>> {
  const { checker, reports } = copy;
  const rejected = new Map<T, string>();
  const blamed = new Map<FindingPlace, T>();

  for (let batch = candidates; ;) {
    const pass = await applyFixes(checker.project, batch);
    for (const [candidate, reason] of pass.rejected) rejected.set(candidate, reason);
    copy.setTexts(pass, 'after');
    const fresh = checker.checkAll(checker.takeStale());
    const hidden = hiddenFindings(
      pass,
      fresh.map((after) => ({ before: reports.get(after.path) ?? after, after })),
    );
    if (hidden.length === 0 || pass.applied.length === 0) {
      for (const report of fresh) reports.set(report.path, report);
      const culprits = new Map([...blamed].map(([sighting, { fix }]) => [fix.edits, sighting]));
      const hiding = candidates.flatMap((candidate) => {
        const sighting = culprits.get(candidate.fix.edits);
        return sighting ? [[candidate, sighting] as const] : [];
      });
      return { ...pass, rejected, hiding: new Map(hiding) };
    }

    // Half of the suspects wait for a later pass, until one is left whose absence keeps the finding.
    copy.setTexts(pass, 'before');
    const suspectsOf = suspectsAmong(distinctFixes(pass.applied));
    const waiting = new Set<Fix['edits']>();
    for (const sighting of hidden) blamed.delete(sighting);
    for (const [suspects, sightings] of groupBy(hidden, suspectsOf)) {
      for (const suspect of suspects.slice(suspects.length >> 1)) waiting.add(suspect.fix.edits);
      const [first, second] = suspects;
      if (first && !second) for (const sighting of sightings.toReversed()) blamed.set(sighting, first);
    }
    batch = pass.applied.filter(({ fix }) => !waiting.has(fix.edits));
  }
}

/** A finding is nearly always hidden by a fix in its own directory. Narrowing there bisects many directories at once. */
function suspectsAmong<T extends FindingFix>(applied: readonly T[]): (sighting: FindingPlace) => readonly T[] {
  const places = applied.flatMap((candidate) =>
    [...new Set(pathsOf(candidate.fix).map(directoryOf))].map((directory) => ({ directory, candidate })),
  );
  const byDirectory = new Map(
    [...groupBy(places, ({ directory }) => directory)].map(([directory, entries]) => [
      directory,
      entries.map(({ candidate }) => candidate),
    ]),
  );
  return ({ path }) => byDirectory.get(directoryOf(path)) ?? applied;
}

/** For a fix that the user picked alone: the first reported finding that its pass would hide. */
export function firstHiddenBy(checker: Checker, pass: Pass<FindingFix>): FindingPlace | undefined {
  const { project, selection } = checker;
  const paths = new Set([...pass.files.keys(), ...filesAround(project, pass.applied)]);
  const texts = new Map([...pass.files].map(([path, { after }]) => [path, after]));
  const afterwards = new Checker(new HostedProject(overlay(project.snapshot, texts), project.host), selection);
  const reports = [...paths].map((path) => ({
    before: { ...checker.check(path), ignored: [] },
    after: afterwards.check(path),
  }));
  return hiddenFindings(pass, reports)[0];
}
