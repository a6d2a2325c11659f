import { LRUCache } from 'lru-cache';
import { atLeast, compareVersions, isVersion, laterVersion, startOfSeries } from '../../../engine/model/version';

/** Version constraints of providers and modules, such as `>= 3.53, != 4.49.0, < 5.0`. */

interface Term {
  readonly operator: '' | '=' | '!=' | '>' | '>=' | '<' | '<=' | '~>';
  /** The text before the version, and after it. */
  readonly lead: string;
  readonly trail: string;
  /** As many numbers as were written. */
  readonly numbers: readonly number[];
  /** In full: `4.84` is `4.84.0`. */
  readonly version: string;
  readonly written: string;
}

export type Constraint = readonly Term[];

const TERM = /^(\s*(=|!=|>=|<=|>|<|~>)?\s*v?)((\d{1,9}(?:\.\d{1,9}){0,2})(?:-[0-9A-Za-z.-]+)?)(\s*)$/;

/** Each root reads the constraints of all its modules, and most of those are alike. */
const parsed = new LRUCache<string, { terms: Constraint | undefined }>({
  max: 1000,
  memoMethod: (text) => ({ terms: parseTerms(text) }),
});

/** Undefined if Terraform would not accept it. */
export function parseConstraint(text: string): Constraint | undefined {
  return parsed.memo(text).terms;
}

function parseTerms(text: string): Constraint | undefined {
  if (text.trim() === '') return [];
  const terms = text.split(',').map((written): Term | undefined => {
    const [, lead = '', operator = '', version, numbers = '', trail = ''] = TERM.exec(written) ?? [];
    if (version === undefined || !isVersion(version)) return undefined;
    const parts = { lead, trail, written, numbers: numbers.split('.').map(Number) };
    return { ...parts, operator: operator as Term['operator'], version: startOfSeries(version) };
  });
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

function lowerBound({ operator, version, numbers: [major = 0, minor = 0, patch = 0] }: Term): string | undefined {
  if (operator === '>') return `${major}.${minor}.${patch + 1}`;
  return operator === '<' || operator === '<=' || operator === '!=' ? undefined : version;
}

function upperBound({ operator, version, numbers }: Term): string | undefined {
  const [major = 0, minor = 0, patch = 0] = numbers;
  if (operator === '~>') return numbers.length === 3 ? `${major}.${minor}.x` : `${major}.x`;
  if (operator !== '<') return operator === '' || operator === '=' || operator === '<=' ? version : undefined;
  if (patch > 0) return `${major}.${minor}.${patch - 1}`;
  if (minor > 0) return `${major}.${minor - 1}.x`;
  return major > 0 ? `${major - 1}.x` : '0.0.0';
}

export function earliestVersion(versions: readonly (string | undefined)[]): string | undefined {
  return versions.filter((version) => version !== undefined).sort(compareVersions)[0];
}

export function oldestAllowed(constraint: Constraint): string {
  return constraint.reduce((minimum, term) => laterVersion(minimum, lowerBound(term) ?? minimum), '0.0.0');
}

/** Such as `4.x`. Undefined without an upper bound. */
export function newestAllowed(constraint: Constraint): string | undefined {
  return earliestVersion(constraint.map(upperBound));
}

export function allows(constraint: Constraint, version: string): boolean {
  const excluded = constraint.some((term) => term.operator === '!=' && compareVersions(term.version, version) === 0);
  return (
    !excluded && atLeast(version, oldestAllowed(constraint)) && atLeast(newestAllowed(constraint) ?? version, version)
  );
}

/** Whether it keeps a root from reaching a release. One that asks for a later release does not. */
export function holdsBack(constraint: Constraint, goal: string): boolean {
  return !allows(constraint, goal) && atLeast(goal, oldestAllowed(constraint));
}

/** The terms of one constraint that another lacks, however they are spelled: a lock file writes `>= 5.0` as `>= 5.0.0`. */
export function termsLess(constraint: Constraint, other: Constraint): Constraint {
  const meaning = (term: Term): string => [term.version, lowerBound(term), upperBound(term)].join(' ');
  const excluded = new Set(other.map(meaning));
  return constraint.filter((term) => !excluded.has(meaning(term)));
}

/** The constraint with room for `target`, and still for all that it allows now. */
export function widen(constraint: Constraint, target: string): string {
  const goal = startOfSeries(target);
  const terms = constraint.flatMap((term) => {
    const { operator, written, lead, trail } = term;
    if (!holdsBack([term], goal)) return written;
    if (operator === '!=') return [];
    if (operator === '<' || operator === '<=') return liftedBound(term, goal);
    const [indent = ''] = /^\s*/.exec(lead) ?? [];
    const lowest = `${indent}>= ${written.slice(lead.length).trim()}`;
    return `${lowest}, ${operator === '~>' ? `< ${nextBreaking(goal, 2)}` : `<= ${goal}`}${trail}`;
  });
  return terms.join(',').trim() || '>= 0';
}

function liftedBound({ operator, lead, trail, numbers }: Term, goal: string): string {
  return lead + (operator === '<=' ? goal : nextBreaking(goal, numbers.length)) + trail;
}

/** The first release after a version that may break, written with at least some count of numbers. */
function nextBreaking(version: string, count: number): string {
  const [major = 0, minor = 0] = version.split('.', 2).map(Number);
  // Before 1.0, each minor release may break.
  return (major === 0 ? [0, minor + 1, 0].slice(0, Math.max(count, 2)) : [major + 1, 0, 0].slice(0, count)).join('.');
}

/** The constraint in its own style, moved up to `target`. One that starts there or later stays. */
export function raise(constraint: Constraint, target: string): string {
  const goal = startOfSeries(target);
  const [major = 0, minor = 0, patch = 0] = goal.split(/[.-]/, 3).map(Number);
  const series = `${major}.${minor}`;
  const text = constraint.map(({ written }) => written).join(',');
  if (constraint.length === 0 || atLeast(oldestAllowed(constraint), goal)) return text;

  const rewritten = constraint.flatMap((term) => {
    const { operator, numbers, version, lead, trail } = term;
    const write = (value: string, before = lead): string => before + value + trail;
    if (operator === '!=') return atLeast(version, `${series}.0`) ? term.written : [];
    if (operator === '<' || operator === '<=') return holdsBack([term], goal) ? liftedBound(term, goal) : term.written;
    if (operator === '' || operator === '=') return write(goal);
    if (atLeast(version, `${series}.0`)) return term.written;
    // Before 1.0 the last release of a step may be a patch, and then the patch is what matters.
    const minimum = numbers.length === 3 ? `${series}.${major === 0 ? patch : 0}` : series;
    return write(minimum, operator === '>' ? lead.replace('>', '>=') : lead);
  });

  // Without a lower bound, the old version would still be allowed after fixes that need the new one.
  if (constraint.every((term) => lowerBound(term) === undefined)) {
    const gap = /[<=] /.test(text) ? ' ' : '';
    const rest = rewritten.map((written, index) => (index === 0 ? ` ${written.trimStart()}` : written));
    return [`>=${gap}${series}`, ...rest].join(',');
  }
  return (/^\s*/.exec(text)?.[0] ?? '') + rewritten.join(',').trimStart();
}
