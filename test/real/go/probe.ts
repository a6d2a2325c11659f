import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { ROOT } from '../../../scripts/build/packs';
import { groupBy } from '../../../server/src/engine/model/group-by';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { GoFile, type Declaration } from '../../../server/src/languages/go/syntax/file';
import { constraintsOf } from '../../../server/src/languages/go/semantics/packages';
import { readFolder, writeFolder } from '../../support/folders';
import type { Files } from '../../support/memory';
import type { ApiServer } from '../api-server';
import { LIBRARY, moduleOf, type Sample } from './samples';
import { requirementsOf, runWithCoverage, type Block } from './tool';

/** What the library did, by call, such as `setUp(nil)`. */
export type Behaviour = Record<string, unknown>;

export interface Probed {
  /** By the name of the sample. */
  behaviour: Record<string, Behaviour>;
  blocks: Block[];
}

/** Nine tenths of a build is the Kubernetes libraries, so these releases are built with those of a later one. */
const DEPENDENCIES_FROM: Record<string, string> = {
  'v0.15.3': 'v0.17.6',
  'v0.16.6': 'v0.17.6',
  'v0.21.0': 'v0.23.3',
  'v0.22.5': 'v0.23.3',
  'v0.24.1': 'v0.25.3',
};

const PROBE = readFolder(join(ROOT, 'test/real/go/probe'));

/** Builds one program from the probe and all the samples of a release, and runs it against two API servers. */
export async function probe(release: string, samples: Sample[], servers: ApiServer[]): Promise<Probed> {
  const module = realpathSync(mkdtempSync(join(tmpdir(), 'breakwater-probe-')));
  try {
    const importable = samples.map((sample) => ({ ...sample, files: withExports(sample.files) }));
    const files = moduleOf(release, importable);
    const lender = DEPENDENCIES_FROM[release];
    if (lender) files['go.mod'] += await requirementsOf(LIBRARY, lender);
    writeFolder(module, { ...files, ...PROBE, 'samples.go': sampleList(importable) });
    const kubeconfigs = servers.map(({ env }) => env.KUBECONFIG!);
    const { output, blocks } = await runWithCoverage(module, release.replace(/\.\d+$/, ''), kubeconfigs);
    return { behaviour: JSON.parse(output) as Probed['behaviour'], blocks };
  } finally {
    rmSync(module, { recursive: true, force: true });
  }
}

const EXPORTS = 'probed_symbols.go';

/** Gives each package a map of its symbols, most of which the probe could not reach by name. */
function withExports(original: Files): Files {
  const files = Object.fromEntries(
    Object.entries(original).map(([name, text]) => [name, text.replace(/^package main$/m, 'package program')]),
  );
  const sources = Object.entries(files)
    .filter(([name]) => name.endsWith('.go'))
    .map(([name, text]) => new GoFile(name, text, DEFAULT_LIMITS))
    .filter((file) => constraintsOf(file).length === 0);
  for (const [folder, members] of groupBy(sources, ({ path }) => posix.dirname(path))) {
    const entries = members.flatMap((file) => file.declarations.flatMap(entriesFor));
    files[posix.join(folder, EXPORTS)] =
      `package ${members[0]!.packageName}\n\nvar ProbedSymbols = map[string]any{\n${entries.join('')}}\n`;
  }
  return files;
}

function entriesFor(declaration: Declaration): string[] {
  const struct = /^type (\w+) struct/.exec(declaration.text)?.[1];
  if (struct) return [`"type ${struct}": new(${struct}),\n`];
  const { name, receiver } = declaration;
  const signature = name && !['main', 'init'].includes(name) ? declaration.signature : undefined;
  if (!signature || signature.child('type_parameters')) return [];
  const parameters = signature.parameters();
  const names = parameters.map((parameter) => parameter.name?.text ?? '_');
  if (!receiver) return [`"${name}(${names.join(', ')})": ${name},\n`];
  // Other methods are for the library to call.
  if (!parameters[0]?.type.text.endsWith('Manager')) return [];
  return [`"${receiver}.${name}(receiver, ${names.join(', ')})": (*${receiver}).${name},\n`];
}

function sampleList(samples: Sample[]): string {
  const imports: string[] = [];
  const entries = samples.map(({ name, files }) => {
    const packages = Object.keys(files)
      .filter((file) => posix.basename(file) === EXPORTS)
      .sort()
      .map((file) => {
        const alias = `p${imports.length}`;
        imports.push(`import ${alias} "example.com/${posix.join(name, posix.dirname(file))}"\n`);
        return `${alias}.ProbedSymbols`;
      });
    return `{"${name}", []map[string]any{${packages.join(', ')}}},\n`;
  });
  return `package main\n\n${imports.join('')}\nfunc init() {\nsamples = []sample{\n${entries.join('')}}\n}\n`;
}
