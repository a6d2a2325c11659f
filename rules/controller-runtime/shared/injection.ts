import * as go from '../../../server/src/languages/go/api';

/** What the library gave each method, as code in which `$manager` is the manager. */
export const INJECTED: Readonly<Record<string, string | undefined>> = {
  InjectAPIReader: '$manager.GetAPIReader()',
  InjectCache: '$manager.GetCache()',
  InjectClient: '$manager.GetClient()',
  InjectConfig: '$manager.GetConfig()',
  InjectDecoder: 'admission.NewDecoder($manager.GetScheme())',
  InjectFunc: undefined,
  InjectLogger: undefined,
  InjectMapper: '$manager.GetRESTMapper()',
  InjectScheme: '$manager.GetScheme()',
  InjectStopChannel: undefined,
};

/** The library injected into admission handlers, reconcilers and runnables. */
const ENTRY_POINTS = ['Handle', 'Reconcile', 'Start'];

/** An `Inject…` method whose work nothing else does. */
export interface LostInjection {
  readonly name: go.Node;
  /** The field that it sets, if there is one. */
  readonly field: string | undefined;
  /** It only stores its argument, so setting the field does the same. */
  readonly isPlain: boolean;
  /** The literals that leave the field unset. */
  readonly literals: readonly go.Node[];
  /** The field is nil wherever it is used. */
  readonly isCertain: boolean;
}

export function lostInjection(signature: go.Node): LostInjection | undefined {
  const [name, method, type] = [signature.child('name'), signature.topLevel.nodes[0], go.receiverOf(signature)];
  if (!name || !method || !type || !go.hasSignature(signature, ['_'], ['error'])) return undefined;
  const { uses, mayBeMore } = go.usesOfFunction(signature);
  if (uses.length > 0) return undefined;

  const stored = storedField(method);
  const built = go.literalsOf(type);
  if (!stored) return { name, field: undefined, isPlain: false, literals: built, isCertain: false };
  const field = stored.text;
  const { writes, possibleWrites } = go.writesOfField(type, field, method.file);
  const isElsewhere = (node: go.Node): boolean => !node.file.isTest && !go.isInSameDeclaration(node, method);
  const literals = built.filter((literal) => !sets(literal, field));
  const hasOnlyLiterals = built.length > 0 && !isAllocated(type, method.file);
  if (writes.some(isElsewhere) || (hasOnlyLiterals && literals.length === 0)) return undefined;

  const reads = readsOf(field, method.file).filter(isElsewhere);
  const isEmbedded = type.embedded.some((each) => each.name === field);
  const [statement, last, more] = method.list('body');
  const isStoredAsIs = go.valueGivenTo(stored)?.text === method.parameters()[0]?.name?.text;
  const isPlain = isStoredAsIs && statement === stored.statement && last?.text === 'return nil' && !more;
  if (isPlain && !isEmbedded && reads.length === 0 && !go.isExported(field)) return undefined;

  const isAlwaysNil = !mayBeMore && !possibleWrites.some(isElsewhere) && literals.length === built.length;
  const isNeeded = (isEmbedded || reads.length > 0) && !reads.some(isComparedWithNil);
  const isServed = ENTRY_POINTS.some((each) => type.member(each).declarations.length > 0) && hasOnlyLiterals;
  const isCertain = isAlwaysNil && isNeeded && isServed && INJECTED[name.text] !== undefined;
  return { name, field, isPlain, literals, isCertain };
}

/** The name of the first field of its receiver that a method assigns to. */
function storedField(method: go.Node): go.Node | undefined {
  const uses = go.usesOf(method.parameters('receiver')[0]?.name);
  return uses.flatMap(({ selectedName }) => selectedName ?? []).find(go.valueGivenTo);
}

/** Whether a value is also made without a literal, by `new(T)` or `var value T`, where no fix sets its field. */
function isAllocated({ name }: go.Type, home: go.File): boolean {
  const allocates = ({ withQualifier: type }: go.Node): boolean =>
    type.passedTo?.text === 'new' || type.as('type', 'var_spec') !== undefined;
  const { items } = go.filesHolding(home, go.isExported(name) ? 'module' : 'directory', name);
  return items.some((file) => !file.isTest && file.identifiers(name).some(allocates));
}

function sets(literal: go.Node, field: string): boolean {
  const body = literal.child('body');
  const isPositional = body?.children.some(({ type }) => type !== 'keyed_element') ?? false;
  return isPositional || body?.valueAt(field) !== undefined;
}

function readsOf(field: string, home: go.File): go.Node[] {
  const files = go.filesHolding(home, 'directory', field).items;
  return files.flatMap((file) => file.identifiers(field, undefined, (offset) => !!file.qualifierAt(offset)));
}

function isComparedWithNil({ withQualifier: { parent } }: go.Node): boolean {
  return parent?.type === 'binary_expression' && parent.children.some(({ text }) => text === 'nil');
}
