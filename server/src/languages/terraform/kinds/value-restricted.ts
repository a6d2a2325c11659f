import { distance } from 'fastest-levenshtein';
import { validityOf } from '../../../engine/catalog/fields';
import type { Check } from '../../../engine/check/kind';
import type { Fix, Risk } from '../../../engine/model/fix';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { replaceText, setValue } from '../edits/builders';
import { operand } from '../edits/items';
import { argumentsAt, isOverridden, type Scope } from '../module/scopes';
import { certainly, isSame, outcomesOf } from '../module/values';
import type { Spec } from '../schema';
import { codeOf, expressionOf } from '../syntax/expression';
import type { Attribute, Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { overrideDoubt, readDoubt, withRisk } from './doubts';
import { assignment, deletion } from './hits';

type Restricted = Spec<'value-restricted'>;

const MOST_CHOICES = 5;

export const valueRestricted: Check<Restricted> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    if (isOverridden(scope, attribute.name)) continue;
    const expression = expressionOf(scope.declaration.document, attribute);
    const outcomes = outcomesOf(scope, attribute);
    const badStart =
      expression.kind === 'template' && spec.prefix !== undefined && expression.prefix.startsWith(spec.prefix);
    const value = badStart ? expression.prefix : outcomes.values.find((candidate) => isRejected(candidate, spec));
    const certain = badStart || certainly(outcomes) !== undefined;
    if (value === undefined || certain === spec.possible) continue;
    const fixes = certain ? corrections(scope, attribute, value, spec) : guard(scope, attribute, value, spec);
    yield { span: attribute.key, subject: scope.declaration.address, fixes };
  }
};

function isRejected(value: Scalar, { allowed, forbidden, pattern, prefix }: Restricted): boolean {
  if (value === null) return false;
  if (allowed && !allowed.some((candidate) => isSame(candidate, value))) return true;
  if (forbidden?.some((candidate) => isSame(candidate, value))) return true;
  if (prefix !== undefined && String(value).startsWith(prefix)) return true;
  return pattern !== undefined && !matchesPattern(pattern, String(value));
}

function graded(scope: Scope, fix: Fix, spec: Restricted, doubt?: Risk): Fix {
  return withRisk({ ...fix, ...validityOf(spec) }, spec, doubt, readDoubt(scope.declaration, spec.path));
}

function corrections(scope: Scope, attribute: Attribute, value: Scalar, spec: Restricted): Fix[] {
  const { document } = scope.declaration;
  const { prefix, strip } = spec;
  const fixes: Fix[] = !spec.delete
    ? []
    : [
        graded(
          scope,
          deletion(scope, attribute, attribute.name, spec.delete.safety),
          spec,
          overrideDoubt(scope, attribute.name),
        ),
      ];
  if (prefix !== undefined && strip && document.text.startsWith(`"${prefix}`, attribute.value.start)) {
    const start = attribute.value.start + 1;
    const edits = replaceText(document, { start, end: start + prefix.length }, '');
    fixes.push(graded(scope, { title: `Remove the leading \`${prefix}\``, safety: strip.safety, edits }, spec));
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
function guard(scope: Scope, attribute: Attribute, value: Scalar, spec: Restricted): Fix[] {
  const { document } = scope.declaration;
  const code = codeOf(document, attribute);
  if (!spec.delete || code === undefined) return [];
  const written = writeScalar(value);
  const edits = setValue(document, attribute, { code: `${operand(code)} == ${written} ? null : ${operand(code)}` });
  return [graded(scope, { title: `Pass \`null\` instead of \`${written}\``, safety: spec.delete.safety, edits }, spec)];
}
