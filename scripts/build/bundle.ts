import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** By its name in `dist`, each file that is shipped as it is. */
const ASSETS: Readonly<Record<string, string>> = {
  'web-tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-go.wasm': 'tree-sitter-go/tree-sitter-go.wasm',
  'tree-sitter-hcl.wasm': '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  // hcl2json looks for this one directory above its own code.
  'hcl2json/main.wasm.gz': '@cdktf/hcl2json/main.wasm.gz',
};

/** By the name of its part, each large library. A run pays only for the parts that it uses. */
const LIBRARIES: Readonly<Record<string, string>> = {
  diff: 'diff',
  protocol: 'vscode-languageserver/node',
  'tree-sitter': 'web-tree-sitter',
  yaml: 'yaml',
  zod: 'zod',
};

/** Leaves those libraries to the launcher's `require`. */
const librariesAsParts: Plugin = {
  name: 'libraries-as-parts',
  setup(bundler) {
    for (const [part, library] of Object.entries(LIBRARIES)) {
      // The protocol library's `/node` entry exports all that its main one does.
      bundler.onResolve({ filter: new RegExp(`^${library.replace('/node', '(/node)?')}$`) }, () => ({
        path: `part:${part}`,
        external: true,
      }));
    }
  },
};

/** Returns every file that went into `dist`, relative to the root. */
export async function bundle(root: string, version: string): Promise<string[]> {
  const dist = join(root, 'dist');
  const options = {
    absWorkingDir: root,
    outdir: dist,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    // Names are kept, so that stack traces and profiles can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 400,
    // hcl2json has a dead `require("performance")`.
    external: ['vscode', 'performance'],
    // A script that the launcher compiles has no `import()`, so any that is left must become `require`.
    supported: { 'dynamic-import': false },
    define: { 'process.env.BREAKWATER_BUNDLED': '"yes"', 'process.env.BREAKWATER_VERSION': JSON.stringify(version) },
    metafile: true,
    logLevel: 'warning',
  } satisfies BuildOptions;

  const part = {
    ...options,
    outdir: join(dist, 'parts'),
    banner: { js: '(function (require, module, __filename, __dirname) { var exports = module.exports;' },
    footer: { js: '})' },
  };
  // `require.resolve` picks the CommonJS builds. The ES module build of web-tree-sitter breaks in a bundle.
  const libraries = Object.entries(LIBRARIES).map(([out, library]) => ({ out, in: require.resolve(library) }));

  const results = await Promise.all([
    build({
      ...options,
      entryPoints: {
        client: 'client/src/extension.ts',
        breakwater: 'server/src/cli/launch.ts',
        'hcl2json/lib/gate': 'server/src/languages/terraform/gate-worker.ts',
      },
    }),
    build({ ...part, entryPoints: { main: 'server/src/cli/main.ts' }, plugins: [librariesAsParts] }),
    build({ ...part, entryPoints: libraries }),
  ]);
  for (const name of ['main', ...Object.keys(LIBRARIES)]) toAscii(join(part.outdir, `${name}.js`));
  chmodSync(join(dist, 'breakwater.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    copyFileSync(join(root, 'node_modules', source), join(dist, name));
  }
  const assets = Object.values(ASSETS).map((source) => `node_modules/${source}`);
  return [...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...assets];
}

/** The launcher reads a part without decoding it. esbuild escapes everything but regular expressions. */
function toAscii(path: string): void {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}
