import { unlessSkipped } from '../../../../engine/model/errors';
import type { Query } from '../../../../engine/queries/project';
import { directoryOf } from '../../../../engine/text/paths';
import { assignmentTo, ownerOf } from '../../field-uses';
import { goFile, type GoFile } from '../../file';
import { holderOf, mayHoldSameStruct, type Holder } from '../../holders';
import { embeddedTypes } from '../../members';
import { moduleRoots } from '../../mod-file';
import type { Node } from '../../node';
import { pathsHolding } from '../../packages';
import { isOneOf, typeOf } from '../../types';

export interface FieldUse {
  readonly name: Node;
  /** The literal's body, or the operand before the name. */
  readonly owner: Node;
  readonly holder: Holder;
}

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
    const [use] = this.described([name]);
    if (!use) return [];
    const direct = this.usesReaching(use, fields);
    // Every shared struct may be the one that a function receives, which ties them all together.
    const group = this.usesReaching(direct.find(({ holder }) => holder.received) ?? use, fields);
    return group
      .filter(({ owner }) => isOfType(owner, this.types))
      .sort(({ name: a }, { name: b }) => (a.file.path === b.file.path ? a.start - b.start : compare(a, b)));
  }

  /** The uses of these fields whose struct may be the one of `use`. */
  usesReaching({ name, holder }: FieldUse, fields: readonly string[]): FieldUse[] {
    const home = name.file.declarationAt(name.start);
    return fields
      .flatMap((field) =>
        holder.shared
          ? this.sharedUsesOf(field)
          : this.described(possibleUsesIn(name.file, this.types, field, (_, declaration) => declaration === home)),
      )
      .filter((other) => mayHoldSameStruct(holder, other.holder));
  }

  private sharedUsesOf(field: string): readonly FieldUse[] {
    let uses = this.sharedUses.get(field);
    if (!uses) {
      const { project, directory, path } = this.file;
      const root = project?.get(moduleRoots, directory) ?? directory;
      const paths = project?.get(filesUsingField, [root, field, ...this.types].join('\0')) ?? [];
      const others = paths.filter((each) => each !== path).flatMap((each) => (project ? goFile(project, each) : []));
      const names = [this.file, ...others].flatMap((file) => possibleUsesIn(file, this.types, field));
      uses = this.described(names).filter(({ holder }) => holder.shared);
      this.sharedUses.set(field, uses);
    }
    return uses;
  }

  private described(names: readonly Node[]): FieldUse[] {
    return names.flatMap((name) => {
      const owner = ownerOf(name);
      return owner ? [{ name, owner, holder: holderOf(owner, this.modules) }] : [];
    });
  }
}

function compare(a: Node, b: Node): number {
  return a.file.path < b.file.path ? -1 : 1;
}

function isOfType(owner: Node, types: readonly string[]): boolean {
  const type = typeOf(owner);
  return type !== undefined && [type, ...embeddedTypes(type)].some((each) => isOneOf(each, types));
}

/** The uses of a field on these types, and the assignments to it on a value whose type cannot be read. */
function possibleUsesIn(
  file: GoFile,
  types: readonly string[],
  field: string,
  worth?: Parameters<GoFile['identifiers']>[1],
): Node[] {
  return file.identifiers(field, worth).filter((name) => {
    const owner = ownerOf(name);
    return owner && (isOfType(owner, types) || (assignmentTo(name.parent) && !typeOf(owner)));
  });
}

const usesField: Query<boolean> = {
  keep: 'facts',
  compute(project, key) {
    const [path = '', field = '', ...types] = key.split('\0');
    return unlessSkipped(() => possibleUsesIn(goFile(project, path), types, field).length > 0) ?? false;
  },
};

const filesUsingField: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, key) {
    const [root = '', field = '', ...types] = key.split('\0');
    return pathsHolding(project, root, [field]).filter(
      (path) =>
        (project.get(moduleRoots, directoryOf(path)) ?? root) === root &&
        project.get(usesField, [path, field, ...types].join('\0')),
    );
  },
};
