import type { Hit } from '../../../engine/check/kind';
import { applySuppressions, mayHaveSuppressions, readSuppressions } from '../../../engine/check/suppression';
import { editKey } from '../../../engine/fix/overlap';
import { unlessSkipped } from '../../../engine/model/errors';
import type { Fix } from '../../../engine/model/fix';
import { groupBy } from '../../../engine/model/group-by';
import type { Rule } from '../../../engine/model/rule';
import type { Project, Query } from '../../../engine/queries/project';
import type { FileEdit } from '../../../engine/text/edits';
import { LineIndex } from '../../../engine/text/positions';
import { sortSpans, type FileSpan } from '../../../engine/text/spans';
import type { AnchoredHit } from '../kinds/hits';
import { MANIFEST_FILE } from '../kustomize/builds';
import { findComments } from '../syntax/comments';

/** An object and what selects it must change together, so their fixes are joined into one. */

/** Where an object, a part of one or an API version starts. */
export interface Place {
  readonly path: string;
  readonly offset: number;
}

/** Places that change together or not at all. */
export interface Link {
  readonly places: readonly Place[];
  /** An edit that takes the place of any fix which the hit at the first place has. */
  readonly edit?: FileEdit;
  /** Why they cannot change. */
  readonly hold?: string;
  /** What may change about the result, as the end of a fix's title. */
  readonly doubt?: string;
}

/** All that some links tie together, however indirectly. */
interface Group {
  readonly edits: readonly FileEdit[];
  readonly claims: readonly FileSpan[];
  readonly fileCount: number;
  readonly hold: string | undefined;
  readonly doubt: string | undefined;
}

export interface Groups {
  readonly groups: readonly Group[];
  /** By `keyOf` a place, the index of its group. */
  readonly indexes: ReadonlyMap<string, number>;
}

export function keyOf({ path, offset }: Place): string {
  return `${offset} ${path}`;
}

/** `overlays/prod/kustomization.yaml:12` */
export function describePlace(project: Project, { path, offset }: Place): string {
  const { line } = new LineIndex(project.text(path) ?? '').position(offset);
  return `\`${path.slice(project.repositoryOf(path).length).replace(/^\//, '')}:${line}\``;
}

/** A query for each rule, since a query's key can only be a string. */
export function queryPerRule<T>(compute: (project: Project, rule: Rule, key: string) => T): (rule: Rule) => Query<T> {
  const queries = new WeakMap<Rule, Query<T>>();
  return (rule) => {
    const query = queries.get(rule) ?? { keep: 'facts', compute: (project, key) => compute(project, rule, key) };
    queries.set(rule, query);
    return query;
  };
}

const walked: Query<ReadonlySet<string>> = { keep: 'facts', compute: (project, root) => new Set(project.walk(root)) };

/** Takes the fixes from those hits in another file that its owner has asked Breakwater to leave alone. */
export function respectingOwner(project: Project, rule: Rule, path: string, hits: AnchoredHit[]): AnchoredHit[] {
  const held = (hit: AnchoredHit, noFix: string): AnchoredHit => ({ ...hit, fixes: undefined, noFix });
  if (hits.length === 0) return hits;
  const reason = whyLeftAlone(project, rule, path);
  if (reason !== undefined) return hits.map((hit) => held(hit, reason));
  const text = project.text(path) ?? '';
  if (!mayHaveSuppressions(text)) return hits;
  const index = new LineIndex(text);
  const lined = hits.map((hit) => ({ hit, rule, line: index.position(hit.span.start).line }));
  const { catalog, limits } = project.settings(path);
  const { suppressions } = readSuppressions(text, findComments(path, text, limits), index, catalog);
  const kept = new Set(applySuppressions(lined, suppressions).kept);
  return lined.map((one) => (kept.has(one) ? one.hit : held(one.hit, 'A comment there ignores this rule.')));
}

export function whyLeftAlone(project: Project, rule: Rule, path: string): string | undefined {
  if (project.settings(path).rules.get(rule.id) === 'off') return 'The rule is off there.';
  const listed = !MANIFEST_FILE.test(path) || project.get(walked, project.repositoryOf(path)).has(path);
  return listed ? undefined : 'That file is ignored or excluded.';
}

/** `choice` says which of each hit's fixes to join. */
export function groupLinks(
  project: Project,
  links: readonly Link[],
  hitsIn: (path: string) => readonly AnchoredHit[],
  choice = 0,
): Groups {
  const linksAt = groupBy(
    links.flatMap((link) => link.places.map((place) => ({ link, key: keyOf(place) }))),
    ({ key }) => key,
  );
  const hitsAt = groupBy(
    [...new Set(links.flatMap(({ places }) => places.map(({ path }) => path)))].flatMap((path) =>
      (unlessSkipped(() => hitsIn(path)) ?? []).flatMap((hit) => hit.anchors.map((offset) => ({ hit, path, offset }))),
    ),
    keyOf,
  );

  const groups: Group[] = [];
  const indexes = new Map<string, number>();
  for (const start of linksAt.keys()) {
    if (indexes.has(start)) continue;
    const keys = new Set([start]);
    const own = new Set<Link>();
    const hits = new Map<AnchoredHit, Place>();
    for (const key of keys) {
      indexes.set(key, groups.length);
      for (const { link } of linksAt.get(key) ?? []) {
        if (!own.has(link)) for (const place of link.places) keys.add(keyOf(place));
        own.add(link);
      }
      for (const { hit, path, offset } of hitsAt.get(key) ?? []) {
        hits.set(hit, { path, offset });
        for (const other of hit.anchors) keys.add(keyOf({ path, offset: other }));
      }
    }
    groups.push(joinFixes(project, [...own], hits, choice));
  }
  return { groups, indexes };
}

function joinFixes(project: Project, links: Link[], hits: ReadonlyMap<AnchoredHit, Place>, choice: number): Group {
  let hold = links.find((link) => link.hold)?.hold;
  let doubt = links.find((link) => link.doubt)?.doubt;
  const replaced = new Set(links.flatMap(({ edit, places }) => (edit ? places.slice(0, 1).map(keyOf) : [])));
  const edits = links.flatMap(({ edit }) => edit ?? []);
  const claims: FileSpan[] = [];
  for (const [hit, place] of hits) {
    const fix = hit.fixes?.[choice];
    const where = (): string => describePlace(project, { path: place.path, offset: hit.span.start });
    // A blank in another file is one that nobody would see.
    if (!fix || fix.edits.some(({ snippet }) => snippet)) {
      hold ??= `It must change together with ${where()}, which has no fix. ${hit.noFix ?? ''}`.trim();
      continue;
    }
    if (hit.doubt !== undefined) doubt ??= `along with ${where()}, ${hit.doubt}`;
    if (!replaced.has(keyOf(place))) edits.push(...fix.edits);
    claims.push(...(fix.claims ?? []));
  }
  const distinct = [...new Map(edits.map((edit) => [editKey(edit), edit])).values()];
  if (overlap(distinct)) hold ??= 'It must change together with a patch, and their edits overlap.';
  return { edits: distinct, claims, fileCount: new Set(distinct.map(({ path }) => path)).size, hold, doubt };
}

function overlap(edits: readonly FileEdit[]): boolean {
  return [...groupBy(edits, ({ path }) => path).values()].some((inFile) =>
    sortSpans(inFile).some((edit, index, sorted) => edit.start < (sorted[index - 1]?.end ?? 0)),
  );
}

export function groupAt({ groups, indexes }: Groups, place: Place): Group | undefined {
  return groups[indexes.get(keyOf(place)) ?? -1];
}

/** A hit whose fixes also edit all that it is linked to. `groupsFor` gives undefined for a fix that stands alone. */
export function withLinks(path: string, hit: AnchoredHit, groupsFor: (choice: number) => Groups | undefined): Hit {
  const { anchors, quiet, doubt, ...plain } = hit;
  let { noFix } = hit;
  const fixes = (hit.fixes ?? []).flatMap((fix, choice): Fix[] => {
    const groups = groupsFor(choice);
    const group = groups && groupAt(groups, { path, offset: anchors[0] ?? -1 });
    if (!group) return [fix];
    if (group.hold !== undefined) {
      noFix ??= group.hold;
      return [];
    }
    // The title of a fix with a doubt of its own says so already.
    const risk = group.doubt === undefined || doubt !== undefined ? '' : `, ${group.doubt}`;
    const title = `${fix.title}${risk}${group.fileCount > 1 ? ` (${group.fileCount} files)` : ''}`;
    return [{ ...fix, title, safety: risk ? 'review' : fix.safety, edits: group.edits, claims: group.claims }];
  });
  return fixes.length > 0 ? { ...plain, fixes } : { ...plain, fixes: undefined, noFix };
}
