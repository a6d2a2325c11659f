import { unlessSkipped } from '../../engine/model/errors';
import type { Project, Query } from '../../engine/queries/project';
import { interned } from '../../engine/text/interned';
import { directoryOf } from '../../engine/text/paths';
import type { Span } from '../../engine/text/spans';
import { unitsCalling } from '../../languages/terraform/semantics/callers';
import { impliedProvider, providerArgument } from '../../languages/terraform/semantics/declarations';
import { documentHolding, moduleFiles } from '../../languages/terraform/semantics/files';
import {
  requirementsIn,
  requirementsOf,
  shortSource,
  sourceOf,
} from '../../languages/terraform/semantics/requirements';
import type { Document } from '../../languages/terraform/syntax/tree';
import { unitIn } from '../../languages/terraform/terragrunt/unit';

/** Which providers a file or a module uses. */

/** They create no infrastructure and seldom break, so their having no pack is not worth a line. */
const HELPERS = new Set(
  ['archive', 'cloudinit', 'external', 'http', 'local', 'null', 'random', 'template', 'terraform', 'time', 'tls'].map(
    shortSource,
  ),
);
/** The local name in the header of a block, which spares most files from being parsed. */
const PROVIDER_NAME = /^[ \t]*(?:resource|data|provider)[ \t]+"?([A-Za-z0-9-]+)/gm;

interface ProviderMention {
  /** As `namespace/type`. */
  readonly source: string;
  readonly span: Span;
}

/** Its requirements come first, and then the blocks that need a provider. */
export function providersIn(project: Project, document: Document): ProviderMention[] {
  const directory = directoryOf(document.path);
  const mention = (provider: string, span: Span): ProviderMention => ({
    source: sourceOf(project, directory, provider.split('.', 1)[0] ?? provider),
    span,
  });
  const required = requirementsIn(document).map(({ localName, source, written }) =>
    source ? { source, span: written } : mention(localName, written),
  );
  const needed = document.blocks.flatMap((block) => {
    const [label] = block.labels;
    if (!label || !['resource', 'data', 'provider'].includes(block.type)) return [];
    if (block.type === 'provider') return mention(label.text, label);
    return mention(providerArgument(document, block) ?? impliedProvider(label.text), label);
  });
  return [...required, ...needed];
}

export function usesProvider(project: Project, path: string, sources: readonly string[]): boolean {
  const wanted = sources.map(shortSource);
  const document = documentHolding(project, path, (text) =>
    wanted.some((source) => text.includes(source.replace(/.*\//, ''))),
  );
  return document !== undefined && providersIn(project, document).some(({ source }) => wanted.includes(source));
}

const providersWithPacks: Query<ReadonlySet<string>> = {
  keep: 'facts',
  compute(project, directory) {
    const dependencies = project
      .settingsIn(directory)
      .catalog.dependencies.filter(({ ecosystem }) => ecosystem === 'terraform');
    return new Set(dependencies.flatMap(({ sources }) => sources.map(shortSource)));
  },
};

export function hasPack(project: Project, directory: string, source: string): boolean {
  return project.get(providersWithPacks, directory).has(source);
}

export function needsPack(project: Project, directory: string, source: string): boolean {
  return !HELPERS.has(source) && !source.startsWith('builtin/') && !hasPack(project, directory, source);
}

/** What Terragrunt requires for a module, as its resource types imply it. These are listed where they are generated. */
const requiredByUnits: Query<ReadonlySet<string>> = {
  keep: 'facts',
  compute(project, directory) {
    const callers = unitsCalling(project, directory);
    const generated = [directory, ...callers].flatMap((unit) => unitIn(project, unit)?.generated ?? []);
    return new Set(
      generated.flatMap(({ requirements }) => requirements.map(({ localName }) => shortSource(localName))),
    );
  },
};

/** The local names of providers in the headers of a file's blocks. Undefined for JSON, which must be parsed to tell. */
const namesInHeaders: Query<readonly string[] | undefined> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    if (/^\s*\{/.test(text)) return undefined;
    return [...new Set(Array.from(text.matchAll(PROVIDER_NAME), ([, name = '']) => name))].map(interned);
  },
};

/** For each provider of a module that lacks a pack, the file that requires it, or else the first that uses it. */
export const providersWithoutPack: Query<ReadonlyMap<string, string>> = {
  keep: 'facts',
  compute(project, directory) {
    const files = new Map<string, string>();
    const isNew = (source: string): boolean =>
      !files.has(source) &&
      needsPack(project, directory, source) &&
      !project.get(requiredByUnits, directory).has(source);
    for (const { localName, path } of requirementsOf(project, directory)) {
      const source = sourceOf(project, directory, localName);
      if (isNew(source)) files.set(source, path);
    }
    const mayNameNew = (path: string): boolean =>
      project.get(namesInHeaders, path)?.some((name) => isNew(sourceOf(project, directory, name))) ?? true;
    for (const path of moduleFiles(project, directory)) {
      const document = mayNameNew(path) ? documentHolding(project, path) : undefined;
      for (const { source } of document ? providersIn(project, document) : [])
        if (isNew(source)) files.set(source, path);
    }
    return files;
  },
};
