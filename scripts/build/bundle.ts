import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** By its name in `dist`, each file that is shipped as it is. */
const ASSETS: Readonly<Record<string, string>> = {
  'web-tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-go.wasm': 'tree-sitter-go/tree-sitter-go.wasm',
  // hcl2json looks for this one directory above its own code.
  'hcl2json/main.wasm.gz': '@cdktf/hcl2json/main.wasm.gz',
};

/** Large libraries that a plain `check` does not use. In files of their own, they are compiled only when needed. */
const LIBRARIES = ['diff', 'markdown-it', 'vscode-languageserver/node'];
const libraryFile = (name: string): string => `lib/${name.replace('/node', '')}`;

const librariesApart: Plugin = {
  name: 'libraries-apart',
  setup(bundler) {
    // The `/node` entry of the protocol library exports all that its main one does.
    const filter = new RegExp(`^(${LIBRARIES.join('|').replace('/node', '(/node)?')})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path: `./${libraryFile(path)}.js`, external: true }));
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
    // The ES module build of web-tree-sitter breaks in a bundle, and `require.resolve` picks the other.
    alias: { 'web-tree-sitter': require.resolve('web-tree-sitter') },
    define: { 'process.env.BREAKWATER_BUNDLED': '"yes"', 'process.env.BREAKWATER_VERSION': JSON.stringify(version) },
    metafile: true,
    logLevel: 'warning',
  } satisfies BuildOptions;
  const builds = await Promise.all([
    build({ ...options, entryPoints: { main: 'server/src/cli/main.ts' }, plugins: [librariesApart] }),
    build({
      ...options,
      entryPoints: {
        client: 'client/src/extension.ts',
        breakwater: 'server/src/cli/launch.ts',
        ...Object.fromEntries(LIBRARIES.map((name) => [libraryFile(name), require.resolve(name)])),
        'hcl2json/lib/worker': 'server/src/languages/terraform/edits/hcl2json-worker.ts',
      },
    }),
  ]);
  chmodSync(join(dist, 'breakwater.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    copyFileSync(join(root, 'node_modules', source), join(dist, name));
  }
  const assets = Object.values(ASSETS).map((source) => `node_modules/${source}`);
  return [...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...assets];
}
