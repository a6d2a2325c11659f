import { posix } from 'node:path';
import { unlessRefused } from '../../../engine/errors';
import { groupBy } from '../../../engine/group-by';
import { directoryOf } from '../../../engine/paths';
import type { Project, Query } from '../../../engine/project';
import { streamOf, type Document } from '../syntax/document';
import { descendants, itemsAt, literalAt, resolved, valueAt, type Entry, type Node } from '../syntax/nodes';
import { touchedBy } from './json-patch';
import { contentsOf, writtenAt, type ApiVersion, type KubernetesObject } from './objects';

/** What a patch or replacement may set, and on which objects. */
interface Overlay {
  readonly kind?: string;
  readonly name?: string;
  readonly words: readonly string[];
}

/** A file that a kustomization lists as a patch, and what it says about the objects to apply it to. */
interface PatchFile {
  readonly path: string;
  readonly target: Partial<Record<(typeof TARGET_FIELDS)[number], string>>;
}

interface Patching {
  readonly files: readonly PatchFile[];
  readonly overlays: readonly Overlay[];
}

const YAML_FILE = /\.ya?ml$/i;
const KUSTOMIZATION = /\/kustomization\.ya?ml$/i;
const TARGET_FIELDS = ['group', 'version', 'kind', 'name'] as const;
const PATCH_LISTS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'replacements'];

function wordsOf(text: string): string[] {
  return [...new Set(text.match(/[\w-]+/g))];
}

function overlayOn(target: Node | undefined, text: string): Overlay {
  const name = literalAt(target, 'name');
  const kind = literalAt(target, 'kind') ?? /^\s*kind: *["']?(\w+)/m.exec(text)?.[1];
  // A target's kind and name may be regular expressions, which could match anything.
  const plain = (word?: string): string | undefined => (word !== undefined && /^[\w-]+$/.test(word) ? word : undefined);
  return { kind: plain(kind), name: plain(name), words: wordsOf(text) };
}

function overlaysInFile(project: Project, path: string, target: Node | undefined): Overlay[] {
  return project.get(streamOf, path).documents.flatMap((document) => {
    const [object] = contentsOf(document).objects;
    if (target || !object?.kind || object.partial)
      return [overlayOn(target, target ? document.text : wordsOf(document.text).join(' '))];
    return [{ kind: object.kind, name: literalAt(object.root, 'metadata', 'name'), words: wordsOf(document.text) }];
  });
}

function readPatching(project: Project, path: string): Patching {
  const files: PatchFile[] = [];
  const overlays: Overlay[] = [];
  if (!KUSTOMIZATION.test(path) && !project.text(path)?.includes('.toolkit.fluxcd.io/')) return { files, overlays };
  for (const document of project.get(streamOf, path).documents) {
    if (!/patches|replacements/.test(document.text) || !document.tree.root) continue;
    const lists = descendants(document.tree.root).filter(({ holder }) => PATCH_LISTS.includes(holder?.name ?? ''));
    for (const item of lists.flatMap((list) => itemsAt(list)).map(resolved)) {
      const target = valueAt(item, 'target');
      const named = literalAt(item, 'path') ?? literalAt(item);
      if (named === undefined || named.includes('\n')) {
        const patch = valueAt(item, 'patch') ?? item;
        const text = document.source(patch);
        overlays.push(overlayOn(target, patch.type === 'scalar' ? text : wordsOf(text).join(' ')));
        continue;
      }
      const file = posix.join(directoryOf(path), named);
      files.push({ path: file, target: Object.fromEntries(TARGET_FIELDS.map((key) => [key, literalAt(target, key)])) });
      overlays.push(...overlaysInFile(project, file, target));
    }
  }
  return { files, overlays };
}

const patchingBy: Query<Patching | undefined> = {
  keep: 'facts',
  compute: (project, path) => unlessRefused(() => readPatching(project, path)),
};

const patchingUnder: Query<{
  readonly files: ReadonlyMap<string, readonly PatchFile[]>;
  readonly overlays: readonly Overlay[];
}> = {
  keep: 'facts',
  compute(project, root) {
    const all = project.walk(root).flatMap((path) => (YAML_FILE.test(path) && project.get(patchingBy, path)) || []);
    const files = groupBy(
      all.flatMap((patching) => patching.files),
      ({ path }) => path,
    );
    return { files, overlays: all.flatMap(({ overlays }) => overlays) };
  },
};

/** Whether an object is only a patch, by its place in its file or because a kustomization lists the file as one. */
export function isPatch(project: Project, path: string, object: KubernetesObject): boolean {
  return object.partial || project.get(patchingUnder, project.rootOf(path)).files.has(path);
}

/** The parts of objects that a JSON patch in a file of its own touches. Only a kustomization knows their kind. */
export function patchedFromFile(project: Project, path: string, document: Document): KubernetesObject[] {
  const roots = itemsAt(document.tree.root).flatMap((operation) => touchedBy(document, operation) ?? []);
  if (roots.length === 0) return [];
  return (project.get(patchingUnder, project.rootOf(path)).files.get(path) ?? []).flatMap(({ target }) => {
    const { group, version, kind } = target;
    const apiVersions = group === undefined || version === undefined ? [] : [{ group, version, templated: false }];
    return roots.map((root) => ({
      document,
      root,
      kind,
      apiVersions,
      partial: true,
      foreign: new Set<Entry>(),
      target,
    }));
  });
}

/** Whether some Kustomize or Flux patch in the repository may give the object a key. */
export function mayBePatchedIn(project: Project, path: string, object: KubernetesObject, key: string): boolean {
  const name = writtenAt(object, 'metadata', 'name') ?? '';
  return project.get(patchingUnder, project.rootOf(path)).overlays.some(
    (overlay) =>
      (overlay.kind ?? object.kind) === object.kind &&
      // An overlay sees names with the prefixes and suffixes that its bases added.
      (overlay.name ?? name).includes(name) &&
      overlay.words.includes(key),
  );
}

interface Declared extends ApiVersion {
  readonly name: string | undefined;
}

/** The key is a kind and a path, with a space between. */
const declaredIn: Query<readonly Declared[]> = {
  keep: 'facts',
  compute(project, key) {
    const [kind, path] = splitKey(key);
    const read = (): Declared[] =>
      (project.text(path)?.includes(kind) ? project.get(streamOf, path).documents : [])
        .filter(({ text }) => text.includes(kind) && text.includes('apiVersion'))
        .flatMap((document) => contentsOf(document).objects)
        .filter((object) => object.kind === kind && !object.partial)
        .flatMap(({ root, apiVersions }) =>
          apiVersions.map(({ entry, ...apiVersion }) => ({ ...apiVersion, name: literalAt(root, 'metadata', 'name') })),
        );
    return unlessRefused(read) ?? [];
  },
};

const declaredUnder: Query<readonly Declared[]> = {
  keep: 'facts',
  compute(project, key) {
    const [kind, root] = splitKey(key);
    return project
      .walk(root)
      .flatMap((path) => (YAML_FILE.test(path) ? project.get(declaredIn, `${kind} ${path}`) : []));
  },
};

function splitKey(key: string): [string, string] {
  return [key.slice(0, key.indexOf(' ')), key.slice(key.indexOf(' ') + 1)];
}

/** A JSON patch whose target gives no API version has those of the repository's objects that it could apply to. */
export function withTargetVersions(project: Project, path: string, object: KubernetesObject): KubernetesObject {
  const { target, kind, apiVersions } = object;
  if (!target || kind === undefined || apiVersions.length > 0) return object;
  const declared = project
    .get(declaredUnder, `${kind} ${project.rootOf(path)}`)
    .filter(({ group }) => group === (target.group ?? group));
  const named = declared.filter(({ name }) => name !== undefined && name === target.name);
  return { ...object, apiVersions: named.length > 0 ? named : declared };
}
