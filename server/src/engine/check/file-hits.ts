import { SearchOnlyFileError, SkippedFileError } from '../model/errors';
import { groupBy } from '../model/group-by';
import type { RootVersion } from '../model/root-version';
import type { Dependency, Rule } from '../model/rule';
import { atLeast } from '../model/version';
import { directoryOf } from '../text/paths';
import type { SourceFile } from '../text/spans';
import { rootsIn, type FileRoots } from './file-roots';
import type { Hit } from './kind';
import type { Language } from './language';
import { showsOldShape } from './old-shapes';
import { catchRuleError, rootFilter, runRule, type Failure } from './run-rule';
import { withoutSecret } from './secrets';
import { isPast, lowestAfterRun } from './selection';
import { describeUnreadable } from './version-conflicts';

export interface RuleHit {
  readonly rule: Rule;
  readonly dependency: Dependency;
  readonly hit: Hit;
  /** The roots that it concerns. */
  readonly roots: readonly RootVersion[];
  /** Those that it concerns only if no older upgrade breaks the same resource or object. */
  readonly rootsIfOldest?: readonly RootVersion[];
}

type Audience = Pick<RuleHit, 'roots' | 'rootsIfOldest'>;

interface ActiveRule {
  readonly rule: Rule;
  readonly audience: Audience;
  readonly concerns: ((root: RootVersion) => boolean) | undefined;
}

/** The rules of the packs on one file: prefilter, select and run. */
export class FileHits {
  readonly failures: Failure[] = [];
  /** Undefined if the file is missing or cannot be read. */
  readonly file: SourceFile | undefined;
  private readonly languages: readonly Language[];

  constructor(private readonly roots: FileRoots) {
    this.languages = roots.project.languagesOf(roots.path);
    const text = this.languages.length === 0 ? undefined : this.read();
    this.file = text === undefined ? undefined : { path: roots.path, text };
  }

  find(): RuleHit[] {
    const { file } = this;
    return file ? this.languages.flatMap((language) => this.hitsOf(language, file)) : [];
  }

  /** The roots for which a rule is reported. Undefined if there are none. */
  audienceOf(rule: Rule, concerns: (root: RootVersion) => boolean = () => true): Audience | undefined {
    const { project, path, settings } = this.roots;
    if (settings.rules.get(rule.id) === 'off') return undefined;
    const reporting = this.roots.reporting(rule);
    const ifOldShape = reporting.get('if-old-shape');
    const shown = ifOldShape && showsOldShape(project, path, rule) ? ifOldShape : [];
    const roots = rootsIn([...shown, ...(reporting.get('yes') ?? [])]).filter(concerns);
    const rootsIfOldest = rootsIn(reporting.get('if-oldest-break') ?? []).filter(concerns);
    return roots.length + rootsIfOldest.length > 0 ? { roots, rootsIfOldest } : undefined;
  }

  /** Where the version is unknown, only the oldest upgrade that breaks an object is reported. */
  withoutLaterBreaks(hits: readonly RuleHit[]): RuleHit[] {
    const { catalog } = this.roots.settings;
    const subject = ({ dependency, hit }: RuleHit): string => `${dependency.id} ${hit.subject}`;
    const stop = ({ rule }: RuleHit): string => catalog.stopOf(rule.upgrade).version;
    const earliest = new Map<string, string>();
    for (const hit of hits.filter(({ rootsIfOldest }) => rootsIfOldest?.length)) {
      const known = earliest.get(subject(hit));
      if (known === undefined || !atLeast(stop(hit), known)) earliest.set(subject(hit), stop(hit));
    }
    return hits.flatMap(({ rootsIfOldest = [], ...hit }) => {
      const isOldest = rootsIfOldest.length > 0 && earliest.get(subject(hit)) === stop(hit);
      const roots = isOldest ? [...rootsIfOldest, ...hit.roots] : hit.roots;
      return roots.length > 0 ? [{ ...hit, roots }] : [];
    });
  }

  private read(): string | undefined {
    const { project, path } = this.roots;
    const { catalog } = this.roots.settings;
    try {
      return project.text(path);
    } catch (error) {
      if (!(error instanceof SkippedFileError)) throw error;
      const relevant =
        !(error instanceof SearchOnlyFileError) ||
        this.languages.some(({ id }) => catalog.prefilter(id).patterns.some(error.mentions));
      if (relevant) this.failures.push({ cause: 'unreadable', reason: error.message });
      return undefined;
    }
  }

  private hitsOf(language: Language, file: SourceFile): RuleHit[] {
    const { project, path, options, settings } = this.roots;
    const prefilter = settings.catalog.prefilter(language.id);
    const rules = options.prefilter === false ? prefilter.rules : prefilter.candidates(file.text);
    if (rules.length === 0) return [];

    const active = catchRuleError('Reading the version', this.failures, () => this.activeRules(language, rules));
    if (!active?.length) return [];
    const problems = catchRuleError('Parsing', this.failures, () =>
      language.problems(project, path).map((problem) => withoutSecret(project, path, problem)),
    );
    if (!problems) return [];
    this.failures.push(...problems.map((problem) => ({ ...problem, cause: 'syntax' as const })));

    return active.flatMap(({ rule, audience, concerns }) => {
      const { dependency } = rule.upgrade;
      const contexts = this.roots.all(dependency);
      const [{ root } = { root: { root: directoryOf(path) } }] = contexts;
      const ifSilent = (): Audience | undefined => this.audienceOf({ ...rule, impact: 'silent' }, concerns);
      const wantsSilentHits = (): boolean => ifSilent() !== undefined;
      const hits = catchRuleError(`Rule ${rule.id}`, this.failures, () =>
        runRule(project, language, { file, rule, root, bumpedTo: lowestAfterRun(contexts), wantsSilentHits }),
      );
      // A hit that concerns no root is dropped later, once it has shown that a comment which ignores it is in use.
      const silent = (hits?.some(({ isSilent }) => isSilent) ? ifSilent() : undefined) ?? { roots: [] };
      return (hits ?? []).map((hit) => ({ rule, dependency, hit, ...(hit.isSilent ? silent : audience) }));
    });
  }

  private activeRules(language: Language, rules: readonly Rule[]): ActiveRule[] {
    const { project, path, settings } = this.roots;
    const enabled = rules
      .filter(({ id }) => settings.rules.get(id) !== 'off')
      .map((rule) => ({ rule, concerns: rootFilter(project, language, rule, path) }))
      .filter(
        ({ rule, concerns }) => !concerns || rootsIn(this.roots.concerned(rule.upgrade.dependency)).some(concerns),
      );
    for (const dependency of new Set(enabled.map(({ rule }) => rule.upgrade.dependency))) {
      for (const { unreadable } of rootsIn(this.roots.concerned(dependency))) {
        if (!unreadable) continue;
        this.failures.push({ cause: 'version', reason: describeUnreadable(dependency, unreadable, directoryOf(path)) });
      }
    }
    return enabled.flatMap(({ rule, concerns }) => {
      const audience = this.audienceOf(rule, concerns);
      return audience ? [{ rule, audience, concerns }] : [];
    });
  }
}

/**
 * A version that is too low for several upgrades is reported for the last of them. What is broken today and what an
 * upgrade will break stay two findings, since only one of their fixes is needed now.
 */
export function withoutLowerMinimums(hits: readonly RuleHit[]): RuleHit[] {
  const place = ({ dependency, rule, hit, roots }: RuleHit): string =>
    [dependency.id, rule.name, hit.span.start, roots.some((root) => isPast(rule, root))].join(' ');
  const minimums = hits.filter(({ hit }) => hit.isMinimum);
  // Hits come in the order of their upgrades.
  const lower = new Set([...groupBy(minimums, place).values()].flatMap((alike) => alike.slice(0, -1)));
  return hits.filter((hit) => !lower.has(hit));
}
