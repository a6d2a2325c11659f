import { z } from 'zod';
import { kindSchema, type KindSchema } from '../kind-schema';

/** The kinds of rule for scripts, Makefiles, Dockerfiles and CI YAML, as `docs/languages/go.md` describes them. */

const text = z.string().trim().min(1);

const flagRemoved = z.strictObject({
  program: text,
  variables: z.array(text).default([]),
  flag: z.string().regex(/^--?[\w-]+$/, 'Expected a flag with its dashes'),
  /** Values with which the flag did nothing, so that deleting it is safe. */
  harmless: z.array(z.string()).default([]),
});

const goImageMinimum = z.strictObject({ minimum: z.string().regex(/^\d+\.\d+$/, 'Expected a version such as 1.23') });

export type FlagRemoved = z.output<typeof flagRemoved>;
export type GoImageMinimum = z.output<typeof goImageMinimum>;

export const shellKinds: Readonly<Record<string, KindSchema>> = {
  'flag-removed': kindSchema(flagRemoved, (spec) => [[spec.flag], [spec.program, ...spec.variables]]),
  'go-image-minimum': kindSchema(goImageMinimum, () => [['golang:1.'], ['go.mod']]),
};
