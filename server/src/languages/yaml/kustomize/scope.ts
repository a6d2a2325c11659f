import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { declaredIn, type Declared } from '../objects/declared';
import type { ApiVersion } from '../objects/objects';
import { buildsIn, MANIFEST_FILE, type Build } from './builds';
import type { Reference } from './reference';
import {
  allOf,
  isLiteral,
  matches,
  matchesObject,
  matchesVersion,
  type Answer,
  type Target,
  type Transformed,
} from './target';

/** A reference, and the build whose objects it selects among. */
export interface Scoped extends Reference {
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
    const builds: Build[] = [];
    // The set grows by the bases that are ignored or excluded, which a build uses all the same.
    const paths = new Set(project.walk(root));
    for (const path of paths) {
      for (const build of project.get(buildsIn, path)) {
        builds.push(build);
        for (const input of build.inputs) paths.add(input);
      }
    }
    return builds;
  },
};

export const referencesUnder: Query<readonly Scoped[]> = {
  keep: 'facts',
  compute: (project, root) =>
    project.get(buildsUnder, root).flatMap(({ id, references }) => references.map((one) => ({ ...one, build: id }))),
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

export interface Scope {
  readonly files: readonly string[];
  /** It may have objects that no file here shows. */
  readonly open: boolean;
  readonly transformed: Transformed;
}

const scopes: Query<Scope> = {
  keep: 'facts',
  compute(project, key) {
    const [root, id, reach] = JSON.parse(key) as [string, string, Reference['reach']];
    const { builds, includers, patchFiles } = project.get(repositoryAt, root);
    const isManifest = (path: string): boolean => !builds.has(path);
    if (reach === 'anywhere') {
      const files = project
        .walk(root)
        .filter((path) => MANIFEST_FILE.test(path) && isManifest(path) && !patchFiles.has(path));
      return { files, open: true, transformed: { names: 'affixed', labels: true } };
    }
    const reached = new Set([id]);
    for (const one of reached) {
      if (reach === 'overlays' || builds.get(one)?.component)
        for (const outer of includers.get(one) ?? []) reached.add(outer);
    }
    for (const one of reached) for (const input of builds.get(one)?.inputs ?? []) reached.add(input);

    const parts = [...reached].flatMap((one) => builds.get(one) ?? []);
    const names = parts.map(({ transformed }) => transformed.names);
    return {
      files: [...reached].filter(isManifest),
      open: parts.some(({ open }) => open),
      transformed: {
        names: (['any', 'affixed'] as const).find((change) => names.includes(change)) ?? 'same',
        labels: parts.some(({ transformed }) => transformed.labels),
      },
    };
  },
};

/** The files whose objects a build has. With `overlays`, also those of every build that includes it. */
export function scopeOf(project: Project, root: string, build: string, reach: Reference['reach']): Scope {
  return project.get(scopes, JSON.stringify([root, reach === 'anywhere' ? '' : build, reach]));
}

export interface Candidate {
  readonly object: Declared;
  /** Absent if a template writes all of it. */
  readonly apiVersion: Declared['apiVersions'][number] | undefined;
  /** Whether the reference selects it, apart from the version. */
  readonly answer: Answer;
}

export interface Candidates {
  readonly candidates: readonly Candidate[];
  /** The reference may also select objects that no file here shows. */
  readonly unseen: boolean;
}

/** The objects that a reference may select if it asks for no version. */
export function candidatesOf(project: Project, root: string, reference: Scoped): Candidates {
  const { target, rejects } = reference;
  let scope = scopeOf(project, root, reference.build, reference.reach);
  // Nothing here says what it is for, as in a component that no build includes. It may be for any object.
  if (scope.files.length === 0) scope = scopeOf(project, root, reference.build, 'anywhere');
  const { files, open, transformed } = scope;

  const declared = files.map((path) => project.get(declaredIn, path));
  const candidates = declared.flatMap((objects = []) =>
    objects.flatMap((object) => {
      const answer = matchesObject(target, object, transformed);
      if (answer === 'no') return [];
      return (object.apiVersions.length > 0 ? object.apiVersions : [undefined]).flatMap((apiVersion) => {
        const kept = rejects.map((reject) => OPPOSITE[isRejected(reject, object, apiVersion, transformed)]);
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

const OPPOSITE = { yes: 'no', maybe: 'maybe', no: 'yes' } as const;

function isRejected(
  reject: Target,
  object: Declared,
  version: ApiVersion | undefined,
  transformed: Transformed,
): Answer {
  const { labelSelector, annotationSelector, patterns, ...identity } = reject;
  const byIdentity = Object.values(identity).some((criterion) => criterion !== undefined);
  const byLabels = labelSelector !== undefined || annotationSelector !== undefined;
  // Releases of Kustomize differ on an entry that has both.
  if (byIdentity === byLabels) return byIdentity ? 'maybe' : 'no';
  return allOf(
    matchesObject(reject, object, transformed),
    matches(reject, reject.group, version?.group),
    version ? matchesVersion(reject, version) : 'maybe',
  );
}

/** The objects that a reference may select. */
export function selectedBy(project: Project, root: string, reference: Scoped): Candidates {
  const { candidates, unseen } = candidatesOf(project, root, reference);
  const selected = candidates.flatMap((candidate) => {
    const { apiVersion } = candidate;
    const answer = allOf(candidate.answer, apiVersion ? matchesVersion(reference.target, apiVersion) : 'maybe');
    return answer === 'no' ? [] : [{ ...candidate, answer }];
  });
  return { candidates: selected, unseen };
}
