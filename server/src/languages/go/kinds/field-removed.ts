import type { Check } from '../../../engine/check/kind';
import { fieldUses } from '../field-uses';
import { fileOf, hitAt } from '../hits';
import type { FieldRemoved } from '../schema';
import { expandAll } from '../symbols';

export const fieldRemoved: Check<FieldRemoved> = (context, spec) =>
  fieldUses(fileOf(context), expandAll(spec.types, context.rule.upgrade.dependency), spec.fields).map((name) =>
    hitAt(name),
  );
