import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { callsInFile, callsTo } from '../../languages/terraform/semantics/callers';
import { moduleFiles } from '../../languages/terraform/semantics/files';

/** The modules above one that nothing calls. */
export function rootsOf(project: Project, directory: string): string[] {
  const above = new Set([directory]);
  for (const module of above) for (const { path } of callsTo(project, module)) above.add(directoryOf(path));
  const roots = [...above].filter((module) => callsTo(project, module).length === 0);
  return roots.length > 0 ? roots : [directory];
}

/** A root and every module that it calls. */
export function modulesOf(project: Project, root: string): string[] {
  const below = new Set([root]);
  for (const module of below) {
    for (const path of moduleFiles(project, module)) {
      for (const { directory } of project.get(callsInFile, path)) below.add(directory);
    }
  }
  return [...below];
}
