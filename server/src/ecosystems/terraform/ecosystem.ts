import type { Ecosystem } from '../../engine/check/ecosystem';
import { unlessSkipped } from '../../engine/model/errors';
import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { impliedProvider, providerArgument, sourceOfProvider } from '../../languages/terraform/module/declarations';
import { documentHolding, isConfiguration } from '../../languages/terraform/module/files';
import { isOneOf, requirementsAt, shortSource, sourceOf } from '../../languages/terraform/module/requirements';
import { bumpPins } from './bump';
import { detectVersion } from './detect';

export const terraformProviders: Ecosystem = {
  moduleOf: (_project, path) => directoryOf(path),
  uses: (project, path, { sources }) => isConfiguration(path) && usesProvider(project, path, sources),
  detect: (project, root, { sources }) => detectVersion(project, root, sources),
  bump: bumpPins,
};

function usesProvider(project: Project, path: string, sources: readonly string[]): boolean {
  const text = unlessSkipped(() => project.text(path)) ?? '';
  const name = sources.map((source) => shortSource(source).split('/')[1] ?? '').find((type) => text.includes(type));
  const document = name === undefined ? undefined : documentHolding(project, path, name);
  if (!document) return false;
  const directory = directoryOf(path);
  if (
    requirementsAt(project, path).some(({ localName }) => isOneOf(sourceOf(project, directory, localName), sources))
  ) {
    return true;
  }
  return document.blocks.some((block) => {
    const label = block.labels[0]?.text;
    if (label === undefined || !['resource', 'data', 'provider'].includes(block.type)) return false;
    const provider = block.type === 'provider' ? label : (providerArgument(document, block) ?? impliedProvider(label));
    return isOneOf(sourceOfProvider(project, directory, provider), sources);
  });
}
