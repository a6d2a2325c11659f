import type { Project } from '../../engine/queries/project';
import { childOf, directoryOf } from '../../engine/text/paths';
import { importsOf, importsOfModule } from '../../languages/go/semantics/imports';
import { isImportable } from '../../languages/go/semantics/packages';
import { buildOf, type RequiredModule } from './build';

/** Which packages of its requirements a root compiles. */

export interface ImportedPackage {
  readonly module: RequiredModule;
  /** Its path within the module. It is empty for the module's top package. */
  readonly path: string;
  /** The requirement that the root's own code imports, and that leads here. */
  readonly through: RequiredModule;
  /** Empty if the module's source is not at hand. */
  readonly files: readonly string[];
}

/**
 * The packages that a root's code and tests import, directly or not, nearest first. The search goes on only through the
 * modules that `directoryOfModule` gives a directory for.
 */
export function importedPackages(
  project: Project,
  root: string,
  directoryOfModule: (module: RequiredModule) => string | undefined,
): ImportedPackage[] {
  const { mainModules, required } = buildOf(project, root);
  const own = mainModules.flatMap(({ path }) => importsOfModule(project, directoryOf(path)));
  const reached = new Map<string, RequiredModule | undefined>(own.map((path) => [path, undefined]));
  const packages: ImportedPackage[] = [];
  for (const [importPath, through] of reached) {
    const module = providerOf(importPath, required);
    if (!module) continue;
    const path = importPath.slice(module.path.length + 1);
    const home = directoryOfModule(module);
    const files = home === undefined ? [] : project.list(path ? childOf(home, path) : home).filter(isImportable);
    packages.push({ module, path, through: through ?? module, files });
    // A module in a directory is the user's own code, so what it imports is imported directly.
    const next = through ?? (module.directory === undefined ? module : undefined);
    for (const imported of files.flatMap((file) => importsOf(project, file))) {
      if (!reached.has(imported)) reached.set(imported, next);
    }
  }
  return packages;
}

/** The module with the longest path that an import path begins with. */
function providerOf(importPath: string, required: ReadonlyMap<string, RequiredModule>): RequiredModule | undefined {
  for (let end = importPath.length; end > 0; end = importPath.lastIndexOf('/', end - 1)) {
    const module = required.get(importPath.slice(0, end));
    if (module) return module;
  }
  return undefined;
}
