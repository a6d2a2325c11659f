import type { Range } from '../text/positions';
import type { Span } from '../text/spans';
import type { Command, Fix } from './fix';
import type { ModuleVersion } from './module-version';
import type { Impact, Rule } from './rule';

/**
 * When a fix may be applied. `safe` and `review` ones are valid today, and the `-after-bump` ones once the pin is
 * raised. One that needs `input` has a blank to fill in, so only an editor offers it.
 */
export type Applicability = 'safe' | 'safe-after-bump' | 'review' | 'review-after-bump' | 'input';

/** A fix as it stands for one module. `applicability` decides what is done with it, and the rest describes it. */
export interface OfferedFix extends Fix {
  readonly applicability: Applicability;
  readonly needsBump: boolean;
}

/** What a rule found, and where. */
export type FindingPlace = Pick<Finding, 'rule' | 'path' | 'span' | 'range' | 'subject'>;

export interface Finding {
  readonly rule: Rule;
  readonly path: string;
  readonly span: Span;
  readonly range: Range;
  /** The underlined text. */
  readonly text: string;
  readonly subject: string;
  readonly message: string;
  /** The rule's, unless `breakwater.yaml` changes it. */
  readonly impact: Impact;
  /** The module is past the break, so this is broken now. */
  readonly past: boolean;
  readonly module: ModuleVersion;
  /** Safe ones first. */
  readonly fixes: readonly OfferedFix[];
  readonly noFix?: string;
  /** A later upgrade's fix for the same key resolves this one too. */
  readonly fixedLater?: boolean;
  readonly commands: readonly Command[];
}

/** A reason why a file, or a part of it, was not checked. */
export interface Skip {
  readonly path: string;
  readonly reason: string;
  readonly range?: Range;
  /**
   * `syntax` is to be expected while a file is being typed. `unreadable` includes being past a limit.
   * `version` means that the file is in order, but its
   * module's pin cannot be read. `rule` means that a rule threw.
   */
  readonly cause: 'syntax' | 'unreadable' | 'version' | 'rule';
}

export interface FileReport {
  readonly path: string;
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skip[];
  /** What suppression comments have silenced. */
  readonly ignored?: readonly FindingPlace[];
}

/** The first of a finding's fixes that has one of these applicabilities. */
export function firstFix({ fixes }: Finding, ...wanted: readonly Applicability[]): OfferedFix | undefined {
  return fixes.find(({ applicability }) => wanted.includes(applicability));
}
