import {
  argumentsAt,
  asOperand,
  certainValue,
  codeOf,
  defineRule,
  isSame,
  possibleValues,
  setValue,
  withRisks,
  type Expression,
  type Fix,
  type Scope,
} from '../../../server/src/languages/terraform/api';
import { DATA, isAlwaysWriteOnly, pairingRisk, SECRET_VERSION, VERSION } from './write-only-secret';

const KEEP = {
  title: 'Keep the secret version: pass `""` instead of 0',
  safety: 'safe',
  validFrom: '8.0.0',
  // Once 8.0 has created a secret version with `"0"`, it is the empty string that would replace it.
  restoresDefault: true,
} satisfies Partial<Fix>;

export default defineRule({
  triggers: () => [SECRET_VERSION.resource, [VERSION]],
  *check(context) {
    for (const { scope, attribute } of argumentsAt(context, { ...SECRET_VERSION, path: VERSION })) {
      // Other rules report a version without the data, and data without a version.
      const certain = certainValue(scope, attribute.value);
      if (scope.isOverridden(VERSION) || scope.lacks(DATA) || certain === null) continue;
      const { values } = possibleValues(scope, attribute.value);
      const mayBeZero = values.some((value) => isSame(value, 0));
      if (!mayBeZero && !(values.includes(null) && isAlwaysWriteOnly(scope))) continue;

      const isCertain = certain !== undefined;
      const doubt = mayBeZero
        ? ' The value here may be 0.'
        : ' The value here may be null, which was 0 and is now rejected.';
      const value = isCertain ? { literal: '' } : emptyForZero(scope, attribute.value);
      const edits = value && setValue(scope.document, attribute, value);
      yield scope.hit(attribute.key, {
        message: context.rule.message + (isCertain ? '' : doubt),
        fixes: edits && [withRisks<Fix>({ ...KEEP, edits }, pairingRisk(scope))],
      });
    }
  },
});

/** On 7.x a null version is 0 too. It has to stay null only where the data may be null. */
function emptyForZero(scope: Scope, version: Expression): { code: string } | undefined {
  const code = codeOf(scope.document, version);
  if (code === undefined) return undefined;
  const operand = asOperand(code);
  const text = isAlwaysWriteOnly(scope) ? `coalesce(${operand}, "0")` : `tostring(${operand})`;
  return { code: `${text} == "0" ? "" : ${operand}` };
}
