import { groupBy } from '../../engine/model/group-by';
import { isVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { nameOf } from '../../engine/text/paths';
import type { FileSpan } from '../../engine/text/spans';
import { callsFrom, isUnitSource } from '../../languages/terraform/semantics/calls';
import { documentHolding, isOverride, lockFileOf, moduleFiles } from '../../languages/terraform/semantics/files';
import { downloadOf, modulesOf } from '../../languages/terraform/semantics/module-tree';
import {
  constraintSpan,
  requirementsIn,
  requirementsOf,
  shortSource,
  type PlacedRequirement,
} from '../../languages/terraform/semantics/requirements';
import { blocksOfType, literalOf } from '../../languages/terraform/syntax/tree';
import { unitIn, type Unit } from '../../languages/terraform/terragrunt/unit';

/** Where provider versions are written: the constraints of a root's modules, and its lock file. */

export interface Pin extends PlacedRequirement {
  readonly source: string;
  /** The directory of the module that it is in force in. */
  readonly module: string;
  /** An override file has another in its place. */
  readonly isOverridden: boolean;
}

const placedRequirements: Query<readonly PlacedRequirement[]> = {
  keep: 'facts',
  compute(project, directory) {
    const paths = new Set(requirementsOf(project, directory).map(({ path }) => path));
    return [...paths].flatMap((path) => {
      const document = documentHolding(project, path);
      return (document ? requirementsIn(document) : []).map(({ written, ...requirement }) => {
        const span = document && constraintSpan(document, written);
        const { start, end } = span ?? written;
        return { ...requirement, fileName: nameOf(path), span: { start, end }, isEditable: span !== undefined };
      });
    });
  },
};

const pinsByModule: Query<readonly Pin[]> = {
  keep: 'facts',
  compute: (project, directory) => toPins(directory, project.get(placedRequirements, directory)),
};

export function pinsOfModule(project: Project, directory: string): readonly Pin[] {
  return project.get(pinsByModule, directory);
}

/** The constraints among all the requirements of one module. Of several override files, the last has its way. */
function toPins(module: string, all: readonly PlacedRequirement[]): Pin[] {
  const sources = new Map(all.flatMap(({ localName, source }) => (source ? [[localName, source]] : [])));
  const keyOf = ({ localName, legacy }: PlacedRequirement): string => `${localName} ${String(legacy)}`;
  const overrides = new Map(all.filter(({ fileName }) => isOverride(fileName)).map((it) => [keyOf(it), it]));
  return all
    .filter(({ constraint, isComputed }) => constraint.trim() !== '' || isComputed)
    .map((requirement) => ({
      ...requirement,
      source: sources.get(requirement.localName) ?? shortSource(requirement.localName),
      module,
      isOverridden: (overrides.get(keyOf(requirement)) ?? requirement) !== requirement,
    }));
}

/** The directory that a unit's source leads to, if that is on disk. */
function sourceModuleOf(project: Project, unit: string): string | undefined {
  const call = callsFrom(project, unit).find(isUnitSource);
  return call && (call.directory ?? downloadOf(project, unit, call));
}

/** Terragrunt makes one module of the source, the unit's own files and what it generates. A later file replaces its namesake. */
const pinsByUnit: Query<readonly Pin[]> = {
  keep: 'facts',
  compute(project, directory) {
    const source = sourceModuleOf(project, directory);
    const files = new Map<string, readonly PlacedRequirement[]>();
    for (const module of source === undefined ? [directory] : [source, directory]) {
      const byFile = groupBy(project.get(placedRequirements, module), ({ path }) => path);
      for (const path of moduleFiles(project, module)) files.set(nameOf(path), byFile.get(path) ?? []);
    }
    for (const { name, label, givesWay, requirements } of unitIn(project, directory)?.generated ?? []) {
      if (!givesWay || !files.has(name ?? label)) files.set(name ?? label, requirements);
    }
    // Only the order among override files matters, and Terraform goes by their names.
    const merged = [...files.keys()].sort().flatMap((name) => files.get(name) ?? []);
    return toPins(source ?? directory, merged);
  },
};

/** The constraints of a unit's top module. */
export function pinsOfUnit(project: Project, { directory }: Unit): readonly Pin[] {
  return project.get(pinsByUnit, directory);
}

/** The constraints on some providers in all of a root's modules, those of the root itself first. */
export function pinsOfRoot(project: Project, root: string, sources: readonly string[]): Pin[] {
  const unit = unitIn(project, root);
  const merged = unit ? [root, sourceModuleOf(project, root)] : [];
  const others = modulesOf(project, root).filter((module) => !merged.includes(module));
  const pins = [
    ...(unit ? pinsOfUnit(project, unit) : []),
    ...others.flatMap((module) => pinsOfModule(project, module)),
  ];
  const wanted = sources.map(shortSource);
  return pins.filter(({ source }) => wanted.includes(source));
}

export interface Lock extends FileSpan {
  readonly source: string;
  readonly version: string;
  /** What all of the root's modules asked for when the version was chosen. */
  readonly constraints: string;
}

const locksByRoot: Query<readonly Lock[]> = {
  keep: 'facts',
  compute(project, root) {
    const path = lockFileOf(root);
    const document = documentHolding(project, path);
    return (document ? blocksOfType(document, 'provider') : []).flatMap(({ labels, attributes }) => {
      const written = attributes.get('version')?.value;
      const version = literalOf(written);
      if (!written || typeof version !== 'string' || !isVersion(version)) return [];
      const constraints = String(literalOf(attributes.get('constraints')?.value) ?? '');
      return {
        path,
        start: written.start,
        end: written.end,
        source: shortSource(labels[0]?.text ?? ''),
        version,
        constraints,
      };
    });
  },
};

/** Of some providers, or of all. */
export function locksOf(project: Project, root: string, sources?: readonly string[]): Lock[] {
  return project.get(locksByRoot, root).filter(({ source }) => sources?.map(shortSource).includes(source) ?? true);
}
