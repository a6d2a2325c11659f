import type { Ecosystem } from '../../engine/check/ecosystem';
import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { callsInFile } from '../../languages/terraform/semantics/callers';
import { impliedProvider, providerArgument } from '../../languages/terraform/semantics/declarations';
import { documentHolding, isConfiguration, moduleFiles } from '../../languages/terraform/semantics/files';
import { isProvider, mayPin, requirementsIn, shortSource } from '../../languages/terraform/semantics/requirements';
import { bumpPins } from './bump';
import { detectVersion } from './detect';
import { modulesOf, rootsOf } from './roots';

export const terraformProviders: Ecosystem = {
  handles: isConfiguration,
  moduleOf: (_project, path) => directoryOf(path),
  rootsOf: (project, path) => rootsOf(project, directoryOf(path)),
  rootsPinnedBy: (project, path) => (documentHolding(project, path, mayPin) ? rootsOf(project, directoryOf(path)) : []),
  filesPulledInBy: (project, path) =>
    project.get(callsInFile, path).flatMap(({ directory }) => moduleFiles(project, directory)),
  uses: (project, path, { sources }) => isConfiguration(path) && usesProvider(project, path, sources),
  detect: (project, root, { sources }) => detectVersion(project, root, sources),
  bump(project, { root, goals }) {
    const bumps = goals.flatMap(({ upgrade, version }) =>
      modulesOf(project, root).map((module) => bumpPins(project, module, upgrade, version)),
    );
    return {
      edits: bumps.flatMap(({ edits }) => edits),
      commands: bumps.flatMap(({ commands }) => commands),
      notes: bumps[0]?.notes ?? [],
    };
  },
};

function usesProvider(project: Project, path: string, sources: readonly string[]): boolean {
  const names = sources.map((source) => shortSource(source).split('/')[1] ?? '');
  const document = documentHolding(project, path, (text) => names.some((name) => text.includes(name)));
  if (!document) return false;
  const providers = document.blocks.flatMap((block) => {
    const label = block.labels[0]?.text;
    if (label === undefined || !['resource', 'data', 'provider'].includes(block.type)) return [];
    return block.type === 'provider' ? label : (providerArgument(document, block) ?? impliedProvider(label));
  });
  const required = requirementsIn(document).map(({ localName }) => localName);
  return [...required, ...providers].some((provider) => isProvider(project, directoryOf(path), provider, sources));
}
