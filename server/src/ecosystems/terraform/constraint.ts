import { atLeast, compareVersions, isVersion, laterVersion, startOfSeries } from '../../engine/model/version';

/** Provider version constraints, such as `>= 3.53, != 4.49.0, < 5.0`. */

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

type Constraint = readonly Term[];

const TERM = /^(\s*(=|!=|>=|<=|>|<|~>)?\s*v?)((\d{1,9}(?:\.\d{1,9}){0,2})(?:-[0-9A-Za-z.-]+)?)(\s*)$/;

/** Undefined if Terraform would not accept it. */
export function parseConstraint(text: string): Constraint | undefined {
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
    const upper = upperBound(term);
    if (operator === '!=') return atLeast(version, `${series}.0`) ? term.written : [];
    if (operator === '<' || operator === '<=') {
      if (atLeast(upper ?? goal, goal)) return term.written;
      if (operator === '<=') return write(goal);
      // Before 1.0, each minor release may break.
      const next = major === 0 ? [0, minor + 1, 0] : [major + 1, 0, 0];
      return write(next.slice(0, Math.max(numbers.length, major === 0 ? 2 : 1)).join('.'));
    }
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
