import { INVALID_SUPPRESSION, isOwnRule, UNUSED_SUPPRESSION, VERSION_CONFLICT } from '../catalog/own-rules';
import type { Settings } from '../catalog/settings';
import type { FileReport, Finding } from '../model/finding';
import { fullMessage, type Impact, type Rule } from '../model/rule';
import { atLeast } from '../model/version';
import type { Unchecked } from '../model/unchecked';
import { directoryOf, nameOf } from '../text/paths';
import { LineIndex } from '../text/positions';
import type { Span } from '../text/spans';
import { hitsAtCalls } from './call-hits';
import { FileHits, withoutLowerMinimums, type RuleHit } from './file-hits';
import { FileRoots, type CheckOptions } from './file-roots';
import type { HostedProject } from './host';
import { offerFixes } from './offer';
import { rootKey } from './roots';
import { catchRuleError } from './run-rule';
import { isPast, type Selection } from './selection';
import { applySuppressions, mayHaveSuppressions, suppressionsIn } from './suppression';
import { uncheckedIn } from './unchecked';
import { versionConflictsIn } from './version-conflicts';

const NOTHING: readonly never[] = [];

/** One check of one file: find the hits, apply its comments, offer the fixes and list what is unchecked. */
export class FileCheck {
  private readonly settings: Settings;
  private readonly roots: FileRoots;
  private readonly hits: FileHits;
  private lines: LineIndex | undefined;

  constructor(
    private readonly project: HostedProject,
    private readonly path: string,
    selection: Selection,
    options: CheckOptions,
  ) {
    this.roots = new FileRoots(project, path, selection, options);
    this.settings = this.roots.settings;
    if (this.settings.mistake) throw this.settings.mistake;
    this.hits = new FileHits(this.roots);
  }

  run(): FileReport {
    const { path, roots } = this;
    const { file, failures } = this.hits;
    if (!file) return { path, findings: NOTHING, skipped: this.skipped(), unchecked: NOTHING };

    const own = this.hits.find();
    const atCalls = catchRuleError('Following its calls', failures, () => hitsAtCalls(roots));
    const hits = [...own, ...(atCalls?.hits ?? [])];
    const conflicts = catchRuleError('Reading the version', failures, () => this.versionConflicts());
    const unchecked = catchRuleError('Listing what is unchecked', failures, () =>
      uncheckedIn(roots, file, atCalls?.gaps ?? []),
    );
    const outcome = mayHaveSuppressions(file.text)
      ? catchRuleError('Reading comments', failures, () => this.suppress(hits))
      : undefined;

    const kept = new Set(outcome?.kept ?? hits);
    const reported = withoutLowerMinimums(hits).filter((hit) => kept.has(hit));
    const findings = this.hits.withoutLaterBreaks(reported).map((hit) => this.finding(hit));
    findings.push(...(outcome?.ownFindings ?? []), ...(conflicts ?? []));
    findings.sort((a, b) => a.span.start - b.span.start);
    const ignored = hits
      .filter((hit) => !kept.has(hit))
      .map(({ rule, hit }) => ({ ...this.located(rule, hit.span), subject: hit.subject }));
    const isListedAsSkipped = ({ kind, subject }: Unchecked): boolean =>
      kind === 'unreadable' && subject === nameOf(path) && failures.some(({ cause }) => cause !== 'version');
    const rest = unchecked?.length ? unchecked.filter((entry) => !isListedAsSkipped(entry)) : NOTHING;
    return { path, findings, skipped: this.skipped(), unchecked: rest, ignored };
  }

  private get text(): string {
    return this.hits.file?.text ?? '';
  }

  private get index(): LineIndex {
    return (this.lines ??= new LineIndex(this.text));
  }

  private suppress(hits: readonly RuleHit[]): { kept: RuleHit[]; ownFindings: Finding[] } {
    const { catalog, rules } = this.settings;
    const { suppressions, misspellings } = suppressionsIn(this.project, this.path, this.text);
    const { kept, unused } = applySuppressions(hits, suppressions, ({ rule, hit }) => ({
      id: rule.id,
      line: this.index.position(hit.span.start).line,
    }));
    // A comment for a rule that did not run, or did not see the whole file, may well be needed.
    const hasRun = (rule: Rule | undefined): boolean =>
      rule !== undefined && this.hits.failures.length === 0 && this.hits.audienceOf(rule) !== undefined;
    const ownFindings = [
      ...misspellings.map(({ span, message }) => this.ownFinding(INVALID_SUPPRESSION, span, message)),
      ...unused
        .filter(({ id }) => hasRun(catalog.rule(id)))
        .map(({ span, id }) =>
          this.ownFinding(UNUSED_SUPPRESSION, span, `\`${id}\` finds nothing here, so this comment silences nothing.`),
        ),
    ];
    return { kept, ownFindings: ownFindings.filter(({ rule }) => rules.get(rule.id) !== 'off') };
  }

  private versionConflicts(): Finding[] {
    if (this.settings.rules.get(VERSION_CONFLICT.id) === 'off') return [];
    return versionConflictsIn(this.project, { path: this.path, text: this.text }).map(({ span, message }) => ({
      ...this.ownFinding(VERSION_CONFLICT, span, message),
      subject: 'version',
    }));
  }

  private ownFinding(rule: Rule, span: Span, message: string): Finding {
    const place = { ...this.located(rule, span), subject: 'comment', module: directoryOf(this.path), roots: [] };
    return { ...place, message, past: false, fixes: [], commands: [] };
  }

  private finding({ rule, dependency, hit, roots }: RuleHit): Finding {
    const { bumped } = this.roots.options;
    const isCrossed = (root: string): boolean =>
      atLeast(bumped?.get(rootKey(dependency, root)) ?? '0.0.0-0', rule.since);
    // Spreading these into the finding would take longer than all the rest of this method.
    const { path, span, range, text, impact } = this.located(rule, hit.span, hit.isSilent ? 'silent' : rule.impact);
    return {
      rule,
      path,
      span,
      range,
      text,
      impact,
      subject: hit.subject,
      message: fullMessage(rule, hit.message),
      past: !isOwnRule(rule) && roots.some((root) => isPast(rule, root) || isCrossed(root.root)),
      module: this.project.ecosystemOf(dependency).moduleOf(this.project, this.path),
      roots,
      commands: hit.commands ?? NOTHING,
      fixedLater: hit.fixedLater,
      ...offerFixes(this.roots, rule, hit),
    };
  }

  private located(
    rule: Rule,
    { start, end }: Span,
    impact: Impact = rule.impact,
  ): Pick<Finding, 'rule' | 'path' | 'span' | 'range' | 'text' | 'impact'> {
    const configured = this.settings.rules.get(rule.id);
    return {
      rule,
      path: this.path,
      span: { start, end },
      range: this.index.range({ start, end }),
      text: this.text.slice(start, end),
      impact: configured === undefined || configured === 'off' ? impact : configured,
    };
  }

  private skipped(): FileReport['skipped'] {
    const { failures } = this.hits;
    if (failures.length === 0) return NOTHING;
    const distinct = new Map(failures.map((failure) => [`${failure.reason} ${failure.span?.start ?? ''}`, failure]));
    return [...distinct.values()].map(({ reason, cause, span }) => ({
      path: this.path,
      reason,
      cause,
      range: span && this.index.range(span),
    }));
  }
}
