export interface QualifiedName {
  readonly package: string;
  readonly name: string;
}

/** Package names as a pattern or template spells them, and their import paths. */
export type Imports = Readonly<Record<string, string>>;

/** Splits a symbol such as `example.com/lib.Name`. */
export function splitSymbol(symbol: string): QualifiedName {
  const dot = symbol.lastIndexOf('.');
  return { package: symbol.slice(0, Math.max(dot, 0)), name: symbol.slice(dot + 1) };
}

export function isExported([first = '']: string): boolean {
  return first !== first.toLowerCase();
}

/** The paths of the standard library begin without a domain. */
export function isStandardLibrary(path: string): boolean {
  return !/^[^/]*\./.test(path);
}

/** What a package at this path is likely to call itself, likeliest first. */
export function usualNames(path: string): string[] {
  const [last = '', previous] = path.split('/').reverse();
  const bases = /^v\d+$/.test(last) && previous ? [last, previous] : [last];
  const names = bases.flatMap((base) => [base.replace(/\.v\d+$/, ''), base.replace(/^go-|[-.]go$/, '')]);
  return [...new Set(names.map((name) => name.replace(/[-.]/g, '')))];
}

/** The first of `name`, `name2`, `name3` and so on that is not taken. */
export function unusedName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}${count}`;
  return name;
}

/** Writes out the `~` that stands for a module's path in a pack, as in `~/pkg/cache.Options`. */
export function withModulePath(written: string, module: string): string {
  return written.replace(/(?<=^\*?)~(?![\w\s])/, module);
}
