import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';

/** What the rules on ASO's Go module share. */

export const API = 'github.com/Azure/azure-service-operator/v2/api/';

/** By the path of a package below `api`, such as `network/v1api20220701`, some of its names. */
export const namesByPackage = z.record(z.string(), z.array(z.string()).min(1));
export type NamesByPackage = z.output<typeof namesByPackage>;

export function packageTriggers(packages: NamesByPackage): string[][] {
  return [go.importTriggers(Object.keys(packages).map((path) => API + path))];
}

/** ASO's own source and its forks require no release of it, and bring their own packages. */
export function importsARelease({ root }: go.Context): boolean {
  return (root.version ?? root.source) !== undefined;
}

/** The references to those of a package's exported names that pass a test. */
export function referencesInto(file: go.File, path: string, isWanted: (name: string) => boolean): go.Node[] {
  const names = [...new Set(file.text.match(/\b[A-Z]\w*/g))].filter(isWanted);
  return go.referencesTo(
    file,
    names.map((name) => `${path}.${name}`),
  );
}

/** Where a file sets or reads the listed fields. A field is written as `Type.Field`. */
export function listedFieldUses(file: go.File, packages: NamesByPackage): go.Node[] {
  return Object.entries(packages).flatMap(([path, names]) =>
    names.flatMap((name) => {
      const [type, field] = name.split('.');
      return field !== undefined && file.mentions(field) ? go.fieldUses(file, [`${API}${path}.${type}`], [field]) : [];
    }),
  );
}
