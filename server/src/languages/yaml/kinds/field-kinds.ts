import type { Check } from '../../../engine/check/kind';
import { linked } from '../links/fields';
import { FIELD_CHECKS } from './field-checks';

/** The kinds of rule about fields, with each fix joined to those of the patches and replacements that go with it. */
export const FIELD_KINDS: Readonly<Record<string, Check<never>>> = Object.fromEntries(
  Object.entries(FIELD_CHECKS).map(([kind, check]) => [kind, linked(check)]),
);
