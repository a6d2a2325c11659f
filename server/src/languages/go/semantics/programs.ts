import type { GoFile, Node } from '../syntax/file';
import { constraintsOf, declarationsIn, directoryOfPackage } from './packages';
import { defineIndex, searchAround } from './search';

const isBuilt = (file: GoFile): boolean => !file.isTest && !constraintsOf(file).includes('ignore');

/** The directories that import each directory. */
const importers = defineIndex((file) =>
  (isBuilt(file) ? file.imports : [])
    .flatMap(({ path }) => directoryOfPackage(file, path) ?? [])
    .map((imported) => [imported, file.directory] as const),
);

/** The `main` function of each program of the module that a file is compiled into. */
export function programsWith(file: GoFile): Node[] {
  const directories = new Set(isBuilt(file) ? [file.directory] : []);
  if (file.packageName !== 'main') {
    const index = importers(file, searchAround(file, 'module', 'import'));
    for (const directory of directories) for (const importer of index.get(directory)) directories.add(importer);
  }
  return [...directories]
    .flatMap((directory) => declarationsIn(file, directory, 'main').items)
    .filter((main) => main.name === 'main' && main.file.packageName === 'main' && isBuilt(main.file))
    .flatMap(({ nodes }) => nodes[0] ?? []);
}
