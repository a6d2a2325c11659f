import { Checker } from '../check/checker';
import { HostedProject } from '../check/host';
import { rootKey } from '../check/roots';
import type { FileReport, Finding } from '../model/finding';
import type { Fix } from '../model/fix';
import { atLeast } from '../model/version';
import { overlay, readingOnce } from '../queries/snapshot';
import type { EditLog } from '../text/edit-log';
import { applyFixes, distinctFixes, type Pass } from './apply';
import { bumpKey, goalsFor, planBumps, type RootBump, type RootGoal } from './bump';
import { draggingOthers, lackingFixes, obstacleToBump, type HeldBumps } from './bump-obstacles';
import { applyGuarded } from './guarded-pass';
import { filesAround, wouldHide } from './hidden-findings';
import { obstacleTo, type Obstacle } from './obstacles';
import type { AppliedFix, FixRequest, FixResult, HeldFix } from './request';

const MAX_PASSES = 500;
const MAX_REPEATS = 8;

/** The one fix loop. It changes no file: the caller writes or previews the result. */
export async function fixFiles(request: FixRequest): Promise<FixResult> {
  const origin = new HostedProject(readingOnce(request.snapshot), request.host);
  const goals = request.bump ? goalsFor(origin, request.paths, request.selection) : [];
  const lessons: Lessons = { runaways: new Set(), staying: new Map(), todaysFixesFirst: false };
  for (;;) {
    const result = await new FixRun(request, origin, goals, lessons).run();
    if (result) return result;
  }
}

/** What an attempt has shown. The run then starts again, so that nothing is left half done. */
interface Lessons {
  /** Rules whose fix fails to clear its finding in a file, and would pile up edits. */
  readonly runaways: Set<string>;
  /** By `bumpKey`, the roots whose pins stay. */
  readonly staying: Map<string, Obstacle>;
  /** With the bump in view, a rule may write a form that another root rejects, where today's form would suit both. */
  todaysFixesFirst: boolean;
}

interface Candidate extends AppliedFix {
  readonly finding: Finding;
  readonly key: string;
}

class FixRun {
  private readonly texts = new Map<string, string>();
  private readonly logs = new Map<string, EditLog<AppliedFix>>();
  private readonly reports = new Map<string, FileReport>();
  private readonly held = new Map<string, HeldFix>();
  /** For each fix that is held because it hides a finding, how many fixes had been applied by then. */
  private readonly hiding = new Map<string, number>();
  private readonly repeats = new Map<string, number>();
  private readonly applied: AppliedFix[] = [];
  private readonly project: HostedProject;

  constructor(
    private readonly request: FixRequest,
    private readonly origin: HostedProject,
    private readonly goals: readonly RootGoal[],
    private readonly lessons: Lessons,
  ) {
    this.project = new HostedProject(overlay(origin.snapshot, this.texts), request.host, 'follows-changes');
  }

  async run(): Promise<FixResult | undefined> {
    if (this.lessons.todaysFixesFirst && !(await this.applyPasses(new Map()))) return undefined;
    const pins = await this.raisePins();
    if (!pins) return undefined;
    const { bumps } = pins;
    const bumped = new Map(bumps.map(({ dependency, root, version }) => [rootKey(dependency, root.root), version]));
    if (!(await this.applyPasses(bumped))) return undefined;

    const remaining = this.requestedReports();
    const held = this.stillHeld();
    const reasons = new Map(held.map(({ finding, reason, outside }) => [finding, { reason, outside }]));
    const left = remaining.flatMap(({ findings }) => findings);
    const lacking = lackingFixes(bumps, left, (finding) => reasons.get(finding));
    if (!this.lessons.todaysFixesFirst && lacking.some(([, { inTheWay }]) => inTheWay)) {
      this.lessons.todaysFixesFirst = true;
      return undefined;
    }
    if (this.keepPins(lacking)) return undefined;

    const files = [...this.logs]
      .map(([path, { before, after, changes }]) => ({ path, before, after, changes }))
      .filter(({ before, after }) => before !== after)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    return { ...pins, files, applied: this.applied, held, remaining };
  }

  /** Applies passes until nothing is left to apply. False if a fix ran away. */
  private async applyPasses(bumped: ReadonlyMap<string, string>): Promise<boolean> {
    this.reports.clear();
    const checker = new Checker(this.project, this.request.selection, { origin: this.origin, bumped });
    const copy = { checker, reports: this.reports, setTexts: this.setTexts.bind(this) };

    this.watch(checker, this.request.paths);
    for (let passes = 0; passes < MAX_PASSES; passes++) {
      const chosen = this.chosen().filter(({ key }) => !this.held.has(key));
      this.watch(checker, filesAround(this.project, chosen, this.reports));
      const candidates = earliestSteps(this.withoutBlocked(chosen));
      if (candidates.length === 0) {
        if (this.releaseHiding()) continue;
        break;
      }
      const pass = await applyGuarded(copy, candidates);
      for (const [candidate, reason] of pass.rejected) this.hold(candidate, { reason });
      for (const [candidate, hidden] of pass.hiding) {
        this.hold(candidate, { reason: wouldHide(hidden, candidate.finding) });
        this.hiding.set(candidate.key, this.applied.length);
      }
      if (this.ranAway(pass.applied)) return false;
      for (const candidate of pass.applied) this.applied.push(candidate);
      this.record(pass);
    }

    return true;
  }

  private requestedReports(): FileReport[] {
    return this.request.paths.flatMap((path) => this.reports.get(path) ?? []);
  }

  private watch(checker: Checker, paths: readonly string[]): void {
    for (const report of checker.checkAll(paths)) this.reports.set(report.path, report);
  }

  /** Undefined if more roots turn out to stay, which changes what may be done to the pins that they share. */
  private async raisePins(): Promise<Pick<FixResult, 'bumps' | 'heldBumps'> | undefined> {
    const { staying } = this.lessons;
    const planned = planBumps(this.texts.size > 0 ? this.project : this.origin, this.goals, staying);
    const bumps = planned.filter((bump) => !staying.has(bumpKey(bump)));
    const heldBumps = planned.flatMap((bump) => {
      const obstacle = staying.get(bumpKey(bump));
      return obstacle ? [{ ...bump, ...obstacle }] : [];
    });
    const holding = (obstacleOf: (bump: RootBump) => Obstacle | undefined): HeldBumps =>
      bumps.flatMap((bump): HeldBumps => {
        const obstacle = obstacleOf(bump);
        return obstacle ? [[bump, obstacle]] : [];
      });
    if (this.keepPins(holding((bump) => obstacleToBump(bump, this.request.selection) ?? this.obstacle(bump.fix)))) {
      return undefined;
    }

    const pass = await applyFixes(this.project, bumps);
    const raised = new Set(pass.applied);
    const whyNotRaised = (bump: RootBump): Obstacle | undefined =>
      raised.has(bump) ? undefined : { reason: pass.rejected.get(bump) ?? 'Another bump edits the same pin.' };
    if (this.keepPins(holding(whyNotRaised))) return undefined;
    this.setTexts(pass, 'after');
    this.record(pass);
    return this.keepPins(draggingOthers(this.origin, this.project, bumps, heldBumps))
      ? undefined
      : { bumps, heldBumps };
  }

  /** Tells whether there were any. */
  private keepPins(held: HeldBumps): boolean {
    for (const [bump, obstacle] of held) this.lessons.staying.set(bumpKey(bump), obstacle);
    return held.length > 0;
  }

  private obstacle(fix: Fix): Obstacle | undefined {
    return obstacleTo(fix, this.project, this.reports, this.request.mayWrite);
  }

  private chosen(): Candidate[] {
    return this.requestedReports().flatMap(({ path, findings }) =>
      findings.flatMap((finding) => {
        const fix = this.request.choose(finding);
        if (!fix) return [];
        const offset = this.logs.get(path)?.originalOffset(finding.span.start) ?? finding.span.start;
        return [{ fix, finding, offset, key: [ruleInFile(finding), offset, fix.title].join(' ') }];
      }),
    );
  }

  private withoutBlocked(candidates: readonly Candidate[]): Candidate[] {
    const obstacles = new Map(distinctFixes(candidates).map(({ fix }) => [fix.edits, this.obstacle(fix)]));
    return candidates.filter((candidate) => {
      const obstacle = this.lessons.runaways.has(ruleInFile(candidate.finding))
        ? { reason: 'It does not clear its finding, which is a bug in the rule.' }
        : obstacles.get(candidate.fix.edits);
      if (obstacle) this.hold(candidate, obstacle);
      return !obstacle;
    });
  }

  private hold(candidate: Candidate, obstacle: Obstacle): void {
    this.held.set(candidate.key, { ...candidate, ...obstacle });
  }

  /** The finding that a fix would hide may have been fixed since. Tells whether any fix is worth another try. */
  private releaseHiding(): boolean {
    const released = [...this.hiding].filter(([, applied]) => applied < this.applied.length);
    for (const [key] of released) {
      this.hiding.delete(key);
      this.held.delete(key);
    }
    return released.length > 0;
  }

  /** Each chosen fix that is left, with its finding where it now stands. */
  private stillHeld(): HeldFix[] {
    return this.chosen().map((candidate) => ({
      reason: 'The run reached its limit of passes. Run it again.',
      ...this.held.get(candidate.key),
      ...candidate,
    }));
  }

  private ranAway(applied: readonly Candidate[]): boolean {
    const before = this.lessons.runaways.size;
    for (const [key, { finding }] of new Map(applied.map((candidate) => [candidate.key, candidate]))) {
      const count = (this.repeats.get(key) ?? 0) + 1;
      this.repeats.set(key, count);
      if (count > MAX_REPEATS) this.lessons.runaways.add(ruleInFile(finding));
    }
    return this.lessons.runaways.size > before;
  }

  private setTexts({ files }: Pass<unknown>, side: 'before' | 'after'): void {
    for (const [path, log] of files) this.texts.set(path, log[side]);
    this.project.changed(files.keys());
  }

  private record({ files }: Pass<AppliedFix>): void {
    for (const [path, pass] of files) this.logs.set(path, this.logs.get(path)?.with(pass.changes) ?? pass);
  }
}

function ruleInFile({ rule, path }: Finding): string {
  return `${rule.id} ${path}`;
}

/** Each upgrade works on the result of the one before it. */
function earliestSteps(candidates: readonly Candidate[]): Candidate[] {
  const earliest = new Map<string, string>();
  for (const { finding } of candidates) {
    const { dependency, version } = finding.rule.upgrade;
    if (atLeast(earliest.get(dependency.id) ?? version, version)) earliest.set(dependency.id, version);
  }
  return candidates.filter(
    ({ finding: { rule } }) => earliest.get(rule.upgrade.dependency.id) === rule.upgrade.version,
  );
}
