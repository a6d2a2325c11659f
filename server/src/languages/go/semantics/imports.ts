import { unlessSkipped } from '../../../engine/model/errors';
import { DEFAULT_LIMITS } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { interned } from '../../../engine/text/interned';
import { isGoFile } from '../../file-types';
import { GoFile } from '../syntax/file';
import { isStandardLibrary } from '../syntax/names';
import { isPassedOver, moduleDirectoryOf } from './modules';
import { isInUsualBuild } from './packages';

/** What files and modules import, read from the files' headers alone. */

const filesOfModule: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, module) =>
    project
      .walk(module)
      .filter((path) => isGoFile(path) && moduleDirectoryOf(project, path) === module && !isPassedOver(module, path)),
};

const allImports: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, module) =>
    [...new Set(project.get(filesOfModule, module).flatMap((path) => importsOf(project, path)))].sort(),
};

/** The packages that a module's code and tests import. */
export function importsOfModule(project: Project, module: string): readonly string[] {
  return project.get(allImports, module);
}

/** The files of a module that import one of these packages. */
export const importers: Query<readonly string[], { readonly module: string; readonly packages: readonly string[] }> = {
  keep: 'facts',
  compute: (project, { module, packages }) =>
    project
      .get(filesOfModule, module)
      .filter((path) => importsOf(project, path).some((each) => packages.includes(each))),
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
    return file.imports.map((each) => interned(each.path)).filter((each) => !isStandardLibrary(each));
  },
};

function headerOf(text: string): string {
  for (const { 1: keyword, index } of text.matchAll(BEFORE_DECLARATIONS)) if (keyword) return text.slice(0, index);
  return text;
}
