/**
 * The comment above a declaration in a Go file that gofmt has formatted, without its slashes. `symbol` is written as
 * Go's documentation writes it: `cache`, `cache.Options` or `cache.Options.SyncPeriod`.
 */
export function docComment(source: string, symbol: string): string | undefined {
  const start = source.search(new RegExp(`^(?:${declarationPattern(symbol)})`, 'm'));
  if (start === -1) return undefined;
  const above = source.slice(0, start).split('\n').slice(0, -1);
  const comment = above.slice(above.findLastIndex((line) => !/^\s*\/\//.test(line)) + 1);
  return comment.map((line) => line.replace(/^\s*\/\/ ?/, '')).join('\n') || undefined;
}

function declarationPattern(symbol: string): string {
  const [packageName = '', name, member] = symbol.split('.');
  if (name === undefined) return `package ${packageName}$`;
  // The second form is an entry of a `var (…)` group.
  if (member === undefined) return String.raw`(?:func|type|var|const) ${name}\b|\t${name} +=`;
  const method = String.raw`func \(\w+ \*?${name}\b[^)]*\) ${member}\(`;
  const insideType = String.raw`(?<=^type ${name}\b.*\{\n(?:(?:\t.*)?\n)*)`;
  return String.raw`${method}|${insideType}\t${member}\b`;
}
