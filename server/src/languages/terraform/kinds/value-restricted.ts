import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { patternField, safetyField, validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix, Risk } from '../../../engine/model/fix';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { replaceText, setValue } from '../edits/builders';
import { asOperand } from '../edits/items';
import { checkConditions, conditionFields, scalarField } from '../semantics/conditions';
import { argumentsAt, type Scope } from '../semantics/scope';
import { certainValue, isSame, possibleValues } from '../semantics/values';
import { codeOf } from '../syntax/embedded';
import { writeScalar } from '../syntax/strings';
import type { Attribute, Scalar } from '../syntax/tree';
import { fixFields, scalarsField, targetSchema, triggersOfPath } from './shared/fields';
import { assignment, deletion } from './shared/hits';
import { overrideRisk, readRisk, withRuleRisk } from './shared/risks';

const fixSwitch = z.strictObject({ safety: safetyField }).optional();
const schema = targetSchema({
  ...fixFields,
  when: conditionFields.when,
  allowed: z.array(scalarField).min(1).optional().describe('The only values that are accepted.'),
  forbidden: z.array(scalarField).min(1).optional().describe('Values that are rejected.'),
  pattern: patternField.optional().describe('A regular expression that a value must match.'),
  prefix: z.string().min(1).optional().describe('A start that is rejected.'),
  strip: fixSwitch.describe('Offers to remove the `prefix`.'),
  delete: fixSwitch.describe('Offers to delete the argument, where the rejected value meant "not set".'),
  choices: scalarsField.describe('The values that an editor offers. By default, the nearest allowed ones.'),
  possible: z
    .boolean()
    .default(false)
    .describe('Reports the values that may be rejected, and not those that are sure to be.'),
});
type Spec = z.output<typeof schema>;

const MOST_CHOICES = 5;

export const valueRestricted = defineKind({
  name: 'value-restricted',
  description: 'Finds a value that is now rejected. The fix deletes it, shortens it or offers others.',
  schema,
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    for (const { scope, attribute } of argumentsAt(context, spec)) {
      const { name, key, value } = attribute;
      if (scope.isOverridden(name)) continue;
      const startsBadly =
        value.kind === 'template' && spec.prefix !== undefined && value.prefix.startsWith(spec.prefix);
      const rejected = startsBadly
        ? value.prefix
        : possibleValues(scope, value).values.find((it) => isRejected(it, spec));
      const isCertain = startsBadly || certainValue(scope, value) !== undefined;
      if (rejected === undefined || isCertain === spec.possible || !checkConditions(scope, spec)) continue;
      yield scope.hit(key, { fixes: (isCertain ? corrections : nullInstead)(scope, attribute, rejected, spec) });
    }
  },
});

function isRejected(value: Scalar, { allowed, forbidden, pattern, prefix }: Spec): boolean {
  if (value === null) return false;
  if (allowed && !allowed.some((candidate) => isSame(candidate, value))) return true;
  if (forbidden?.some((candidate) => isSame(candidate, value))) return true;
  if (prefix !== undefined && String(value).startsWith(prefix)) return true;
  return pattern !== undefined && !matchesPattern(pattern, String(value));
}

function withValueRisks(scope: Scope, fix: Fix, spec: Spec, risk?: Risk): Fix {
  return withRuleRisk({ ...fix, ...validityOf(spec) }, spec, risk, readRisk(scope, spec.path));
}

function corrections(scope: Scope, attribute: Attribute, value: Scalar, spec: Spec): Fix[] {
  const { document } = scope;
  const { prefix, strip } = spec;
  const fixes: Fix[] = [];
  if (spec.delete) {
    const removal = deletion(scope, attribute, spec.delete.safety);
    fixes.push(withValueRisks(scope, removal, spec, overrideRisk(scope, attribute.name)));
  }
  if (prefix !== undefined && strip && document.text.startsWith(`"${prefix}`, attribute.value.start)) {
    const start = attribute.value.start + 1;
    const edits = replaceText(document, { start, end: start + prefix.length }, '');
    fixes.push(withValueRisks(scope, { title: `Remove the leading \`${prefix}\``, safety: strip.safety, edits }, spec));
  }
  const apart = (choice: Scalar): number => distance(String(choice).toLowerCase(), String(value).toLowerCase());
  const choices = spec.choices.length > 0 ? spec.choices : (spec.allowed ?? []).toSorted((a, b) => apart(a) - apart(b));
  for (const literal of choices.slice(0, MOST_CHOICES)) {
    const edits = setValue(document, attribute, { literal });
    fixes.push({ title: `Set ${assignment(attribute.name, literal)}`, safety: 'review', needsInput: true, edits });
  }
  return fixes;
}

/** Where the rejected value used to mean "not set", null now says that. */
function nullInstead(scope: Scope, attribute: Attribute, value: Scalar, spec: Spec): Fix[] {
  const code = codeOf(scope.document, attribute.value);
  if (!spec.delete || code === undefined) return [];
  const written = writeScalar(value);
  const edits = setValue(scope.document, attribute, {
    code: `${asOperand(code)} == ${written} ? null : ${asOperand(code)}`,
  });
  const title = `Pass \`null\` instead of \`${written}\``;
  return [withValueRisks(scope, { title, safety: spec.delete.safety, edits }, spec)];
}
