import type { GoFile } from './file';
import type { Node } from './node';

/** `var _ Interface = value`, alone or in a group. */
export interface Assertion {
  /** The reference to the interface. */
  readonly asserted: Node;
  readonly value: Node;
  /** What to delete to be rid of it. */
  readonly whole: Node;
}

/** Whether the name at an offset may be the interface of an assertion, going by the text alone. */
export function followsBlank(file: GoFile, offset: number): boolean {
  return /\b_\s+(\w+\.)?$/.test(file.text.slice(Math.max(0, offset - 80), offset));
}

export function assertionAt(reference: Node): Assertion | undefined {
  const spec = reference.as('type', 'var_spec');
  const [value, ...more] = spec?.list('value') ?? [];
  if (!spec?.parent || spec.child('name')?.text !== '_' || !value || more.length > 0) return undefined;
  const grouped = spec.parent.end !== spec.end;
  return { asserted: reference, value, whole: grouped ? spec : spec.parent };
}
