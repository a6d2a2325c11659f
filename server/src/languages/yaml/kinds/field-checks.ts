import { defaultChanged, required } from './absent';
import type { FieldCheck } from './hits';
import { inlined, moved, removed, renamed, restrictedKeys, wrapped } from './keys';
import { listed } from './listed';
import { secret } from './secret';
import { restricted, retyped } from './values';

/** The kinds of rule that look at an object's fields, as opposed to its API version. Each sees one file. */
export const FIELD_CHECKS: Readonly<Record<string, FieldCheck<never>>> = {
  removed,
  renamed,
  inlined,
  moved,
  wrapped,
  required,
  'default-changed': defaultChanged,
  'value-restricted': restricted,
  'keys-restricted': restrictedKeys,
  'type-changed': retyped,
  'map-became-list': listed,
  'value-became-secret': secret,
};
