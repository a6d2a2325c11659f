import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

// The published rules for this pass over `import type`, but a circle of types is as hard to read as any other.

const cache = new Map();

function resolveImport(file, specifier) {
  const base = resolve(dirname(file), specifier);
  return specifier.startsWith('.') ? [`${base}.ts`, resolve(base, 'index.ts')].find(existsSync) : undefined;
}

function importsOf(file) {
  if (!cache.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    cache.set(
      file,
      importedFiles.flatMap(({ fileName }) => resolveImport(file, fileName) ?? []),
    );
  }
  return cache.get(file);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

export const noImportCycle = {
  meta: { messages: { cycle: 'This import leads back here: {{chain}}.' } },
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration'({ source }) {
      const imported = resolveImport(context.filename, source.value);
      const chain = imported && chainBetween(imported, context.filename);
      if (!chain) return;
      const names = chain.map((file) => relative(context.cwd, file));
      context.report({ node: source, messageId: 'cycle', data: { chain: names.join(' → ') } });
    },
  }),
};
