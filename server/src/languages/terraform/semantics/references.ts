import type { RuleContext } from '../../../engine/check/kind';
import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { interned } from '../../../engine/text/interned';
import { directoryOf } from '../../../engine/text/paths';
import { partitionPoint, type Span } from '../../../engine/text/spans';
import { documentAt } from '../syntax/document';
import { traversalsByRoot, type Traversal } from '../syntax/traversals';
import type { AccessStep, Block, Document } from '../syntax/tree';
import { providerOf, type BlockMode, type Identity } from './declarations';
import { documentHolding, holdsCode, moduleFiles } from './files';
import { isProvider } from './requirements';
import { iteratorName, lastName, sourcesOf, typesOf, type Scope, type Target, type TargetPath } from './scope';

/** A use of a resource or data source in an expression. */
interface Reference extends Identity {
  readonly traversal: Traversal;
  /** The steps after the name. The first `inherited` of them were written where an alias was bound. */
  readonly steps: readonly AccessStep[];
  readonly inherited: number;
  /** The type as written. Absent if it is read through an alias such as `each.value`. */
  readonly typeSpan?: Span;
}

/** These name an address in state, which need not be in the configuration. */
const ABOUT_STATE = new Set(['moved', 'removed']);
const ELEMENT_STEP: AccessStep = { kind: 'call', text: 'for', start: 0, end: 0 };
/** How many aliases in a row are followed. It also ends a cycle of locals. */
const LONGEST_CHAIN = 4;

type TraversalIndex = ReadonlyMap<string, readonly Traversal[]>;

/** A file's traversals by their root, and those of each local also under `local.name`. */
const traversalIndex: Query<TraversalIndex> = {
  keep: 'briefly',
  compute(project, path) {
    const byRoot = traversalsByRoot(documentAt(project, path));
    return new Map([...byRoot, ...groupBy(byRoot.get('local') ?? [], ({ steps }) => `local.${steps[0]?.text ?? ''}`)]);
  },
};

/** The file's references to what a rule is about. */
export function referencesOf(context: RuleContext, target: Target): Reference[] {
  const { project, file } = context;
  if (!holdsCode(project, file.path)) return [];
  const directory = directoryOf(file.path);
  const sources = sourcesOf(context, target);
  return typesOf(target)
    .flatMap(({ mode, type }) => referencesTo(project, documentAt(project, file.path), mode, type))
    .filter((reference) => isProvider(project, directory, providerOf(project, directory, reference), sources));
}

function mayReferTo(text: string, type: string): boolean {
  return text.includes(`${type}.`) || text.includes('self.');
}

/** Direct references, and those through `for`, `for_each`, `self` and the file's own locals. */
function referencesTo(project: Project, document: Document, mode: BlockMode, type: string): Reference[] {
  if (!mayReferTo(document.text, type)) return [];
  const index = project.get(traversalIndex, document.path);
  const throughSelf = document.blocksLabelled(mode, type).flatMap((block) => {
    const name = block.labels[1]?.text ?? '';
    return usesWithin(index, 'self', block).map((traversal) => ({
      mode,
      type,
      name,
      traversal,
      steps: traversal.steps,
      inherited: 0,
    }));
  });
  const generations: Reference[][] = [[...directReferences(index, mode, type), ...throughSelf]];
  for (let chain = 0; chain < LONGEST_CHAIN; chain++) {
    generations.push(generations[chain]?.flatMap((reference) => throughAlias(document, index, reference)) ?? []);
  }
  return generations.flat();
}

function directReferences(index: TraversalIndex, mode: BlockMode, type: string): Reference[] {
  const prefixed = (index.get(mode) ?? []).filter(({ steps }) => steps[0]?.text === type);
  return [...(mode === 'resource' ? (index.get(type) ?? []) : []), ...prefixed].flatMap((traversal) => {
    const [typeSpan, name, ...steps] =
      traversal.root.text === mode ? traversal.steps : [traversal.root, ...traversal.steps];
    if (name?.kind !== 'name' || ABOUT_STATE.has(traversal.blocks[0]?.type ?? '')) return [];
    return [{ mode, type, name: name.text, traversal, steps, inherited: 0, typeSpan }];
  });
}

/** The uses of the name that a reference is given by a `for`, a local or `for_each`. */
function throughAlias(document: Document, index: TraversalIndex, reference: Reference): Reference[] {
  const { loop, whole, attribute, blocks } = reference.traversal;
  const extend = (uses: readonly Traversal[], skip: number, ...between: AccessStep[]): Reference[] =>
    uses.map((traversal) => {
      const prefix = [...reference.steps, ...between];
      const steps = [...prefix, ...traversal.steps.slice(skip)];
      return { ...reference, traversal, steps, inherited: prefix.length, typeSpan: undefined };
    });

  if (loop) return extend(usesWithin(index, loop.name, loop), 0, ELEMENT_STEP);
  const holder = blocks.at(-1);
  if (!whole || !holder) return [];
  if (holder.type === 'locals' && blocks.length === 1) return extend(index.get(`local.${attribute.name}`) ?? [], 1);
  if (attribute.name !== 'for_each' || (holder.type !== 'dynamic' && blocks.length > 1)) return [];
  const values = usesWithin(index, iteratorName(document, holder), holder).filter(
    ({ steps }) => steps[0]?.text === 'value',
  );
  return extend(values, 1, ELEMENT_STEP);
}

function usesWithin(index: TraversalIndex, root: string, span: Span): readonly Traversal[] {
  const uses = index.get(root) ?? [];
  const firstFrom = (offset: number): number => partitionPoint(uses, ({ start }) => start < offset);
  return uses.slice(firstFrom(span.start), firstFrom(span.end));
}

/** The step that completes a path, with its position, if the steps follow that path. */
export function stepReaching(
  steps: readonly AccessStep[],
  path: string,
): { step: AccessStep; position: number } | undefined {
  const names = path.split('.');
  let matched = 0;
  for (const [position, step] of steps.entries()) {
    // A quoted index is a name only if it is the expected one: it may as well be a `for_each` key.
    if (step.kind !== 'name' && (step.kind !== 'index' || step.text !== names[matched])) continue;
    if (step.text !== names[matched]) return undefined;
    if (++matched === names.length) return { step, position };
  }
  return undefined;
}

/** A reference that passes through a rule's path. `step` is the path's last name. */
export interface Read extends Reference {
  readonly step: AccessStep;
  readonly position: number;
  readonly subject: string;
}

/** With `throughAliases`, also the reads whose path was written where their alias was bound. */
export function readsOf(context: RuleContext, target: TargetPath, throughAliases = false): Read[] {
  return referencesOf(context, target).flatMap((reference) => {
    const reached = stepReaching(reference.steps, target.path);
    if (!reached || (reached.position < reference.inherited && !throughAliases)) return [];
    return [{ ...reference, ...reached, subject: subjectOf(reference.traversal) }];
  });
}

/** A type of resource or data source, or with a path, a part of it. */
interface Referent extends Pick<Identity, 'mode' | 'type'> {
  readonly path?: string;
}

const namesReferredInFile: Query<readonly string[], [file: string, referent: Referent]> = {
  keep: 'facts',
  compute(project, [file, { mode, type, path }]) {
    const document = documentHolding(project, file, type, lastName(path ?? ''), (text) => mayReferTo(text, type));
    return (document ? referencesTo(project, document, mode, type) : [])
      .filter(({ steps, typeSpan }) => (path === undefined ? typeSpan : stepReaching(steps, path)))
      .map(({ name }) => interned(name));
  },
};

const namesReferred: Query<ReadonlySet<string>, [directory: string, referent: Referent]> = {
  keep: 'facts',
  compute: (project, [directory, referent]) =>
    new Set(moduleFiles(project, directory).flatMap((file) => project.get(namesReferredInFile, [file, referent]))),
};

/** Whether any file of the module refers to a resource or data source, or with a path, reads that part of it. */
export function isReferenced({ project, directory, declaration: { mode, type, name } }: Scope, path?: string): boolean {
  return mode !== 'provider' && project.get(namesReferred, [directory, { mode, type: interned(type), path }]).has(name);
}

/** What holds a traversal: `output.name`, `local.name` or an address. */
export function subjectOf({ blocks, attribute }: Traversal): string {
  const [{ type, labels }] = blocks as [Block];
  if (type === 'locals') return `local.${attribute.name}`;
  return [...(type === 'resource' ? [] : [type]), ...labels.map(({ text }) => text)].join('.');
}
