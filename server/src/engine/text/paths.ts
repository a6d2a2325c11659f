import { posix, win32, type PlatformPath } from 'node:path';

/**
 * Breakwater's paths are absolute and use forward slashes: `/repo/main.tf`, `C:/repo/main.tf` or
 * `//host/share/main.tf`. Node's file functions accept that form on every platform.
 */

/** A path's own form tells its platform, so Windows paths can be tested anywhere. */
function platformOf(absolutePath: string): PlatformPath {
  return /^(?:[A-Za-z]:|[\\/]{2})/.test(absolutePath) ? win32 : posix;
}

function withForwardSlashes(path: string, platform: PlatformPath): string {
  return platform === win32 ? path.replaceAll('\\', '/') : path;
}

/** Follows a path as a person or a file wrote it, from an absolute directory. */
export function resolvePath(directory: string, written: string): string {
  const platform = platformOf(directory);
  const path = withForwardSlashes(platform.resolve(directory, written), platform);
  // Editors send `c:` where the system says `C:`.
  return path.replace(/^[a-z](?=:)/, (drive) => drive.toUpperCase());
}

/** A path from the command line or the system. */
export function absolutePath(native: string): string {
  return resolvePath(process.cwd(), native);
}

/** The way from a directory to a path, as results show it. */
export function relativePath(directory: string, path: string): string {
  const platform = platformOf(directory);
  return withForwardSlashes(platform.relative(directory, path), platform) || '.';
}

/** A root, such as `/` or `C:/`, is its own directory. */
export function directoryOf(path: string): string {
  return platformOf(path).dirname(path);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(directory: string, name: string): string {
  return directory.endsWith('/') ? directory + name : `${directory}/${name}`;
}

/** A directory and each one above it, nearest first. */
export function* ancestors(directory: string): Generator<string> {
  for (let current = directory; ; current = directoryOf(current)) {
    yield current;
    if (directoryOf(current) === current) return;
  }
}

export function isWithin(path: string, directory: string): boolean {
  const comparable = (text: string): string => (platformOf(directory) === win32 ? text.toLowerCase() : text);
  return comparable(childOf(path, '')).startsWith(comparable(childOf(directory, '')));
}

/** Where tools keep the code that they fetch, and overwrite it at will. */
export const DOWNLOAD_DIRECTORIES: readonly string[] = ['.terraform', '.terragrunt-cache', 'node_modules'];

export function isDownloaded(path: string): boolean {
  return DOWNLOAD_DIRECTORIES.some((name) => `${path}/`.includes(`/${name}/`));
}
