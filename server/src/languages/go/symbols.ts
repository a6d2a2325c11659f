import type { Dependency } from '../../engine/model/rule';

/** In a pack, `~` stands for the dependency's module path: `~/pkg/cache.Options`, or `~.Options` in its root. */
export function expand(name: string, dependency: Dependency): string {
  return name.replace(/^(\*?)~/, (_, star: string) => star + (dependency.sources[0] ?? ''));
}

export function expandAll(names: readonly string[], dependency: Dependency): string[] {
  return names.map((name) => expand(name, dependency));
}

export function expandImports(
  imports: Readonly<Record<string, string>>,
  dependency: Dependency,
): Record<string, string> {
  return Object.fromEntries(Object.entries(imports).map(([name, path]) => [name, expand(path, dependency)]));
}

export function isExported(name: string): boolean {
  const [first = ''] = name;
  return first !== first.toLowerCase();
}

export interface QualifiedName {
  readonly package: string;
  readonly name: string;
}

/** Splits `example.com/lib.Name`. */
export function splitName(symbol: string): QualifiedName {
  const dot = symbol.lastIndexOf('.');
  return { package: symbol.slice(0, Math.max(dot, 0)), name: symbol.slice(dot + 1) };
}
