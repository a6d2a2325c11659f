import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

/** By its name in `dist`, each file that is shipped as it is. */
const ASSETS: Readonly<Record<string, string>> = {
  'web-tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-go.wasm': 'tree-sitter-go/tree-sitter-go.wasm',
  // hcl2json looks for this one directory above its own code.
  'hcl2json/main.wasm.gz': '@cdktf/hcl2json/main.wasm.gz',
};

/** Returns every file that went into `dist`, relative to the root. */
export async function bundle(root: string, version: string): Promise<string[]> {
  const dist = join(root, 'dist');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      client: 'client/src/extension.ts',
      breakwater: 'server/src/cli/launch.ts',
      main: 'server/src/cli/main.ts',
      'hcl2json/lib/worker': 'server/src/languages/terraform/edits/hcl2json-worker.ts',
    },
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
  });
  chmodSync(join(dist, 'breakwater.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    copyFileSync(join(root, 'node_modules', source), join(dist, name));
  }
  const assets = Object.values(ASSETS).map((source) => `node_modules/${source}`);
  return [...Object.keys(metafile.inputs), ...assets];
}
