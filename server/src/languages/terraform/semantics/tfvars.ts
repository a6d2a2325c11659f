import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { ancestors, childOf, directoryOf, isWithin } from '../../../engine/text/paths';
import { unitIn } from '../terragrunt/unit';
import { isInExampleFolder, unitsCalling } from './callers';
import { documentHolding, isVariablesFile, moduleFiles } from './files';
import type { PlacedExpression } from './variables';

/** The `.tfvars` files of a module. Any of them may be passed with `-var-file`. */

/** The module or unit that a `.tfvars` file is for: the nearest at or above it, as for `env/prod.tfvars`. */
export function ownerOfVariables(project: Project, path: string): string | undefined {
  const repository = project.repositoryOf(path);
  const owner = [...ancestors(directoryOf(path))]
    .filter((directory) => isWithin(directory, repository))
    .find((directory) => moduleFiles(project, directory).length > 0 || unitIn(project, directory));
  return owner !== undefined && !isInExampleFolder(path, owner) ? owner : undefined;
}

const filesByOwner: Query<ReadonlyMap<string | undefined, readonly string[]>> = {
  keep: 'facts',
  compute: (project, repository) =>
    groupBy(project.walk(repository).filter(isVariablesFile), (path) => ownerOfVariables(project, path)),
};

const filesOfModule: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, directory) {
    const units = unitsCalling(project, directory);
    // The search leaves out what git ignores, which `.tfvars` files often are.
    const files = [directory, ...units].flatMap((owner) => [
      ...project.list(owner).filter(isVariablesFile),
      ...(project.get(filesByOwner, project.repositoryOf(childOf(owner, 'terraform.tfvars'))).get(owner) ?? []),
    ]);
    return [...new Set(files)];
  },
};

export function tfvarsValues(project: Project, directory: string, name: string): PlacedExpression[] {
  return project.get(filesOfModule, directory).flatMap((path) => {
    const document = documentHolding(project, path);
    const value = document?.attributes.get(name)?.value;
    return document && value ? [{ document, value }] : [];
  });
}
