import * as z from 'zod';
import { defineRule, type Check, type RuleDefinition } from '../engine/check/kind';

/** Temporary: wraps a rule whose triggers and options are still in its pack entry. */
export function unconvertedRule<Options>(check: Check<Options>): RuleDefinition {
  return defineRule({
    schema: z.strictObject({ triggers: z.array(z.array(z.string())), options: z.unknown().default({}) }),
    triggers: ({ triggers }) => triggers,
    check: (context, { options }) => check(context, options as Options),
  });
}
