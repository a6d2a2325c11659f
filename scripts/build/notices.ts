import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Guide } from '../../server/src/engine/model/rule';
import { licenceName, type UpstreamSource } from './upstream-source';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly repository?: string | { readonly url: string };
}

const RULE = '='.repeat(78);

/** What hcl2json's WebAssembly is compiled from, which its own package does not list. */
const INSIDE_HCL2JSON = `Its main.wasm.gz is compiled Go, and includes the Go runtime (BSD-3-Clause, https://go.dev/LICENSE),
github.com/hashicorp/hcl (MPL-2.0), github.com/tmccombs/hcl2json (Apache-2.0) and github.com/zclconf/go-cty (MIT).`;

/** The notices of every package that has a file among `inputs`, and of what the rules quote. */
export function notices(
  root: string,
  inputs: readonly string[],
  guides: readonly Guide[],
  sources: readonly UpstreamSource[],
): string {
  const folders = new Set(inputs.flatMap((input) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(input)?.[1] ?? []));
  const packages = [...folders].map((folder) => packageNotice(join(root, folder))).sort();
  const quoted = guides.flatMap(({ file, title, owner, licence, licenceFile, page }) => {
    const terms = [owner, licence, licenceFile && `see guides/${licenceFile.file}`, page].filter(Boolean).join(', ');
    return file ? [`guides/${file}: ${title}\n  ${terms}`] : [];
  });
  const excerpts = sources.map((source) => {
    const { dependency, owner, licence, repository, files } = source;
    const terms = `${owner}, ${licence}, see guides/${licenceName(source)}, ${repository}`;
    return [`packs/${dependency}-*.json holds unchanged passages of these files: ${terms}`, ...Object.keys(files)].join(
      '\n  ',
    );
  });
  const sections = [
    'Breakwater bundles the software and guides below, each under its own licence.',
    ...packages,
    `Upgrade guides, copied unchanged\n\n${quoted.join('\n')}`,
    ...excerpts,
  ];
  return `${sections.join(`\n\n${RULE}\n\n`)}\n`;
}

function packageNotice(folder: string): string {
  const {
    name,
    version,
    license = 'no stated licence',
    repository,
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|thirdpartynotices)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [
    `${name} ${version} (${license})`,
    repository ? `Source: ${typeof repository === 'string' ? repository : repository.url}` : '',
    name === '@cdktf/hcl2json' ? INSIDE_HCL2JSON : '',
    ...(texts.length > 0 ? texts : [`The licence is at https://spdx.org/licenses/${license}.html`]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
