import { INVALID_SUPPRESSION, UNUSED_SUPPRESSION, VERSION_CONFLICT } from '../catalog/own-rules';
import type { Settings } from '../catalog/settings';
import { SearchOnlyFileError, SkippedFileError } from '../model/errors';
import type { FileReport, Finding } from '../model/finding';
import { fullMessage, type Dependency, type Rule } from '../model/rule';
import { atLeast } from '../model/version';
import { directoryOf } from '../text/paths';
import { LineIndex } from '../text/positions';
import type { SourceFile, Span } from '../text/spans';
import type { HostedProject } from './host';
import type { Hit } from './kind';
import type { Language } from './language';
import { moduleKey, moduleVersion } from './modules';
import { offerFixes } from './offer';
import { showsOldShape } from './old-shapes';
import { catchRuleError, runRule, type Failure } from './run-rule';
import { withoutSecret } from './secrets';
import { isPast, ModuleSelection, type Reported, type Selection, type VersionContext } from './selection';
import { applySuppressions, mayHaveSuppressions, readSuppressions } from './suppression';
import { describeUnreadable, versionConflictsIn } from './version-conflicts';

export interface CheckOptions {
  /** The files before a run of fixes. Versions are read there, so that a raised pin hides nothing. */
  readonly origin?: HostedProject;
  /** By `moduleKey`, the version that the run has raised a module to. */
  readonly bumped?: ReadonlyMap<string, string>;
  /** False runs every rule on every file, which shows whether triggers are sound. */
  readonly prefilter?: boolean;
}

interface RuleHit {
  readonly rule: Rule;
  readonly hit: Hit;
  readonly reported: Reported;
  readonly line: number;
}

interface CheckedModule extends VersionContext {
  readonly selected: ModuleSelection;
}

const NOTHING: readonly never[] = [];

/** One check of one file: prefilter, select, run, suppress, and offer the fixes. */
export class FileCheck {
  private readonly settings: Settings;
  private readonly failures: Failure[] = [];
  private readonly modules = new Map<string, CheckedModule>();
  private text = '';
  private lines: LineIndex | undefined;

  constructor(
    private readonly project: HostedProject,
    private readonly path: string,
    private readonly selection: Selection,
    private readonly options: CheckOptions,
  ) {
    this.settings = project.settings(path);
  }

  run(): FileReport {
    const languages = this.project.languagesOf(this.path);
    const text = languages.length === 0 ? undefined : this.read(languages);
    if (text === undefined) return this.report(NOTHING);
    this.text = text;

    const hits = languages.flatMap((language) => this.hitsOf(language));
    const conflicts = catchRuleError('Reading the version', this.failures, () => this.versionConflicts()) ?? [];
    const suppressing = mayHaveSuppressions(text);
    if (hits.length === 0 && !suppressing) return this.report(conflicts);

    const outcome = suppressing
      ? catchRuleError('Reading comments', this.failures, () => this.suppress(hits))
      : undefined;
    const kept = new Set(outcome?.kept ?? hits);
    const later = this.laterBreaks([...kept]);
    const findings = [...kept].filter((hit) => !later.has(hit)).map((hit) => this.finding(hit));
    findings.push(...(outcome?.ownFindings ?? []), ...conflicts);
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

  private read(languages: readonly Language[]): string | undefined {
    try {
      return this.project.text(this.path);
    } catch (error) {
      if (!(error instanceof SkippedFileError)) throw error;
      const { catalog } = this.settings;
      const relevant =
        !(error instanceof SearchOnlyFileError) ||
        languages.some(({ id }) => catalog.prefilter(id).patterns.some(error.mentions));
      if (relevant) this.failures.push({ cause: 'unreadable', reason: error.message });
      return undefined;
    }
  }

  private moduleOf(dependency: Dependency): CheckedModule {
    const known = this.modules.get(dependency.id);
    if (known) return known;
    const module = moduleVersion(this.options.origin ?? this.project, dependency, this.path);
    const context = {
      module,
      earlier: this.selection.earlier?.(dependency, this.path),
      bumpedTo: this.options.bumped?.get(moduleKey(dependency, module.root)),
    };
    if (module.unreadable) {
      const reason = describeUnreadable(dependency, module.unreadable, directoryOf(this.path));
      this.failures.push({ cause: 'version', reason });
    }
    const checked = {
      ...context,
      selected: new ModuleSelection(this.selection, context, this.settings.catalog, dependency),
    };
    this.modules.set(dependency.id, checked);
    return checked;
  }

  private reports(rule: Rule): Reported {
    if (this.settings.rules.get(rule.id) === 'off') return 'no';
    const reported = this.moduleOf(rule.upgrade.dependency).selected.reports(rule);
    if (reported !== 'if-old-shape') return reported;
    return showsOldShape(this.project, this.path, rule) ? 'yes' : 'no';
  }

  private hitsOf(language: Language): RuleHit[] {
    const prefilter = this.settings.catalog.prefilter(language.id);
    const rules = this.options.prefilter === false ? prefilter.rules : prefilter.candidates(this.text);
    if (rules.length === 0) return [];

    const active = catchRuleError('Reading the version', this.failures, () =>
      rules.map((rule) => ({ rule, reported: this.reports(rule) })).filter((entry) => entry.reported !== 'no'),
    );
    if (!active?.length) return [];
    const problems = catchRuleError('Parsing', this.failures, () =>
      language.problems(this.project, this.path).map((problem) => withoutSecret(this.project, this.path, problem)),
    );
    if (!problems) return [];
    this.failures.push(...problems.map((problem) => ({ ...problem, cause: 'syntax' as const })));

    const { project, file } = this;
    return active.flatMap(({ rule, reported }) => {
      const { module, bumpedTo } = this.moduleOf(rule.upgrade.dependency);
      const hits = catchRuleError(`Rule ${rule.id}`, this.failures, () =>
        runRule(project, language, { file, rule, module, bumpedTo }),
      );
      return (hits ?? []).map((hit) => ({ rule, hit, reported, line: this.index.position(hit.span.start).line }));
    });
  }

  /** Where the version is unknown, only the oldest upgrade that breaks an object is reported. */
  private laterBreaks(hits: readonly RuleHit[]): Set<RuleHit> {
    const conditional = hits.filter((hit) => hit.reported === 'if-oldest-break');
    const subject = ({ rule, hit }: RuleHit): string => `${rule.upgrade.dependency.id} ${hit.subject}`;
    const stop = ({ rule }: RuleHit): string => this.settings.catalog.stopOf(rule.upgrade).version;
    const earliest = new Map<string, string>();
    for (const hit of conditional) {
      const known = earliest.get(subject(hit));
      if (known === undefined || !atLeast(stop(hit), known)) earliest.set(subject(hit), stop(hit));
    }
    return new Set(conditional.filter((hit) => earliest.get(subject(hit)) !== stop(hit)));
  }

  private suppress(hits: readonly RuleHit[]): { kept: RuleHit[]; ownFindings: Finding[] } {
    const { catalog, limits } = this.settings;
    const comments = this.project.editedLanguage(this.path).comments(this.path, this.text, limits);
    const { suppressions, misspellings } = readSuppressions(this.text, comments, this.index, catalog);
    const { kept, unused } = applySuppressions(hits, suppressions);
    // A comment for a rule that did not run, or did not see the whole file, may well be needed.
    const needless = this.failures.length > 0 ? [] : unused.filter(({ rule }) => this.reports(rule) !== 'no');
    const ownFindings = [
      ...misspellings.map(({ span, message }) => this.ownFinding(INVALID_SUPPRESSION, span, message)),
      ...needless.map(({ span, rule }) =>
        this.ownFinding(
          UNUSED_SUPPRESSION,
          span,
          `\`${rule.id}\` finds nothing here, so this comment silences nothing.`,
        ),
      ),
    ];
    return { kept, ownFindings: ownFindings.filter(({ rule }) => this.settings.rules.get(rule.id) !== 'off') };
  }

  private versionConflicts(): Finding[] {
    if (this.settings.rules.get(VERSION_CONFLICT.id) === 'off') return [];
    return versionConflictsIn(this.project, this.file).map(({ span, message }) => ({
      ...this.ownFinding(VERSION_CONFLICT, span, message),
      subject: 'version',
    }));
  }

  private ownFinding(rule: Rule, span: Span, message: string): Finding {
    const module = { root: directoryOf(this.path) };
    return { ...this.located(rule, span), subject: 'comment', message, past: false, module, fixes: [], commands: [] };
  }

  private finding({ rule, hit }: RuleHit): Finding {
    const context = this.moduleOf(rule.upgrade.dependency);
    return {
      ...this.located(rule, hit.span),
      subject: hit.subject,
      message: fullMessage(rule, hit.message),
      past: isPast(rule, context.module) || (context.bumpedTo !== undefined && atLeast(context.bumpedTo, rule.since)),
      module: context.module,
      commands: hit.commands ?? NOTHING,
      fixedLater: hit.fixedLater,
      ...offerFixes(this.project, rule, hit, context, this.settings.catalog, this.selection),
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
