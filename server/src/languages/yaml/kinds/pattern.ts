const compiled = new Map<string, RegExp | undefined>();

/** A CRD's pattern, which is in Go's dialect. Undefined if JavaScript would read it differently or not at all. */
export function compilePattern(source: string): RegExp | undefined {
  if (!compiled.has(source)) compiled.set(source, translate(source));
  return compiled.get(source);
}

function translate(source: string): RegExp | undefined {
  const [, anchor = '', flags = '', body = ''] = /^(?:(\^?)\(\?([is]+)\))?([^]*)$/.exec(source) ?? [];
  if (/\[:\^?[a-z]+:\]|\\[AzQ]|\\[pP](?!\{)/.test(body)) return undefined;
  try {
    // Unicode mode rejects the needless escapes that Go allows, so it is used only where the pattern needs it.
    return new RegExp(anchor + body, /\\[pP]\{/.test(body) ? `${flags}u` : flags);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
