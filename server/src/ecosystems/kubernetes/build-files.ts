import type { Project } from '../../engine/queries/project';
import { directoryOf, nameOf } from '../../engine/text/paths';
import { buildsIn, isChart, isKustomization, type Build } from '../../languages/yaml/semantics/kustomize/builds';

/** The kustomization or chart that a file defines. */
export function buildOf(project: Project, path: string): Build | undefined {
  if (!isKustomization(path) && !isChart(path)) return undefined;
  return project.get(buildsIn, path).find(({ id }) => id === path);
}

/** The files that a kustomization or a chart reads itself: its inputs, patches, settings and values. */
export function filesOfBuild(project: Project, path: string): string[] {
  const build = buildOf(project, path);
  if (!build) return [];
  const values = isChart(path) ? project.list(directoryOf(path)).filter(isChartSetting) : [];
  const files = new Set([...build.inputs, ...values, ...build.patchFiles, ...build.references.map((one) => one.path)]);
  files.delete(path);
  return [...files];
}

function isChartSetting(path: string): boolean {
  return /^(?:values|requirements).*\.ya?ml$/.test(nameOf(path));
}
