import type { Catalog } from '../../../engine/catalog/catalog';
import { groupBy } from '../../../engine/model/group-by';
import type { GoFile } from '../syntax/file';
import { withModulePath } from '../syntax/names';

/** The types of libraries' fields and results, as far as the `members` of the packs' dependencies give them. */

interface MemberTable {
  /** From a member, such as `lib.Options.Cache`, to its type. */
  readonly types: ReadonlyMap<string, string>;
  /** From a type to the types and functions that have a member of it. */
  readonly holders: ReadonlyMap<string, readonly string[]>;
}

const tables = new WeakMap<Catalog, MemberTable>();

function tableFor({ project, path }: GoFile): MemberTable {
  const { catalog } = project.settings(path);
  let table = tables.get(catalog);
  if (!table) {
    const pairs = catalog.dependencies.flatMap(({ sources, members = {} }) =>
      Object.entries(members).flatMap(([type, places]) =>
        sources.flatMap((module) =>
          places.map((place) => [withModulePath(place, module), withModulePath(type, module)] as const),
        ),
      ),
    );
    const types = new Map(pairs);
    const byType = [...groupBy(types, ([, type]) => type)];
    const holders = new Map(byType.map(([type, members]) => [type, members.map(([place]) => holderOf(place))]));
    tables.set(catalog, (table = { types, holders }));
  }
  return table;
}

/** Follows selections, calls and indexes from a symbol. What is not known stays as it is, as in `cache.Options.Mapper`. */
export function followMembers(from: GoFile, symbol: string, via: string): string {
  const { types } = tableFor(from);
  return via.split(/(?=[.([])/).reduce((known, step) => types.get(known + step) ?? known + step, symbol);
}

/** Whether `followMembers` came to a type, and not to a member that it does not know. */
export function isTypeOfMember(from: GoFile, symbol: string): boolean {
  return tableFor(from).holders.has(symbol);
}

/** These types, and the types and functions whose members lead to one of them. */
export function withHolders(from: GoFile, types: readonly string[]): string[] {
  const { holders } = tableFor(from);
  const found = new Set(types);
  for (const wanted of found) for (const holder of holders.get(wanted) ?? []) found.add(holder);
  return [...found];
}

/** From `example.com/lib.List.Items[]` to `example.com/lib.List`: up to the first exported name after the path. */
function holderOf(place: string): string {
  return /^.*?\.[A-Z]\w*(?!.*\/)/.exec(place)?.[0] ?? place;
}
