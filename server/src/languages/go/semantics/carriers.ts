import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { goFile, type GoFile } from '../syntax/file';
import { splitSymbol } from '../syntax/names';
import { importers } from './imports';
import { moduleRoots } from './modules';
import { possibleReferences } from './references';
import { holdsWord, pathsFound } from './search';

/**
 * The names through which code gets a value of a type without naming that type: the fields, variables and functions
 * that are declared with it, and the types that embed it or stand for it. Code that has none of them need not be parsed.
 */

interface Carrier {
  readonly name: string;
  /** Whatever is declared with this type is a carrier in its turn. */
  readonly isType: boolean;
}

export function carriersOf({ project, directory }: GoFile, types: readonly string[]): readonly string[] {
  const module = project.get(moduleRoots, directory);
  return module === undefined ? [] : project.get(carriersInModule, { module, types });
}

const carriersInModule: Query<readonly string[], { readonly module: string; readonly types: readonly string[] }> = {
  keep: 'facts',
  compute(project, { module, types }) {
    const packages = [...new Set(types.map((type) => splitSymbol(type).package))];
    const carriers = project
      .get(importers, { module, packages })
      .flatMap((path) => project.get(ofImported, { path, types }));
    const followed = new Set<string>();
    for (const { name, isType } of carriers) {
      if (!isType || followed.has(name)) continue;
      followed.add(name);
      const paths = project.get(pathsFound, { directory: module, includesSubdirectories: true, words: [name] });
      carriers.push(...paths.flatMap((path) => project.get(ofLocal, { path, name })));
    }
    return [...new Set(carriers.map(({ name }) => name))].sort();
  },
};

const ofImported: Query<readonly Carrier[], { readonly path: string; readonly types: readonly string[] }> = {
  keep: 'facts',
  compute: (project, { path, types }) =>
    project.get(holdsWord, { path, words: types.map((type) => splitSymbol(type).name) })
      ? carriersIn(project, path, (file) => possibleReferences(file, types))
      : [],
};

const ofLocal: Query<readonly Carrier[], { readonly path: string; readonly name: string }> = {
  keep: 'facts',
  compute: (project, { path, name }) =>
    carriersIn(project, path, (file) =>
      // The methods of a builder return their receiver, which code must have got by another name.
      file.offsetsOf(name).filter((offset) => file.declarationAt(offset)?.receiver !== name),
    ),
};

function carriersIn(project: Project, path: string, mentionsIn: (file: GoFile) => readonly number[]): Carrier[] {
  const found = unlessSkipped(() => {
    const file = goFile(project, path);
    return mentionsIn(file).flatMap((offset) => declaredWith(file, offset));
  });
  // A slice of a text keeps all of it in memory, and a clone does not.
  return structuredClone(found ?? []);
}

/** What is declared with the type that is named at an offset. */
function declaredWith(file: GoFile, offset: number): Carrier[] {
  const declaration = file.declarationAt(offset);
  if (declaration?.name !== undefined) {
    const result = declaration.signature?.child('result');
    return result && result.start <= offset && offset < result.end ? [{ name: declaration.name, isType: false }] : [];
  }
  const mention = file.nodeAt(offset);
  const holder = mention?.closest('field_declaration', 'method_elem', 'var_spec', 'type_spec', 'type_alias');
  if (!mention || !holder) return [];
  const names = holder.all('name').map(({ text }) => ({ name: text, isType: holder.type.startsWith('type_') }));
  if (names.length > 0) return names;
  // An embedded field is named after its type, and its members are the struct's own too.
  const outer = holder.closest('type_spec')?.all('name') ?? [];
  return [{ name: mention.text, isType: false }, ...outer.map(({ text }) => ({ name: text, isType: true }))];
}
