import * as z from 'zod';
import { patternField } from '../../../engine/catalog/fields';
import type { Safety } from '../../../engine/model/fix';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import type { Expression, Scalar } from '../syntax/tree';
import { lastName, parentsOf, type Scope } from './scope';
import { certainValue, isNeverNull, isSame, possibleValues } from './values';

export const scalarField = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const condition = z.strictObject({
  path: z
    .string()
    .regex(/^\/?[\w-]+(\.[\w-]+)*$/, 'Expected names joined by dots, after a / to start at the top')
    .describe("Beside the rule's own path, or from the top after a `/`. Alone, it holds if that is set."),
  is: scalarField.optional().describe('The value is this.'),
  startsWith: z.string().min(1).optional().describe('The value starts with this.'),
  matches: patternField.optional().describe('The value matches this regular expression.'),
  written: z.literal(true).optional().describe('It also holds if the value cannot be known.'),
  possible: z.literal(true).optional().describe('It also holds if that is one of the values that the files show.'),
  varies: z.literal(true).optional().describe('The value is not a constant, or is a dynamic block.'),
});
const list = z.array(condition).optional();

export const conditionFields = {
  when: list.describe('Conditions that must each hold, as far as the files show.'),
  unless: list.describe('Conditions that must each be known not to hold.'),
  except: list.describe('Conditions that must not be shown to hold. If one might, the fix needs review.'),
  reviewIf: list.describe('If one of these conditions might hold, the fix needs review.'),
};

type Condition = z.output<typeof condition>;
export type Conditions = z.output<z.ZodObject<typeof conditionFields>>;

/** `likely` is what the files suggest but cannot prove: a variable's default, say, which `-var` can replace. */
type Truth = 'yes' | 'likely' | 'maybe' | 'no';

const STRONGEST_FIRST: readonly Truth[] = ['yes', 'likely', 'maybe'];

export interface ConditionsMet {
  /** A condition that cannot be proved either way, so that the rule may not apply after all. */
  readonly unproved?: Condition;
  /** The most that a fix can claim, by `reviewIf`. */
  readonly safety: Safety;
}

/** Undefined if the rule does not apply in the scope. */
export function checkConditions(
  scope: Scope,
  { when, unless, except, reviewIf }: Conditions,
): ConditionsMet | undefined {
  const first = (conditions: readonly Condition[] | undefined, ...truths: Truth[]): Condition | undefined =>
    conditions?.find((candidate) => truths.includes(truthOf(scope, candidate)));
  if (first(when, 'maybe', 'no') ?? first(unless, ...STRONGEST_FIRST) ?? first(except, 'yes', 'likely')) {
    return undefined;
  }
  return {
    unproved: first(except, 'maybe') ?? first(when, 'likely'),
    safety: first(reviewIf, ...STRONGEST_FIRST) ? 'review' : 'safe',
  };
}

export function relativeName({ path }: Condition): string {
  return path.replace(/^\//, '');
}

export function truthOf(scope: Scope, tested: Condition): Truth {
  const path = relativeName(tested);
  const holders = (tested.path.startsWith('/') ? scope.top : scope).descend(parentsOf(path));
  if (holders.length === 0) return scope.top.isOverridden(parentsOf(path)[0] ?? '') ? 'maybe' : 'no';
  const truths = holders.map((holder) => truthIn(holder, lastName(path), tested));
  return STRONGEST_FIRST.find((truth) => truths.includes(truth)) ?? 'no';
}

function truthIn(scope: Scope, name: string, tested: Condition): Truth {
  if (scope.lacks(name)) return 'no';
  const blocks = scope.children(name);
  if (blocks.length > 0 && tested.varies) return blocks.some(({ isDynamic }) => isDynamic) ? 'yes' : 'no';
  if (blocks.length > 0) return blocks.every(({ isDynamic }) => isDynamic) ? 'maybe' : 'yes';
  const value = scope.effectiveAttribute(name)?.value;
  if (!value) return 'maybe';
  if (tested.varies) return certainValue(scope, value) === undefined ? 'yes' : 'no';
  return truthOfValue(scope, value, tested);
}

function truthOfValue(scope: Scope, expression: Expression, tested: Condition): Truth {
  const { is, startsWith, matches, written, possible } = tested;
  const anyValue = is === undefined && startsWith === undefined && matches === undefined;
  if (expression.kind === 'template' && startsWith !== undefined) {
    if (expression.prefix.startsWith(startsWith)) return 'yes';
    return startsWith.startsWith(expression.prefix) ? 'maybe' : 'no';
  }
  if (anyValue && isNeverNull(scope, expression)) return 'yes';

  const holds = (value: Scalar): boolean => holdsFor(value, tested);
  const { values, orUnknown } = possibleValues(scope, expression);
  if (values.length > 0 && values.every(holds)) {
    if (!orUnknown) return 'yes';
    if (anyValue) return 'likely';
  }
  if ((written && values.length === 0) || (possible && values.some(holds))) return 'likely';
  return orUnknown || values.some(holds) ? 'maybe' : 'no';
}

function holdsFor(value: Scalar, { is, startsWith, matches }: Condition): boolean {
  if (startsWith !== undefined) return String(value).startsWith(startsWith);
  if (matches !== undefined) return value !== null && matchesPattern(matches, String(value));
  return is === undefined ? value !== null : isSame(value, is);
}
