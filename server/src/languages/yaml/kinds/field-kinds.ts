import type { Check } from '../../../engine/rule';
import { defaultChanged, required } from './absent';
import { inlined, moved, removed, renamed, restrictedKeys, wrapped } from './keys';
import { listed } from './listed';
import { secret } from './secret';
import { restricted, retyped } from './values';

/** The kinds of rule that look at an object's fields, as opposed to its API version. */
export const FIELD_KINDS: Readonly<Record<string, Check<never>>> = {
  removed,
  renamed,
  inlined,
  moved,
  wrapped,
  required,
  'default-changed': defaultChanged,
  restricted,
  'restricted-keys': restrictedKeys,
  retyped,
  listed,
  secret,
};
