import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import { ancestors, directoryOf, nameOf, relativePath, resolvePath } from '../../../engine/text/paths';
import { UNIT_FILE } from '../semantics/files';
import { memberOf, stringOf, Text, type Members, type Value } from './values';

/** The functions that paths and versions are usually built with. A call of any other has no known value. */

export interface CallSite {
  readonly project: Project;
  /** The unit's directory. */
  readonly unit: string;
  /** What relative paths start from: the unit's directory, also in a file that it includes. */
  readonly directory: string;
  /** The directory of the included file that the call stands in, or that it names. */
  includeDirectory(name?: string): string | undefined;
  readConfiguration(path: string): Value;
  readFile(path: string): Value;
}

type Implementation = (site: CallSite, ...passed: Value[]) => Value;

/** A function that takes only strings, and needs to know all of them. */
function ofStrings(compute: (site: CallSite, ...passed: string[]) => Value | string): Implementation {
  return (site, ...passed) => {
    const strings = passed.map(stringOf);
    const result = strings.every((text) => text !== undefined) ? compute(site, ...strings) : undefined;
    return typeof result === 'string' ? Text.of(result) : result;
  };
}

function ofInclude(compute: (directory: string, include: string) => string): Implementation {
  return ofStrings((site, name) => {
    const include = site.includeDirectory(name);
    return include && compute(site.directory, include);
  });
}

function ofFile(read: 'readConfiguration' | 'readFile'): Implementation {
  return (site, written) => {
    const path = stringOf(written);
    return path === undefined ? undefined : site[read](resolvePath(site.directory, path));
  };
}

function findInParentFolders(
  { project, directory }: CallSite,
  name = UNIT_FILE,
  fallback?: string,
): string | undefined {
  const repository = project.repositoryOf(directory);
  const isFile = (path: string): boolean => unlessSkipped(() => project.text(path) === undefined) !== true;
  // A folder that holds only folders shows only in a search, which must not run through what lies above the repository.
  const isFolder = (path: string): boolean =>
    project.list(path).length > 0 || (path.startsWith(repository) && project.walk(path).length > 0);
  const candidates = [...ancestors(directoryOf(directory))].map((parent) => resolvePath(parent, name));
  return candidates.find((path) => isFile(path) || (!/\.\w+$/.test(name) && isFolder(path))) ?? fallback;
}

/** An object that is not known may replace any member of those before it. */
function merge(_: CallSite, ...objects: Value[]): Members {
  const known = objects.slice(objects.findLastIndex((object) => object === undefined) + 1);
  return new Map(known.flatMap((object) => (object instanceof Map ? [...object] : [])));
}

function format(_: CallSite, pattern = '', ...values: string[]): string | undefined {
  return /%[^sv]/.test(pattern) ? undefined : pattern.replace(/%[sv]/g, () => values.shift() ?? '');
}

export const FUNCTIONS: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    find_in_parent_folders: ofStrings(findInParentFolders),
    get_terragrunt_dir: ofStrings(({ directory }) => directory),
    get_original_terragrunt_dir: ofStrings(({ unit }) => unit),
    get_parent_terragrunt_dir: ofInclude((_, include) => include),
    path_relative_to_include: ofInclude((directory, include) => relativePath(include, directory)),
    path_relative_from_include: ofInclude(relativePath),
    get_repo_root: ofStrings(({ project, unit }) => project.repositoryOf(unit)),
    get_path_to_repo_root: ofStrings(({ project, directory }) =>
      relativePath(directory, project.repositoryOf(directory)),
    ),
    get_path_from_repo_root: ofStrings(({ project, directory }) =>
      relativePath(project.repositoryOf(directory), directory),
    ),
    read_terragrunt_config: ofFile('readConfiguration'),
    file: ofFile('readFile'),
    abspath: ofStrings(({ directory }, path = '') => resolvePath(directory, path)),
    dirname: ofStrings((_, path = '') => directoryOf(path)),
    basename: ofStrings((_, path = '') => nameOf(path.replace(/\/$/, ''))),
    format: ofStrings(format),
    lower: ofStrings((_, text = '') => text.toLowerCase()),
    split: ofStrings((_, separator = '', text = '') => text.split(separator).map((part) => Text.of(part))),
    merge,
    // A member that is missing cannot be told from one that is not known, so no fallback is ever taken.
    lookup: (_, object, key) => memberOf(object, stringOf(key)),
    try: (_, first) => first,
  }),
);
