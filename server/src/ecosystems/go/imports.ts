import { unlessSkipped } from '../../engine/model/errors';
import { DEFAULT_LIMITS } from '../../engine/model/limits';
import type { Project, Query } from '../../engine/queries/project';
import { childOf, directoryOf, relativePath } from '../../engine/text/paths';
import { isGoFile } from '../../languages/file-types';
import { moduleDirectoryOf } from '../../languages/go/semantics/modules';
import { isImportable, isInUsualBuild } from '../../languages/go/semantics/packages';
import { GoFile } from '../../languages/go/syntax/file';
import { isStandardLibrary } from '../../languages/go/syntax/names';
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
  const own = mainModules.flatMap(({ path }) => project.get(importsOfModule, directoryOf(path)));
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

const importsOfModule: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, module) {
    const files = project.walk(module).filter(
      (path) =>
        isGoFile(path) &&
        moduleDirectoryOf(project, path) === module &&
        // These are the names that `go build ./...` passes over.
        !/(^|\/)([_.]|testdata\/)/.test(relativePath(module, path)),
    );
    return [...new Set(files.flatMap((path) => importsOf(project, path)))].sort();
  },
};

const BEFORE_DECLARATIONS = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|`[^`]*`|\b(func|type|var|const)\b/g;

/** A file's imports, less the standard library. A file that a usual build leaves out has none. */
export function importsOf(project: Project, path: string): readonly string[] {
  return project.get(importsOfFile, path);
}

const importsOfFile: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, path) {
    // Imports come first, and generated files have megabytes after them.
    const file = unlessSkipped(() => new GoFile(path, headerOf(project.text(path) ?? ''), DEFAULT_LIMITS));
    if (!file || !isInUsualBuild(file)) return [];
    // A slice of a text keeps all of it in memory, and a clone does not.
    return structuredClone(file.imports.map((each) => each.path).filter((each) => !isStandardLibrary(each)));
  },
};

function headerOf(text: string): string {
  for (const { 1: keyword, index } of text.matchAll(BEFORE_DECLARATIONS)) if (keyword) return text.slice(0, index);
  return text;
}
