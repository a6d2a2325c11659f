/** Paths in the engine are absolute and use forward slashes: `/repo/main.tf` or `C:/repo/main.tf`. */

export function directoryOf(path: string): string {
  const slash = path.lastIndexOf('/');
  if (slash === -1) return path;
  return slash === 0 || path[slash - 1] === ':' ? path.slice(0, slash + 1) : path.slice(0, slash);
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
  return path === directory || path.startsWith(childOf(directory, ''));
}
