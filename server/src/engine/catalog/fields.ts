import * as z from 'zod';
import type { Fix } from '../model/fix';
import { isVersion } from '../model/version';
import { isPattern } from '../text/pack-pattern';

/** The keys that kinds of rule share, so that each idea has one word and one default in every language. */

export const textField = z.string().trim().min(1);
export const versionField = z.string().refine(isVersion, 'Expected a version such as 5.0.0');
export const patternField = z.string().refine(isPattern, 'Expected a regular expression');

export function oneOrMore(item: z.ZodType<string>): z.ZodType<string[]> {
  return z.union([item.transform((one) => [one]), z.array(item).min(1)]);
}

const SAFETY = 'Whether the fix keeps behaviour.';
export const safetyField = z.enum(['safe', 'review']).default('review').describe(SAFETY);
/** For a fix that deletes, which a rule can also rule out with `none`. */
export const deletionSafetyField = z.enum(['safe', 'review', 'none']).default('review').describe(SAFETY);

export const riskField = textField
  .optional()
  .describe('What a fix that needs review may change, in words that follow "but" in its title.');

export const ANY_RELEASE = 'any';

/** From when a fix's output is accepted. The pack compiler fills in the rule's own release as the default. */
export const validityFields = {
  validFrom: z
    .union([z.literal(ANY_RELEASE), versionField])
    .optional()
    .describe("The first release that accepts the fix's output, or `any`. It defaults to the release that breaks."),
  onlyWithBump: z
    .boolean()
    .optional()
    .describe('Holds the fix back until the pin is raised, even if no version is known.'),
};

export type Validity = Pick<Fix, 'validFrom' | 'onlyWithBump'>;

/** A rule's `validityFields`, as the fields of a fix. */
export function validityOf({ validFrom, onlyWithBump }: Validity): Validity {
  return { validFrom: validFrom === ANY_RELEASE ? undefined : validFrom, onlyWithBump };
}
