import * as z from 'zod';
import { safetyField } from '../../engine/catalog/fields';
import type { Triggers } from '../../engine/model/rule';

/** The kinds of rule for scripts, Makefiles, Dockerfiles and CI YAML, as `docs/languages/go.md` describes them. */

const text = z.string().trim().min(1);

const flagRemoved = z.strictObject({
  program: text,
  variables: z.array(text).default([]),
  flag: z.string().regex(/^--?[\w-]+$/, 'Expected a flag with its dashes'),
  /** Values with which the flag did nothing, so that deleting it is safe. */
  harmless: z.array(z.string()).default([]),
});

const goImageMinimum = z.strictObject({
  minimum: z.string().regex(/^\d+\.\d+$/, 'Expected a version such as 1.23'),
  safety: safetyField,
});

export type FlagRemoved = z.output<typeof flagRemoved>;
export type GoImageMinimum = z.output<typeof goImageMinimum>;

export const shellKinds = {
  'flag-removed': {
    schema: flagRemoved,
    triggers: (spec: FlagRemoved): Triggers => [[spec.flag], [spec.program, ...spec.variables]],
  },
  'go-image-minimum': { schema: goImageMinimum, triggers: (): Triggers => [['golang:1.'], ['go.mod']] },
};
