import type { z } from 'zod';
import type { Dependency, Triggers } from '../engine/rule';

/** The data side of a kind of rule. It is needed only to compile packs, so checks import nothing but its types. */
export interface KindSchema {
  /** A strict object of the fields that a rule of this kind has besides the common ones. */
  readonly fields: z.ZodObject;
  triggers(spec: never, dependency: Dependency): Triggers;
  /** Faults that only a parser can see, so it may throw `Loading`. Fixtures find those of built-in packs. */
  faults?(spec: never): SpecFault[];
}

export interface SpecFault {
  readonly path: readonly PropertyKey[];
  readonly reason: string;
}

export function kindSchema<Fields extends z.ZodObject>(
  fields: Fields,
  triggers: (spec: z.output<Fields>, dependency: Dependency) => Triggers,
  faults?: (spec: z.output<Fields>) => SpecFault[],
): KindSchema {
  return { fields, triggers, faults };
}
