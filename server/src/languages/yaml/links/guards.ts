import { unlessSkipped } from '../../../engine/model/errors';
import type { Rule } from '../../../engine/model/rule';
import type { Project, Query } from '../../../engine/queries/project';
import { lineStart } from '../../../engine/text/lines';
import { childOf, directoryOf } from '../../../engine/text/paths';
import { guardsIn, hasNewerArm, type Guard } from '../helm/guards';
import type { AnchoredHit } from '../kinds/hits';
import { successionOf, withdraws } from '../kinds/succession';
import { MANIFEST_FILE } from '../kustomize/builds';
import { repositoryAt } from '../kustomize/scope';
import { declaredIn, type Declared } from '../objects/declared';
import { prefixOf } from '../objects/selector';
import type { ApiVersionChange } from '../schema';
import { streamOf } from '../syntax/document';
import { around, startingIn } from '../syntax/spans';
import { describePlace, type Link, type Place } from './links';

/** The files of charts that share their helpers, by being each other's subcharts or `file://` dependencies. */
const guardedCharts: Query<readonly (readonly string[])[]> = {
  keep: 'facts',
  compute(project, root) {
    const { builds, includers } = project.get(repositoryAt, root);
    const isChart = (path: string): boolean => path.endsWith('/Chart.yaml') && builds.has(path);
    const inCharts = [...builds.values()].flatMap(({ id, inputs }) => (isChart(id) ? inputs : []));
    const templates = new Set([...inCharts, ...project.walk(root).filter((path) => MANIFEST_FILE.test(path))]);
    const guarded = [...templates].filter((path) => project.get(guardsIn, path).length > 0);
    // A template outside any chart stands for itself.
    const chartsOf = (path: string): readonly string[] => {
      const charts = includers.get(path)?.filter(isChart) ?? [];
      return charts.length > 0 ? charts : [path];
    };
    return [...new Set(guarded.flatMap(chartsOf))].map((chart) => {
      const reached = new Set([chart]);
      for (const one of reached) for (const outer of includers.get(one) ?? []) if (isChart(outer)) reached.add(outer);
      for (const one of reached) for (const input of builds.get(one)?.inputs ?? []) reached.add(input);
      return [...reached].map((path) => (isChart(path) ? childOf(directoryOf(path), 'values.yaml') : path));
    });
  },
};

/** A guard decides what a whole chart renders, through helpers and variables, so all of its versions change with it. */
export function guardLinks(
  project: Project,
  root: string,
  rule: Rule,
  hitsOf: (path: string) => AnchoredHit[],
): Link[] {
  const spec = rule.spec as ApiVersionChange;
  return project.get(guardedCharts, root).flatMap((files): Link[] => {
    const guards = files.flatMap((path) =>
      project.get(guardsIn, path).map((guard) => ({ ...guard, path, offset: guard.start })),
    );
    const own = guards.filter(({ asks }) => asks && spec.group.includes(asks.group));
    const computed = guards.filter(({ asks }) => !asks);
    if (own.length + computed.length === 0) return [];

    const named = files.filter((path) =>
      spec.versions.some((one) => unlessSkipped(() => project.text(path))?.includes(prefixOf(one))),
    );
    const hits = named.flatMap((path) =>
      (unlessSkipped(() => hitsOf(path)) ?? []).map(({ anchors: [offset = 0] }) => ({ path, offset })),
    );
    const old = own.filter((guard) => hits.some(({ path, offset }) => path === guard.path && offset === guard.start));
    const where = (place: Place): string => describePlace(project, place);
    const stray = named.flatMap((path) => strayMention(project, spec, path, hits) ?? [])[0];
    const links: Link[] = [];
    if (old[0]) links.push({ places: hits, hold: whyGuardMustStay(project, spec, files, old, stray) });

    for (const guard of computed) {
      const places = stray ? hits : hits.filter(({ path }) => path === guard.path);
      links.push({
        places,
        hold: `The guard at ${where(guard)} may ask for this version, in a form that cannot be followed.`,
      });
    }
    const newer = own.find(({ asks }) => asks && !withdraws(spec, { ...asks, templated: false }, spec.object?.[0]));
    if (!newer) return links;
    const hold = `The chart also asks for a newer version, at ${where(newer)}, so this may be a fallback.`;
    return [...links, { places: hits.filter((hit) => mayBeFallback(project, spec, hit, files)), hold }];
  });
}

function whyGuardMustStay(
  project: Project,
  spec: ApiVersionChange,
  files: readonly string[],
  guards: readonly Guard[],
  stray: Place | undefined,
): string | undefined {
  if (stray)
    return `A guard asks for this version, and ${describePlace(project, stray)} names it in a way that cannot be followed.`;
  if (!spec.object) return undefined;
  const staying = files
    .flatMap((path) => project.get(declaredIn, path) ?? [])
    .find(({ kind, apiVersions }) =>
      apiVersions.some(
        (one) =>
          !withdraws(spec, one, kind) &&
          guards.some(
            ({ asks }) => asks?.kind === undefined && asks?.group === one.group && asks.version === one.version,
          ),
      ),
    );
  return staying && `A guard asks for this version, which the object at ${describePlace(project, staying)} keeps.`;
}

const VERSION = /(?<![\w.-])(?:([a-z\d.-]+)\/)?(v\d\w*)/g;

/** A withdrawn version that is neither an `apiVersion` nor in a guard, as in a chart's values or a helper's output. */
function strayMention(
  project: Project,
  spec: ApiVersionChange,
  path: string,
  hits: readonly Place[],
): Place | undefined {
  const stream = project.get(streamOf, path);
  const guards = project.get(guardsIn, path).filter(({ asks }) => asks);
  const known = new Set(hits.filter((hit) => hit.path === path).map(({ offset }) => offset));
  for (const { 0: whole, 1: group, 2: version = '', index } of stream.text.matchAll(VERSION)) {
    // On its own, only a version with a date is surely this operator's.
    if (group === undefined && !/\d{8}/.test(version)) continue;
    if (!withdraws(spec, { group: group ?? spec.group[0] ?? '', version, templated: false }, spec.object?.[0]))
      continue;
    const line = stream.text.slice(lineStart(stream.text, index), index);
    const isKey = /^[\s-]*["']?apiVersion["']?:\s*["']?$/.test(line) && !path.endsWith('/values.yaml');
    const isComment = /(?:^|\s)#/.test(line) || around(stream.actions, index)?.role === 'comment';
    if (isKey || isComment || known.has(index) || startingIn(guards, index, index + whole.length).length > 0) continue;
    return { path, offset: index };
  }
  return undefined;
}

/**
 * Whether an old version may be the fallback for a new one, chosen in a way that was not worked out. That is so if
 * another arm has the new version, or if the chart has what may be the same object in both.
 */
function mayBeFallback(
  project: Project,
  spec: ApiVersionChange,
  { path, offset }: Place,
  files: readonly string[],
): boolean {
  const object = project
    .get(declaredIn, path)
    ?.find(({ apiVersions }) => apiVersions.some((one) => one.offset === offset));
  const written = object?.apiVersions.find((one) => one.offset === offset);
  if (!object || !written) return false;
  const succession = successionOf(project.settings(path).catalog, spec, written);
  const isTwin = ({ kind, name, apiVersions }: Declared): boolean =>
    kind === object.kind &&
    (name ?? object.name) === (object.name ?? name) &&
    apiVersions.some(({ group, version }) => group === written.group && succession.successors.includes(version));
  return (
    hasNewerArm(project.get(streamOf, path), offset, succession) ||
    files.some((file) => MANIFEST_FILE.test(file) && project.get(declaredIn, file)?.some(isTwin))
  );
}
