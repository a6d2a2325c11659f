import type { Span } from '../../../../engine/text/spans';
import { isFieldOf } from '../../semantics/field-uses';
import { typeOf } from '../../semantics/inference';
import { moduleRoots } from '../../semantics/modules';
import { defineIndex, searchAround } from '../../semantics/search';
import { assignmentTo, ownerOf } from '../../syntax/assignments';
import type { GoFile, Node } from '../../syntax/file';
import { holderOf, mayHoldSameStruct, type Holder } from './holders';

export interface FieldUse {
  readonly name: Node;
  /** The literal's body, or the operand before the name. */
  readonly owner: Node;
  readonly holder: Holder;
}

interface WantedField {
  readonly field: string;
  readonly types: readonly string[];
  /** The library's modules. */
  readonly modules: readonly string[];
}

const usesByModule = defineIndex((file, wanted: WantedField) =>
  usesIn(file, wanted).flatMap((use) => (use.holder.isShared ? [[moduleOf(file), use] as const] : [])),
);

/** Finds the other places in a module where the same struct may have one of its fields set or read. */
export class RelatedUses {
  private readonly sharedUses = new Map<string, readonly FieldUse[]>();

  constructor(
    private readonly file: GoFile,
    private readonly types: readonly string[],
    private readonly modules: readonly string[],
  ) {}

  /** The uses of these fields that must change together with one, in an order that does not depend on which asks. */
  groupOf(name: Node, fields: readonly string[]): FieldUse[] {
    const use = describeUse(name, this.modules);
    if (!use) return [];
    // Every shared struct may be the one that a function receives, which ties them all together.
    const received = this.usesReaching(use, fields).find(({ holder }) => holder.isReceived);
    return this.usesReaching(received ?? use, fields)
      .filter((other) => isFieldOf(other.name, this.types))
      .sort(({ name: a }, { name: b }) =>
        a.file.path === b.file.path ? a.start - b.start : a.file.path < b.file.path ? -1 : 1,
      );
  }

  /** The uses of these fields whose struct may be the one of `use`. */
  usesReaching({ name, holder }: FieldUse, fields: readonly string[]): FieldUse[] {
    return fields
      .map((field) => ({ field, types: this.types, modules: this.modules }))
      .flatMap((wanted) => (holder.isShared ? this.sharedUsesOf(wanted) : usesIn(name.file, wanted, name.topLevel)))
      .filter((other) => mayHoldSameStruct(holder, other.holder));
  }

  private sharedUsesOf(wanted: WantedField): readonly FieldUse[] {
    const { file } = this;
    const search = searchAround(file, 'module', wanted.field);
    const uses = this.sharedUses.get(wanted.field) ?? usesByModule(file, search, wanted).get(moduleOf(file));
    this.sharedUses.set(wanted.field, uses);
    return uses;
  }
}

/** Files outside any module count as one. */
function moduleOf({ project, directory }: GoFile): string {
  return project.get(moduleRoots, directory) ?? '';
}

function describeUse(name: Node, modules: readonly string[]): FieldUse | undefined {
  const owner = ownerOf(name);
  return owner && { name, owner, holder: holderOf(owner, modules) };
}

/** Where a struct embeds the types of several libraries, any of them may supply the field. */
function mayBeFieldOf(name: Node, types: readonly string[]): boolean {
  return (
    isFieldOf(name, types) ||
    (typeOf(ownerOf(name))
      ?.member(name.text)
      .unread.some((each) => each.isOneOf(types)) ??
      false)
  );
}

/** The uses of a field on these types, and the assignments to it on a value whose type cannot be read. */
function usesIn(file: GoFile, { field, types, modules }: WantedField, within?: Span): FieldUse[] {
  return file
    .identifiers(field, within)
    .filter((name) => mayBeFieldOf(name, types) || (assignmentTo(name.parent) && !typeOf(ownerOf(name))))
    .flatMap((name) => describeUse(name, modules) ?? []);
}
