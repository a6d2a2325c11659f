import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import { isWithin, resolvePath } from '../../../engine/text/paths';
import { streamOf, type Document } from '../syntax/document';
import { literalAt, MERGE_KEY, valueAt, type Scalar } from '../syntax/nodes';
import { keysOf, type Notation } from './field-paths';
import { child, itemsOf, listAt, type Located } from './located';
import { unreadReference, wordsOf, type Part, type Reference } from './reference';
import type { Criterion, Target } from './target';

type Body = Required<Pick<Reference, 'parts' | 'words' | 'unread'>>;

const NO_BODY: Body = { parts: [], words: [], unread: false };

/** The top-level keys of a file under `configurations`. Each is a list of field specs. */
const CONFIGURED = [
  ...['namePrefix', 'nameSuffix', 'namespace', 'commonLabels', 'labels', 'templateLabels', 'commonAnnotations'],
  ...['volumeClaimTemplateLabels', 'nameReference', 'varReference', 'images', 'replicas'],
];

/** Reads the references of one kustomization, or of one Flux or Argo CD resource, and of the files that it lists. */
export class ReferenceReader {
  readonly references: Reference[] = [];
  readonly patchFiles: string[] = [];
  /** The directories under `transformers`, whose resources are transformers. */
  readonly transformerDirectories: string[] = [];
  /** Some patch or replacement may give an object another name. */
  renames = false;

  constructor(
    private readonly project: Project,
    private readonly directory: string,
  ) {}

  /** A kustomization, a built-in transformer and the like settings of Flux and Argo CD use the same keys. */
  settings(at: Located): void {
    for (const item of listAt(at, 'patches', 'patchesJson6902', 'patchesStrategicMerge')) this.patch(item);
    for (const item of listAt(at, 'replacements')) {
      const file = literalAt(item.node, 'path');
      const written = file === undefined ? [item] : this.load(item, file);
      for (const one of written.flatMap((root) => (root.node.type === 'sequence' ? itemsOf(root) : [root]))) {
        this.replacement(one);
      }
    }
    for (const item of listAt(at, 'vars')) {
      const body = pathsBody([child(child(item, 'fieldref'), 'fieldPath')], 'dotted', 'read');
      this.add(child(item, 'objref'), false, body);
    }
    for (const item of listAt(at, 'labels').flatMap((label) => listAt(label, 'fields'))) this.fieldSpec(item, 'build');
    for (const item of listAt(at, 'fieldSpecs')) this.fieldSpec(item, 'build');
    for (const root of listAt(at, 'configurations').flatMap((item) => this.load(item, literalAt(item.node)))) {
      // Kustomize merges a base's configuration into that of each overlay.
      for (const item of listAt(root, ...CONFIGURED)) this.fieldSpec(item, 'overlays');
    }
    for (const item of listAt(at, 'transformers', 'validators')) this.transformerList(item);
    // A schema says by API version and field how lists are merged, and which fields refer to other objects.
    for (const item of [child(child(at, 'openapi'), 'path'), ...listAt(at, 'crds')]) {
      if (item) this.unreadFile(item, resolvePath(this.directory, literalAt(item.node) ?? ''));
    }
    for (const item of listAt(at, 'healthChecks', 'healthCheckExprs')) this.add(item, false, NO_BODY);
    for (const item of listAt(at, 'ignoreDifferences')) {
      this.add(item, false, pathsBody(listAt(item, 'jsonPointers'), 'pointer', 'optional'));
    }
    for (const item of listAt(child(at, 'driftDetection'), 'ignore')) {
      this.add(child(item, 'target'), true, pathsBody(listAt(item, 'paths'), 'pointer', 'optional'));
    }
  }

  /** An item of `transformers`: a file, a directory or the text of a transformer. */
  transformerList(item: Located, directory = this.directory): void {
    const name = literalAt(item.node);
    const path = resolvePath(directory, name ?? '');
    if (isInline(item)) for (const root of this.inline(item)) this.transformer(root);
    else if (this.project.list(path).length > 0) this.transformerDirectories.push(path);
    else for (const root of this.load(item, name, directory)) this.transformer(root);
  }

  unread({ path, node }: Located, text: string | undefined, reach: Reference['reach'] = 'build'): void {
    this.references.push(unreadReference({ path, offset: node.start }, text, reach));
  }

  private transformer(at: Located): void {
    // A plugin or a function is a program, which may select in any way.
    if (literalAt(at.node, 'apiVersion') !== 'builtin') {
      this.unread(at, at.document.text);
      return;
    }
    this.settings(at);
    const kind = literalAt(at.node, 'kind');
    if (kind === 'PatchTransformer' || kind === 'PatchJson6902Transformer') this.patch(at);
    if (kind === 'PatchStrategicMergeTransformer') {
      const patches = child(at, 'patches');
      for (const item of [...listAt(at, 'paths'), ...(patches ? [patches] : [])]) this.patch(item);
    }
    for (const item of kind === 'ValueAddTransformer' ? listAt(at, 'targets') : []) {
      const body = pathsBody([child(item, 'fieldPath')], 'field-spec', 'write');
      this.add(child(item, 'selector') ?? item, true, body);
    }
  }

  private patch(item: Located): void {
    const target = child(item, 'target');
    const text = item.node.type === 'scalar' ? item : (child(item, 'patch') ?? child(item, 'jsonOp'));
    const file = text === item && !isInline(item) ? literalAt(item.node) : literalAt(item.node, 'path');
    if (file !== undefined) this.patchFiles.push(resolvePath(this.directory, file));
    // Flux's older lists hold a patch as YAML, not as text.
    const roots = file !== undefined ? this.load(item, file) : this.inline(text ?? item);
    if (target) this.add(target, true, joinBodies(roots.map((root) => this.patchBody(root))));
    else for (const root of roots) this.add(root, false, this.patchBody(root), { metadata: child(root, 'metadata') });
  }

  private patchBody(root: Located): Body {
    const { path, document, node } = root;
    const words = wordsOf(document.source(node));
    if (node.type === 'mapping') {
      return { parts: [{ path, offset: node.start, form: 'merge', use: 'write', keys: [] }], words, unread: false };
    }
    const parts = itemsOf(root).flatMap((operation): Part[] => {
      const pointer = valueAt(operation.node, 'path');
      if (pointer?.type !== 'scalar') return [];
      // It gives a Flux or Argo CD resource more patches, which apply to the objects of that one.
      if (/\/(?:patches|postRenderers|kustomize)/.test(pointer.text)) {
        this.unread(operation, document.source(operation.node), 'anywhere');
      }
      const keys = keysOf(pointer.text, 'pointer');
      const from = pathsBody([child(operation, 'from')], 'pointer', 'read').parts;
      return [{ path, offset: operation.node.start, form: 'operation', use: 'write', keys }, ...from];
    });
    return { parts, words, unread: node.type !== 'sequence' || document.tree.problem !== undefined };
  }

  private replacement(at: Located): void {
    const source = child(at, 'source');
    this.add(source, false, pathsBody([child(source, 'fieldPath')], 'dotted', 'read'));
    for (const target of listAt(at, 'targets')) {
      const rejects = listAt(target, 'reject');
      // Without paths, a replacement writes to `metadata.name`.
      this.renames ||= listAt(target, 'fieldPaths').length === 0;
      const body = pathsBody(listAt(target, 'fieldPaths'), 'dotted', 'write');
      this.add(child(target, 'select'), true, body, { rejects: rejects.map((reject) => targetOf(reject, true)) });
      for (const reject of rejects) this.add(reject, true, NO_BODY);
    }
  }

  private fieldSpec(at: Located, reach: Reference['reach']): void {
    const use = literalAt(at.node, 'create') === 'true' ? 'write' : 'optional';
    this.add(at, false, pathsBody([child(at, 'path')], 'field-spec', use), { reach });
    // A `nameReference` selects the object that is referred to, and under `fieldSpecs` those that refer to it.
    for (const item of listAt(at, 'fieldSpecs')) this.fieldSpec(item, reach);
  }

  private add(
    at: Located | undefined,
    patterns: boolean,
    body: Body,
    more: Partial<Pick<Reference, 'rejects' | 'reach'>> & { readonly metadata?: Located } = {},
  ): void {
    if (at?.node.type !== 'mapping') return;
    this.renames ||= body.parts.some(({ use, keys }) => use !== 'read' && keys[0]?.join() === 'metadata,name');
    const { path, node } = at;
    const value = (child(at, 'apiVersion') ?? child(at, 'version'))?.node;
    const merged = node.aliases?.some(({ holder, parent }) => (holder ?? parent?.holder)?.name === MERGE_KEY);
    const shared = Boolean(value?.aliases?.length) || merged === true || value?.parent !== node;
    this.references.push({
      path,
      offset: node.start,
      target: targetOf(at, patterns, more.metadata),
      version: value && { path, start: value.start, end: value.end, shared },
      rejects: more.rejects ?? [],
      reach: more.reach ?? 'build',
      ...body,
    });
  }

  /** The documents of a file that `from` lists. */
  private load(from: Located, name: string | undefined, directory = this.directory): Located[] {
    if (name === undefined) return [];
    const path = resolvePath(directory, name);
    if (!isWithin(path, this.project.repositoryOf(from.path))) return [];
    const read = (): Located[] => this.rootsOf(path, this.project.get(streamOf, path).documents);
    const roots = unlessSkipped(read);
    if (!roots) this.unreadFile(from, path);
    return roots ?? [];
  }

  private unreadFile(from: Located, path: string): void {
    if (!isWithin(path, this.project.repositoryOf(from.path))) return;
    this.unread(
      from,
      unlessSkipped(() => this.project.text(path) ?? ''),
    );
  }

  private inline(at: Located): Located[] {
    const { path, document, node } = at;
    if (node.type !== 'scalar') return [at];
    if (node.style === 'literal') return this.rootsOf(path, document.embedded(node));
    this.unread(at, document.source(node).replaceAll('\\n', ' '));
    return [];
  }

  private rootsOf(path: string, documents: readonly Document[]): Located[] {
    return documents.flatMap((document) => {
      const { root, problem } = document.tree;
      const node = root ?? { type: 'sequence', flow: true, items: [], start: document.start, end: document.start };
      if (problem) this.unread({ path, document, node }, document.text);
      return root && root.start < root.end ? [{ path, document, node }] : [];
    });
  }
}

function isInline({ node }: Located): boolean {
  return node.type === 'scalar' && /\n|: /.test(node.text);
}

/** A merge patch without a target has its name and namespace in `metadata`. */
function targetOf(at: Located, patterns: boolean, metadata = at): Target {
  const read = (from: Located, key: string): Criterion => {
    const node = child(from, key)?.node;
    if (node?.type !== 'scalar') return undefined;
    return node.opaque ? null : node.text || undefined;
  };
  const apiVersion = child(at, 'apiVersion')?.node;
  return {
    ...(apiVersion?.type === 'scalar'
      ? splitApiVersion(apiVersion)
      : { group: read(at, 'group'), version: read(at, 'version') }),
    kind: read(at, 'kind'),
    name: read(metadata, 'name'),
    namespace: read(metadata, 'namespace'),
    labelSelector: read(at, 'labelSelector'),
    annotationSelector: read(at, 'annotationSelector'),
    patterns,
  };
}

function splitApiVersion({ text, opaque }: Scalar): Pick<Target, 'group' | 'version'> {
  // The mask of a template action is made of underscores, which no group has.
  const group = /^([a-z\d.-]+)\//.exec(text)?.[1];
  if (opaque) return { group: group ?? null, version: null };
  return { group: group ?? '', version: text.slice(text.indexOf('/') + 1) };
}

function pathsBody(paths: readonly (Located | undefined)[], form: Notation, use: Part['use']): Body {
  const parts = paths.flatMap((at): Part[] =>
    at?.node.type === 'scalar'
      ? [{ path: at.path, offset: at.node.start, form, use, keys: keysOf(at.node.text, form) }]
      : [],
  );
  return { parts, words: wordsOf(parts.flatMap(({ keys }) => keys.flat()).join(' ')), unread: false };
}

function joinBodies(bodies: readonly Body[]): Body {
  return {
    parts: bodies.flatMap(({ parts }) => parts),
    words: [...new Set(bodies.flatMap(({ words }) => words))],
    unread: bodies.some(({ unread }) => unread),
  };
}
