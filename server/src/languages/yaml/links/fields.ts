import type { Check, RuleContext } from '../../../engine/check/kind';
import { unlessSkipped } from '../../../engine/model/errors';
import type { Rule } from '../../../engine/model/rule';
import type { Project } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { FIELD_CHECKS } from '../kinds/field-checks';
import type { AnchoredHit } from '../kinds/hits';
import { isAffected, partsIn } from '../kustomize/parts';
import { mayMention, wordsOf, type Part } from '../kustomize/reference';
import { referencesUnder, selectedBy, type Scoped } from '../kustomize/scope';
import { ANY_KEY, EACH_ITEM, formatPath, lastKey, parsePath } from '../objects/field-path';
import type { Selector } from '../objects/selector';
import type { Removed, Wrapped } from '../schema';
import {
  describePlace,
  groupLinks,
  keyOf,
  queryPerRule,
  respectingOwner,
  withLinks,
  type Groups,
  type Link,
  type Place,
} from './links';
import { nestedLinks } from './nested';

/** Ties the fix of a field to the patches, replacements, vars and field specs that name that field. */

type FieldRule = Selector & { readonly path: string | readonly string[] };

/** The kinds whose fixes change which fields there are. The others change a value, and no selector minds that. */
const RESHAPING = new Set([
  'removed',
  'renamed',
  'inlined',
  'moved',
  'wrapped',
  'map-became-list',
  'value-became-secret',
  'keys-restricted',
]);

/** The paths that a rule's fix changes. That of `wrapped` also moves the siblings of the key that it is about. */
function changedPaths({ kind, spec }: Rule): string[] {
  const paths = [(spec as FieldRule).path].flat();
  if (kind !== 'wrapped') return paths;
  const { keys, inline } = spec as Wrapped;
  const siblings = paths.flatMap((path) => [inline, ...keys].map((key) => [...parsePath(path).slice(0, -1), key]));
  return [...new Set([...paths, ...siblings.map(formatPath)])];
}

/** The key is a JSON list of a path and the release that the run aims at. */
const hitsIn = queryPerRule((project, rule, key): AnchoredHit[] => {
  const [path, version] = JSON.parse(key) as [string, string | null];
  const context = {
    project,
    file: { path, text: project.text(path) ?? '' },
    rule: { ...rule, triggers: [] },
    module: { root: directoryOf(path), version: version ?? undefined },
    moduleOf: () => ({ root: directoryOf(path) }),
  };
  const spec = rule.kind === 'wrapped' ? { ...(rule.spec as Wrapped), path: changedPaths(rule) } : rule.spec;
  return respectingOwner(project, rule, path, FIELD_CHECKS[rule.kind]?.(context, spec as never) ?? []);
});

interface FieldLinks extends Groups {
  /** By `keyOf` an object, a patch or replacement that gives it the field which the rule objects to. */
  readonly patchedAt: ReadonlyMap<string, Place>;
}

const linksUnder = queryPerRule((project, rule, key): FieldLinks => {
  const [root, version] = JSON.parse(key) as [string, string | null];
  const hitsOf = (path: string): AnchoredHit[] => project.get(hitsIn(rule), JSON.stringify([path, version]));
  const changed = changedPaths(rule).map((path) => parsePath(path).filter((step) => step !== EACH_ITEM));
  const words = changed.flatMap((keys) => wordsOf(lastKey(keys) ?? '').slice(-1));

  const links: Link[] = [];
  const patchedAt = new Map<string, Place>();
  for (const reference of project.get(referencesUnder, root)) {
    if (!mayMention(reference, (word) => words.includes(word)) && !copiesField(reference, changed)) continue;
    const { candidates, unseen } = selectedBy(project, root, reference);
    const objects = candidates
      .filter((candidate) => isAffected(rule.spec as FieldRule, candidate))
      .map(({ object: { path, offset } }) => ({ path, offset }));
    const withHits = new Map(reference.parts.flatMap((part) => placeOfHit(project, part, hitsOf)));
    const [, patch] = [...withHits].find(([{ use }]) => use !== 'optional') ?? [];
    if (patch) for (const object of objects) patchedAt.set(keyOf(object), patch);

    // `restricted-keys` is about the stray keys of a map only, so a path to another key has no hit and needs none.
    const withoutHits = rule.kind === 'keys-restricted' ? [] : reference.parts.filter((part) => !withHits.has(part));
    const isMixed = withHits.size > 0 && objects.length > 0 && objects.length < candidates.length;
    const obstacle = obstacleIn(reference, withoutHits, changed) ?? (isMixed ? MIXED : undefined);
    const places = [...withHits.values(), ...objects];
    const where = (): string => describePlace(project, reference);
    if (obstacle !== undefined) links.push({ places, hold: `${where()} ${obstacle}.` });
    else if (withHits.size > 0) {
      links.push({ places, doubt: unseen ? `though ${where()} may select objects that are not here` : undefined });
    }
    links.push(...nestedLinks(project, reference, candidates, words));
  }
  return { ...groupLinks(project, links, hitsOf), patchedAt };
});

/** The keys on the way to each field that a fix changes. */
type Changed = readonly (readonly string[])[];

const MIXED = 'names this field, and may also select objects in which it does not change';

function obstacleIn(reference: Scoped, withoutHits: readonly Part[], changed: Changed): string | undefined {
  if (copiesField(reference, changed)) return 'copies a value that holds this field, so the copy would change too';
  const named = withoutHits.flatMap(({ keys }) => keys).some((keys) => changed.some((path) => startsWith(keys, path)));
  return reference.unread || named ? 'may name this field, in a form that cannot be followed' : undefined;
}

function copiesField({ parts }: Scoped, changed: Changed): boolean {
  const isAbove = (keys: readonly string[]): boolean =>
    keys.length > 0 && changed.some((path) => keys.length < path.length && startsWith(path, keys));
  return parts.some(({ use, keys: [own = []] }) => use === 'read' && isAbove(own));
}

function startsWith(keys: readonly string[], prefix: readonly string[]): boolean {
  return (
    prefix.length <= keys.length &&
    prefix.every((key, index) => [key, keys[index]].includes(ANY_KEY) || key === keys[index])
  );
}

/** The part and the place of its tree, if the rule objects to something in it. */
function placeOfHit(project: Project, part: Part, hitsOf: (path: string) => AnchoredHit[]): [Part, Place][] {
  const { path } = part;
  const offset = unlessSkipped(() => project.get(partsIn, path))?.get(part.offset)?.root.start;
  return offset !== undefined && hitsOf(path).some(({ anchors }) => anchors.includes(offset))
    ? [[part, { path, offset }]]
    : [];
}

function linksOf({ project, file, rule, module, bumpedTo }: RuleContext): FieldLinks {
  const version = (rule.spec as Partial<Removed>).backIn === undefined ? undefined : (bumpedTo ?? module.version);
  return project.get(linksUnder(rule), JSON.stringify([project.repositoryOf(file.path), version]));
}

/** Where a patch or replacement gives an object the field that the context's rule objects to. */
export function patchedAt(context: RuleContext, offset: number): Place | undefined {
  if (!RESHAPING.has(context.rule.kind)) return undefined;
  return linksOf(context).patchedAt.get(keyOf({ path: context.file.path, offset }));
}

export function linked(check: (context: RuleContext, spec: never) => AnchoredHit[]): Check<never> {
  return (context, spec) =>
    check(context, spec)
      .filter(({ quiet }) => !quiet)
      .map((hit) =>
        withLinks(context.file.path, hit, (choice) =>
          RESHAPING.has(context.rule.kind) && !hit.fixes?.[choice]?.needsInput ? linksOf(context) : undefined,
        ),
      );
}
