import type { Project, Query } from '../../../engine/queries/project';
import { childOf, nameOf, directoryOf } from '../../../engine/text/paths';
import type { FileSpan } from '../../../engine/text/spans';
import { downloaderOf, moduleFiles, UNIT_FILE } from '../semantics/files';
import { Configuration } from './configuration';
import { generatedFilesOf, type GeneratedFile } from './generated-files';
import { stringOf, Text } from './values';

/** A directory that Terragrunt deploys, as its `terragrunt.hcl` and the files behind that describe it. */
export interface Unit {
  readonly directory: string;
  /** The files that its source and its generated code are read from. */
  readonly files: readonly string[];
  readonly includes: readonly UnitInclude[];
  /** Its `terraform.source`. Without one, the unit's own directory is the module. */
  readonly source?: UnitSource;
  readonly generated: readonly GeneratedFile[];
}

interface UnitInclude {
  readonly place: FileSpan;
  /** Absent if it cannot be known. */
  readonly path?: string;
}

interface UnitSource {
  /** Absent if it cannot be known. */
  readonly text?: string;
  readonly place: FileSpan;
  /** Where its last characters were written. Those of a remote source are its version. */
  readonly versionPlace: FileSpan;
}

const unitAt: Query<Unit> = {
  keep: 'facts',
  compute(project, directory) {
    const unit = Configuration.ofUnit(project, directory);
    const includes = unit.includes.map(({ written: { start, end }, configuration }) => ({
      place: { path: unit.path, start, end },
      path: configuration?.path,
    }));
    const [source, generated] = [sourceOf(unit), generatedFilesOf(unit)];
    return { directory, includes, source, generated, files: unit.filesRead };
  },
};

function sourceOf(unit: Configuration): UnitSource | undefined {
  for (const file of unit.merged.toReversed()) {
    const written = file.blocks('terraform')[0]?.attributes.get('source')?.value;
    const value = file.evaluate(written);
    if (!written || value === null) continue;
    const place = { path: file.path, start: written.start, end: written.end };
    const last = value instanceof Text ? value.pieces.findLast(({ text }) => text !== '') : undefined;
    return { text: stringOf(value), place, versionPlace: last?.origin ?? place };
  }
  return undefined;
}

const includedFiles: Query<ReadonlySet<string | undefined>> = {
  keep: 'facts',
  compute(project, repository) {
    const units = project.walk(repository).filter((path) => nameOf(path) === UNIT_FILE);
    return new Set(units.flatMap((file) => project.get(unitAt, directoryOf(file)).includes.map(({ path }) => path)));
  },
};

/** Undefined unless Terragrunt deploys the directory. A `terragrunt.hcl` may be there only for others to include. */
export function unitIn(project: Project, directory: string): Unit | undefined {
  return project.get(isUnit, directory) ? project.get(unitAt, directory) : undefined;
}

const isUnit: Query<boolean> = {
  keep: 'facts',
  compute(project, directory) {
    const path = childOf(directory, UNIT_FILE);
    if (!project.list(directory).includes(path) || downloaderOf(path) !== undefined) return false;
    const isIncluded = project.get(includedFiles, project.repositoryOf(path)).has(path);
    return !isIncluded || moduleFiles(project, directory).length > 0;
  },
};
