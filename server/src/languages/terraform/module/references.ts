import type { RuleContext } from '../../../engine/check/kind';
import type { Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import type { Span } from '../../../engine/text/spans';
import { documentAt, perDocument } from '../syntax/document';
import { expressionOf } from '../syntax/expression';
import { attributeNamed, blocksOfType, textOf, type Block, type Document } from '../syntax/model';
import { relativeSteps, traversalsByRoot, type Step, type Traversal } from '../syntax/traversals';
import { addressOf, blocksLabelled, providerOf, sourceOfProvider, type Identity, type Mode } from './declarations';
import { documentsHolding } from './files';
import { isOneOf } from './requirements';
import { declarationsOf, iteratorName, sourcesOf, typesOf, type Declaration, type Target } from './scopes';

/** A read of a resource or data source. */
export interface Reference extends Identity {
  readonly traversal: Traversal;
  /** The steps after the name. Those before `inherited` were written where an alias was bound. */
  readonly steps: readonly Step[];
  readonly inherited: number;
  /** The type as written. Absent if it is read through an alias such as `each.value`. */
  readonly typeSpan?: Span;
}

/** These name an address in state, which need not be in the configuration. */
const ABOUT_STATE = new Set(['moved', 'removed']);
const ELEMENT_STEP: Step = { kind: 'call', text: 'for', start: 0, end: 0 };
/** How many aliases in a row are followed. It also ends a cycle of locals. */
const LONGEST_CHAIN = 4;

export function referencesOf(context: RuleContext, target: Target, name?: string): Reference[] {
  const { project, file } = context;
  if (name !== undefined && !file.text.includes(name)) return [];
  const directory = directoryOf(file.path);
  const ours = (reference: Reference): boolean =>
    isOneOf(
      sourceOfProvider(project, directory, providerOf(project, directory, reference)),
      sourcesOf(context, target),
    );
  return typesOf(target)
    .filter(([, type]) => file.text.includes(`${type}.`) || (file.text.includes('self.') && file.text.includes(type)))
    .flatMap(([mode, type]) => referencesTo(documentAt(project, file.path), mode, type))
    .filter((reference) => name === undefined || reference.steps.some((step) => step.text === name))
    .filter(ours);
}

const resolved = perDocument(() => new Map<string, readonly Reference[]>());

/** Direct references, and those through `for`, `for_each`, `self` and the file's own locals. */
export function referencesTo(document: Document, mode: Mode, type: string): readonly Reference[] {
  const key = `${mode} ${type}`;
  const known = resolved(document).get(key);
  if (known) return known;
  let generation = [...direct(document, mode, type), ...throughSelf(document, mode, type)];
  let references = generation;
  for (let chain = 0; chain < LONGEST_CHAIN && generation.length > 0; chain++) {
    generation = generation.flatMap((reference) => throughAlias(document, reference));
    references = references.concat(generation);
  }
  resolved(document).set(key, references);
  return references;
}

function direct(document: Document, mode: Mode, type: string): Reference[] {
  const byRoot = traversalsByRoot(document);
  const prefixed = (byRoot.get(mode) ?? []).filter(({ steps }) => steps[0]?.text === type);
  return [...(mode === 'resource' ? (byRoot.get(type) ?? []) : []), ...prefixed].flatMap((traversal) => {
    const [typeSpan, name, ...steps] =
      traversal.root.text === mode ? traversal.steps : [traversal.root, ...traversal.steps];
    if (name?.kind !== 'name' || ABOUT_STATE.has(traversal.blocks[0]?.type ?? '')) return [];
    return [{ mode, type, name: name.text, traversal, steps, inherited: 0, typeSpan }];
  });
}

function throughSelf(document: Document, mode: Mode, type: string): Reference[] {
  return blocksLabelled(document, mode, type).flatMap((block) =>
    within(document, 'self', block).map((traversal) => {
      return { mode, type, name: block.labels[1]?.text ?? '', traversal, steps: traversal.steps, inherited: 0 };
    }),
  );
}

function throughAlias(document: Document, reference: Reference): Reference[] {
  const { loop, whole, attribute, blocks } = reference.traversal;
  const extend = (uses: readonly Traversal[], skip: number, between: readonly Step[]): Reference[] =>
    uses.map((traversal) => {
      const prefix = [...reference.steps, ...between];
      const steps = [...prefix, ...traversal.steps.slice(skip)];
      return { ...reference, traversal, steps, inherited: prefix.length, typeSpan: undefined };
    });

  if (loop) return extend(within(document, loop.value, loop), 0, [ELEMENT_STEP]);
  const holder = blocks.at(-1);
  if (!whole || !holder) return [];
  if (holder.type === 'locals' && blocks.length === 1)
    return extend(usesOfLocals(document).get(attribute.name) ?? [], 1, []);
  if (attribute.name !== 'for_each' || (holder.type !== 'dynamic' && blocks.length > 1)) return [];
  const uses = within(document, holder.type === 'dynamic' ? iteratorName(document, holder) : 'each', holder);
  const values = uses.filter(({ steps }) => steps[0]?.text === 'value');
  return extend(values, 1, [ELEMENT_STEP]);
}

const usesOfLocals = perDocument((document) => {
  const uses = new Map<string, Traversal[]>();
  for (const traversal of traversalsByRoot(document).get('local') ?? []) {
    const name = traversal.steps[0]?.text ?? '';
    const sharing = uses.get(name);
    if (sharing) sharing.push(traversal);
    else uses.set(name, [traversal]);
  }
  return uses;
});

function within(document: Document, root: string, span: Span): readonly Traversal[] {
  const traversals = traversalsByRoot(document).get(root) ?? [];
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, traversals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((traversals[middle]?.start ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return traversals.slice(firstFrom(span.start), firstFrom(span.end));
}

/** The position of the step that completes a path, if the steps follow that path. */
export function stepReaching(steps: readonly Step[], path: string): number | undefined {
  const names = path.split('.');
  let matched = 0;
  for (const [index, step] of steps.entries()) {
    // A quoted index is a name only if it is the expected one: it may as well be a `for_each` key.
    if (step.kind !== 'name' && (step.kind !== 'index' || step.text !== names[matched])) continue;
    if (step.text !== names[matched]) return undefined;
    if (++matched === names.length) return index;
  }
  return undefined;
}

export interface Read {
  readonly reference: Reference;
  /** The last name of the path. */
  readonly step: Step;
  readonly position: number;
  readonly subject: string;
}

/** The reads that pass through a path. With `inherited`, also where the path itself was written at an alias. */
export function readsOf(context: RuleContext, spec: Target & { readonly path: string }, inherited = false): Read[] {
  return referencesOf(context, spec, spec.path.slice(spec.path.lastIndexOf('.') + 1)).flatMap((reference) => {
    const position = stepReaching(reference.steps, spec.path);
    const step = reference.steps[position ?? -1];
    if (position === undefined || !step || (position < reference.inherited && !inherited)) return [];
    return [{ reference, step, position, subject: subjectOf(reference.traversal) }];
  });
}

const namesReadAt: Query<ReadonlySet<string>> = {
  keep: 'facts',
  compute(project, key) {
    const [directory, mode, type, path] = JSON.parse(key) as [string, Mode, string, string];
    return new Set(
      documentsHolding(project, directory, type, path.slice(path.lastIndexOf('.') + 1))
        .flatMap((document) => referencesTo(document, mode, type))
        .filter(({ steps }) => stepReaching(steps, path) !== undefined)
        .map(({ name }) => name),
    );
  },
};

/** Whether any file of the module reads a path of this resource or data source. */
export function isRead({ project, document, mode, type, name }: Declaration, path: string): boolean {
  if (mode === 'provider') return false;
  return project.get(namesReadAt, JSON.stringify([directoryOf(document.path), mode, type, path])).has(name);
}

/** What holds a traversal: `output.name`, `local.name` or an address. */
export function subjectOf({ blocks, attribute }: Traversal): string {
  const [{ type, labels }] = blocks as [Block];
  if (type === 'locals') return `local.${attribute.name}`;
  if (type === 'resource') return addressOf(type, labels[0]?.text ?? '', labels[1]?.text ?? '');
  return [type, ...labels.map((label) => label.text)].join('.');
}

/** An entry of `ignore_changes` that passes through a rule's path. */
export interface Ignored {
  readonly declaration: Declaration;
  readonly entry: Span;
  readonly steps: readonly Step[];
  readonly step: Step;
  readonly position: number;
}

export function ignoredAt(context: RuleContext, spec: Target & { readonly path: string }): Ignored[] {
  if (!context.file.text.includes('ignore_changes')) return [];
  return declarationsOf(context, spec).flatMap((declaration) => ignoredIn(declaration, spec.path));
}

/** Whether `ignore_changes` covers a path: by naming it or a block around it, or with `all`. */
export function isIgnored(declaration: Declaration, path: string): boolean {
  const { document, block } = declaration;
  const ignoresAll = blocksOfType(block, 'lifecycle').some((lifecycle) => {
    const attribute = attributeNamed(lifecycle, 'ignore_changes');
    return attribute && /^"?all"?$/.test(textOf(document, attribute.value));
  });
  const covering = path.split('.').map((_, index, names) => names.slice(0, index + 1).join('.'));
  return (
    ignoresAll ||
    covering.some((prefix) =>
      ignoredIn(declaration, prefix).some(({ steps, position }) =>
        steps.slice(position + 1).every(({ kind }) => kind !== 'name'),
      ),
    )
  );
}

function ignoredIn(declaration: Declaration, path: string): Ignored[] {
  const { document, block } = declaration;
  return blocksOfType(block, 'lifecycle').flatMap((lifecycle) => {
    const attribute = attributeNamed(lifecycle, 'ignore_changes');
    if (!attribute || !textOf(document, attribute.value).includes(path.slice(path.lastIndexOf('.') + 1))) return [];
    const list = expressionOf(document, attribute);
    return (list.kind === 'tuple' ? list.items : []).flatMap((entry) => {
      const steps = relativeSteps(document, entry);
      const position = stepReaching(steps, path);
      const step = steps[position ?? -1];
      return position === undefined || !step ? [] : [{ declaration, entry, steps, step, position }];
    });
  });
}
