import { groupBy } from '../../../../engine/model/group-by';
import type { Project, Query } from '../../../../engine/queries/project';
import { isYamlFile } from '../../../file-types';
import { declaredIn, type DeclaredObject } from '../objects/declared';
import { buildsIn, type Build } from './builds';
import type { Reference } from './reference';
import { allOf, escapesReject, isLiteral, matches, matchesObject, matchesVersion, type Match } from './target';

/** A reference, and the build of the repository at `root` whose objects it selects among. */
export interface BuildReference extends Reference {
  readonly root: string;
  readonly build: string;
}

interface Repository {
  readonly builds: ReadonlyMap<string, Omit<Build, 'references' | 'patchFiles'>>;
  /** By input, the builds that have it. */
  readonly includers: ReadonlyMap<string, readonly string[]>;
  readonly patchFiles: ReadonlySet<string>;
}

const buildsUnder: Query<readonly Build[]> = {
  keep: 'facts',
  compute(project, root) {
    // The set grows by the bases that are ignored or excluded, which a build uses all the same.
    const paths = new Set(project.walk(root).filter(isYamlFile));
    for (const path of paths)
      for (const input of project.get(buildsIn, path).flatMap(({ inputs }) => inputs)) paths.add(input);
    return [...paths].flatMap((path) => project.get(buildsIn, path));
  },
};

export const referencesUnder: Query<readonly BuildReference[]> = {
  keep: 'facts',
  compute: (project, root) =>
    project
      .get(buildsUnder, root)
      .flatMap(({ id, references }) => references.map((one) => ({ ...one, root, build: id }))),
};

export const repositoryAt: Query<Repository> = {
  keep: 'facts',
  compute(project, root) {
    const builds = project.get(buildsUnder, root);
    const edges = builds.flatMap(({ id, inputs }) => inputs.map((input) => ({ id, input })));
    const byInput = [...groupBy(edges, ({ input }) => input)];
    return {
      builds: new Map(builds.map(({ references, patchFiles, ...build }) => [build.id, build])),
      includers: new Map(byInput.map(([input, group]) => [input, group.map(({ id }) => id)])),
      patchFiles: new Set(builds.flatMap(({ patchFiles }) => patchFiles)),
    };
  },
};

/** Some builds taken together, with the files of their objects. */
interface BuildScope extends Pick<Build, 'open' | 'transformed'> {
  readonly files: readonly string[];
}

type Climbs = (from: string, to: string) => boolean;

/** The builds and files that `start` gathers, and that the builds above it gather, as far up as `climbs` allows. */
export function gatheredWith({ builds, includers }: Repository, start: string, climbs: Climbs): string[] {
  const reached = new Set([start]);
  for (const one of reached) for (const outer of includers.get(one) ?? []) if (climbs(one, outer)) reached.add(outer);
  for (const one of reached) for (const input of builds.get(one)?.inputs ?? []) reached.add(input);
  return [...reached];
}

const repositoryScope: Query<BuildScope> = {
  keep: 'facts',
  compute(project, root) {
    const { builds, patchFiles } = project.get(repositoryAt, root);
    const files = project.walk(root).filter((path) => isYamlFile(path) && !builds.has(path) && !patchFiles.has(path));
    return { files, open: true, transformed: { names: 'affixed', labels: true } };
  },
};

/** The files whose objects a reference selects among. */
const buildScope: Query<BuildScope, Pick<BuildReference, 'root' | 'build' | 'reach'>> = {
  keep: 'facts',
  compute(project, { root, build, reach }) {
    const repository = project.get(repositoryAt, root);
    const { builds } = repository;
    const climbs: Climbs = (from) => reach === 'overlays' || builds.get(from)?.component === true;
    const reached = gatheredWith(repository, build, climbs);
    const files = reached.filter((path) => !builds.has(path));
    // Without files, as in a component that no build includes, it may be meant for any object.
    if (reach === 'anywhere' || files.length === 0) return project.get(repositoryScope, root);
    const parts = reached.flatMap((one) => builds.get(one) ?? []);
    const changes = parts.map(({ transformed }) => transformed);
    const names = (['any', 'affixed'] as const).find((most) => changes.some(({ names }) => names === most)) ?? 'same';
    const transformed = { names, labels: changes.some(({ labels }) => labels) } as const;
    return { files, open: parts.some(({ open }) => open), transformed };
  },
};

export interface CandidateObject {
  readonly object: DeclaredObject;
  /** Absent if a template writes all of it. */
  readonly apiVersion: DeclaredObject['apiVersions'][number] | undefined;
  /** Whether the reference selects it, apart from the version. */
  readonly answer: Match;
}

interface Candidates {
  readonly candidates: readonly CandidateObject[];
  /** The reference may also select objects that no file here shows. */
  readonly unseen: boolean;
}

/** The objects that a reference may select if it asks for no version. */
export function candidatesOf(project: Project, { target, rejects, root, build, reach }: BuildReference): Candidates {
  const { files, open, transformed } = project.get(buildScope, { root, build, reach });
  const declared = files.map((path) => project.get(declaredIn, path));
  const candidates = declared.flatMap((objects = []) =>
    objects.flatMap((object) => {
      const answer = matchesObject(target, object, transformed);
      if (answer === 'no') return [];
      return (object.apiVersions.length > 0 ? object.apiVersions : [undefined]).flatMap((apiVersion) => {
        const kept = rejects.map((reject) => escapesReject(reject, object, transformed, apiVersion));
        const all = allOf(answer, matches(target, target.group, apiVersion?.group), ...kept);
        return all === 'no' ? [] : [{ object, apiVersion, answer: all }];
      });
    }),
  );
  const found =
    isLiteral(target.name) && isLiteral(target.kind) && candidates.some(({ object }) => object.name === target.name);
  const unread = candidates.some(({ apiVersion }) => apiVersion === undefined);
  return { candidates, unseen: unread || ((open || declared.includes(undefined)) && !found) };
}

/** The objects that a reference may select. */
export function selectedBy(project: Project, reference: BuildReference): Candidates {
  const { candidates, unseen } = candidatesOf(project, reference);
  const selected = candidates.flatMap((candidate) => {
    const { apiVersion } = candidate;
    const answer = allOf(candidate.answer, apiVersion ? matchesVersion(reference.target, apiVersion) : 'maybe');
    return answer === 'no' ? [] : [{ ...candidate, answer }];
  });
  return { candidates: selected, unseen };
}
