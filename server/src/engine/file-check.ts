import { OversizedFile, Refusal } from './errors';
import type { FileReport, Finding } from './finding';
import type { LanguageEntry } from './language';
import { fullMessage } from './message';
import { moduleKey, moduleVersion } from './modules';
import { offerFixes } from './offer';
import { showsOldShape } from './old-shapes';
import { INVALID_SUPPRESSION, UNUSED_SUPPRESSION, VERSION_CONFLICT } from './own-rules';
import { directoryOf } from './paths';
import { LineIndex } from './positions';
import type { Project } from './project';
import type { Dependency, Hit, Rule } from './rule';
import { contained, languagesOf, runRule, type Failure } from './run-rule';
import { withoutSecret } from './secrets';
import { isPast, verdict, type Selection, type Standing, type Verdict } from './selection';
import type { Settings } from './settings';
import { applySuppressions, mayHaveSuppressions, readSuppressions } from './suppression';
import type { SourceFile, Span } from './text';
import { atLeast } from './version';
import { describeUnreadable, versionConflictsIn } from './version-doubts';

export interface CheckOptions {
  /** The files before a run of fixes. Versions are read there, so that a raised pin hides nothing. */
  readonly origin?: Project;
  /** By `moduleKey`, the version that the run has raised a module to. */
  readonly bumped?: ReadonlyMap<string, string>;
  /** False runs every rule on every file, which shows whether triggers are sound. */
  readonly prefilter?: boolean;
}

interface RuleHit {
  readonly rule: Rule;
  readonly hit: Hit;
  readonly verdict: Verdict;
  readonly line: number;
}

const NOTHING: readonly never[] = [];

/** One check of one file: prefilter, select, run, suppress, and settle the fixes. */
export class FileCheck {
  private readonly settings: Settings;
  private readonly failures: Failure[] = [];
  private readonly standings = new Map<string, Standing>();
  private text = '';
  private lines: LineIndex | undefined;

  constructor(
    private readonly project: Project,
    private readonly path: string,
    private readonly selection: Selection,
    private readonly options: CheckOptions,
  ) {
    this.settings = project.settings(path);
  }

  run(): FileReport {
    const languages = languagesOf(this.project, this.path);
    const text = languages.length === 0 ? undefined : this.read(languages);
    if (text === undefined) return this.report(NOTHING);
    this.text = text;

    const hits = languages.flatMap((language) => this.hitsOf(language));
    const conflicts = contained('Reading the version', this.failures, () => this.versionConflicts()) ?? [];
    const suppressing = mayHaveSuppressions(text);
    if (hits.length === 0 && !suppressing) return this.report(conflicts);

    const outcome = suppressing ? contained('Reading comments', this.failures, () => this.suppress(hits)) : undefined;
    const kept = new Set(outcome?.kept ?? hits);
    const later = this.laterBreaks([...kept]);
    const findings = [...kept].filter((hit) => !later.has(hit)).map((hit) => this.finding(hit));
    findings.push(...(outcome?.complaints ?? []), ...conflicts);
    const ignored = hits
      .filter((hit) => !kept.has(hit))
      .map(({ rule, hit }) => ({ ...this.located(rule, hit.span), subject: hit.subject }));
    return { ...this.report(findings.sort((a, b) => a.span.start - b.span.start)), ignored };
  }

  private get file(): SourceFile {
    return { path: this.path, text: this.text };
  }

  private get index(): LineIndex {
    return (this.lines ??= new LineIndex(this.text));
  }

  private read(languages: readonly LanguageEntry[]): string | undefined {
    try {
      return this.project.text(this.path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { catalog } = this.settings;
      const relevant =
        !(error instanceof OversizedFile) ||
        languages.some(({ id }) => catalog.prefilter(id).patterns.some(error.mentions));
      if (relevant) this.failures.push({ cause: 'refused', reason: error.message });
      return undefined;
    }
  }

  private standing(dependency: Dependency): Standing {
    let standing = this.standings.get(dependency.id);
    if (!standing) {
      const module = moduleVersion(this.options.origin ?? this.project, dependency, this.path);
      standing = {
        catalog: this.settings.catalog,
        module,
        earlier: this.selection.earlier?.(dependency, this.path),
        bumpedTo: this.options.bumped?.get(moduleKey(dependency, module.root)),
      };
      this.standings.set(dependency.id, standing);
      if (module.unreadable) {
        const reason = describeUnreadable(dependency, module.unreadable, directoryOf(this.path));
        this.failures.push({ cause: 'version', reason });
      }
    }
    return standing;
  }

  private verdict(rule: Rule): Verdict {
    if (this.settings.rules.get(rule.id) === 'off') return 'no';
    const answer = verdict(rule, this.selection, this.standing(rule.upgrade.dependency));
    if (answer !== 'old-shape') return answer;
    return showsOldShape(this.project, this.path, rule) ? 'yes' : 'no';
  }

  private hitsOf(language: LanguageEntry): RuleHit[] {
    const prefilter = this.settings.catalog.prefilter(language.id);
    const rules = this.options.prefilter === false ? prefilter.rules : prefilter.candidates(this.text);
    if (rules.length === 0) return [];

    const active = contained('Reading the version', this.failures, () =>
      rules.map((rule) => ({ rule, verdict: this.verdict(rule) })).filter((entry) => entry.verdict !== 'no'),
    );
    if (!active?.length) return [];
    const problems = contained('Parsing', this.failures, () =>
      language.implementation
        .get()
        .problems(this.project, this.path)
        .map((problem) => withoutSecret(this.project, this.path, problem)),
    );
    if (!problems) return [];
    this.failures.push(...problems.map((problem) => ({ ...problem, cause: 'syntax' as const })));

    const { project, file } = this;
    return active.flatMap(({ rule, verdict }) => {
      const { module, bumpedTo } = this.standing(rule.upgrade.dependency);
      const hits = contained(`Rule ${rule.id}`, this.failures, () =>
        runRule(language, { project, file, rule, module, bumpedTo }),
      );
      return (hits ?? []).map((hit) => ({ rule, hit, verdict, line: this.index.position(hit.span.start).line }));
    });
  }

  /** Where the version is unknown, only the oldest upgrade that breaks an object is reported. */
  private laterBreaks(hits: readonly RuleHit[]): Set<RuleHit> {
    const conditional = hits.filter((hit) => hit.verdict === 'earliest');
    const subject = ({ rule, hit }: RuleHit): string => `${rule.upgrade.dependency.id} ${hit.subject}`;
    const stop = ({ rule }: RuleHit): string => this.settings.catalog.stopOf(rule.upgrade).version;
    const earliest = new Map<string, string>();
    for (const hit of conditional) {
      const known = earliest.get(subject(hit));
      if (known === undefined || !atLeast(stop(hit), known)) earliest.set(subject(hit), stop(hit));
    }
    return new Set(conditional.filter((hit) => earliest.get(subject(hit)) !== stop(hit)));
  }

  private suppress(hits: readonly RuleHit[]): { kept: RuleHit[]; complaints: Finding[] } {
    const { suppressions, misspellings } = readSuppressions(this.project, this.file, this.index);
    const { kept, unused } = applySuppressions(hits, suppressions);
    // A comment for a rule that did not run, or did not see the whole file, may well be needed.
    const needless = this.failures.length > 0 ? [] : unused.filter(({ rule }) => this.verdict(rule) !== 'no');
    const complaints = [
      ...misspellings.map(({ span, message }) => this.complaint(INVALID_SUPPRESSION, span, message)),
      ...needless.map(({ span, rule }) =>
        this.complaint(
          UNUSED_SUPPRESSION,
          span,
          `\`${rule.id}\` finds nothing here, so this comment silences nothing.`,
        ),
      ),
    ];
    return { kept, complaints: complaints.filter(({ rule }) => this.settings.rules.get(rule.id) !== 'off') };
  }

  private versionConflicts(): Finding[] {
    if (this.settings.rules.get(VERSION_CONFLICT.id) === 'off') return [];
    return versionConflictsIn(this.project, this.file).map(({ span, message }) => ({
      ...this.complaint(VERSION_CONFLICT, span, message),
      subject: 'version',
    }));
  }

  private complaint(rule: Rule, span: Span, message: string): Finding {
    const module = { root: directoryOf(this.path) };
    return { ...this.located(rule, span), subject: 'comment', message, past: false, module, fixes: [], commands: [] };
  }

  private finding({ rule, hit }: RuleHit): Finding {
    const standing = this.standing(rule.upgrade.dependency);
    return {
      ...this.located(rule, hit.span),
      subject: hit.subject,
      message: fullMessage(rule, hit.message),
      past:
        isPast(rule, standing.module) || (standing.bumpedTo !== undefined && atLeast(standing.bumpedTo, rule.since)),
      module: standing.module,
      commands: hit.commands ?? NOTHING,
      fixedLater: hit.fixedLater,
      ...offerFixes(this.project, rule, hit, standing, this.selection),
    };
  }

  private located(
    rule: Rule,
    { start, end }: Span,
  ): Pick<Finding, 'rule' | 'path' | 'span' | 'range' | 'text' | 'impact'> {
    const configured = this.settings.rules.get(rule.id);
    return {
      rule,
      path: this.path,
      span: { start, end },
      range: this.index.range({ start, end }),
      text: this.text.slice(start, end),
      impact: configured === undefined || configured === 'off' ? rule.impact : configured,
    };
  }

  private report(findings: readonly Finding[]): FileReport {
    const { path } = this;
    if (this.failures.length === 0) return { path, findings, skipped: NOTHING };
    const distinct = new Map(
      this.failures.map((failure) => [`${failure.reason} ${failure.span?.start ?? ''}`, failure]),
    );
    const skipped = [...distinct.values()].map(({ reason, cause, span }) => ({
      path,
      reason,
      cause,
      range: span && this.index.range(span),
    }));
    return { path, findings, skipped };
  }
}
