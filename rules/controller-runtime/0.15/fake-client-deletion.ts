import * as go from '../../../server/src/languages/go/api';
import { FAKE_CLIENT_TRIGGERS, fakeClientsIn, type FakeClient } from '../shared/fake-clients';

const FINALIZERS = '[]string{"example.com/test"}';

/** The functions of Ginkgo and `testing` whose closures run apart from the specs beside them, or after those. */
const SPEC = /^(It|Specify|When|Context|Describe|AfterEach|Run)$/;

/** Where an object gets its deletion timestamp, and the edit that gives it a finalizer there. */
interface Deletion {
  readonly name: go.Node;
  readonly edits: go.Edits;
}

export default go.defineRule({
  stillCompiles: true,
  triggers: () => FAKE_CLIENT_TRIGGERS,
  *check({ file }) {
    const reported = new Set<string>();
    for (const argument of clientsNearSuspects(file).flatMap(({ objects }) => objects)) {
      for (const origin of go.originsOf(argument)) {
        const deletion = deletionOf(origin);
        if (!deletion || reported.has(deletion.name.id)) continue;
        reported.add(deletion.name.id);
        const risk = 'the object will stay until the test removes that finalizer';
        yield {
          at: deletion.name.file.path === file.path ? deletion.name : argument,
          fix: { title: 'Add a finalizer', risk, edits: deletion.edits, validFrom: 'any' },
        };
      }
    }
  },
});

/** The declarations that set a timestamp with no `Finalizers` beside it. */
const suspectsAround = go.defineIndex((file) =>
  file
    .identifiers('DeletionTimestamp', undefined, (offset) => /^[:=]$/.test(file.tokenAfterName(offset)))
    .concat(file.identifiers('SetDeletionTimestamp'))
    .filter((name) => !go.ownerOf(name)?.valueAt('Finalizers'))
    .map(({ topLevel }) => ['suspect', topLevel] as const),
);

/** Following every object of every test is slow, so only the clients that may get such an object are looked at. */
function clientsNearSuspects(file: go.File): FakeClient[] {
  const suspects = suspectsAround(file, go.searchAround(file, 'directory', 'DeletionTimestamp')).get('suspect');
  if (suspects.length === 0) return [];
  return fakeClientsIn(file, (topLevel) =>
    suspects.some((suspect) => {
      const isHelper = topLevel.name?.startsWith('Test') === false;
      if (suspect.file.path === file.path && (isHelper || suspect.start === topLevel.start)) return true;
      const names = suspect.name === undefined ? suspect.possibleNames() : [suspect.name];
      return names.some((name) => name !== '_' && file.offsetsOf(name, topLevel).length > 0);
    }),
  );
}

function deletionOf({ value, trail }: go.Origin): Deletion | undefined {
  if (!value) return undefined;
  const uses = trail.flatMap(earlierUses);
  // The specs of a suite share variables, so a value that cannot be followed may be set in a `BeforeEach`.
  const values = value.type === 'identifier' ? uses.flatMap((use) => go.assignedValue(use) ?? []) : [value];
  if (values.length === 0 || !values.every(lacksFinalizers) || uses.some(mayAddFinalizer)) return undefined;
  const [name, other] = uses.flatMap((use) => timestampSetOn(use) ?? []);
  if (name) return other ? undefined : deletionByStatement(name);
  return values.length === 1 ? deletionInLiteral(metadataOf(values[0])?.literalBody) : undefined;
}

function bodyOf(object: go.Node | undefined): go.Node | undefined {
  return object?.type === 'literal_value' ? object : object?.literalBody;
}

function metadataOf(object: go.Node | undefined): go.Node | undefined {
  return bodyOf(object)?.valueAt('ObjectMeta');
}

function lacksFinalizers(object: go.Node): boolean {
  const metadata = metadataOf(object);
  const body = metadata ? metadata.literalBody : bodyOf(object);
  return body !== undefined && !body.valueAt('Finalizers');
}

function deletionInLiteral(metadata: go.Node | undefined): Deletion | undefined {
  const timestamp = metadata?.valueAt('DeletionTimestamp');
  const name = timestamp?.parent?.child('key');
  if (!name || !isSet(timestamp)) return undefined;
  return { name, edits: new go.Edits().append(metadata, `Finalizers: ${FINALIZERS}`) };
}

function deletionByStatement(name: go.Node): Deletion | undefined {
  const [statement, owner] = [name.statement, go.ownerOf(name)];
  if (!statement || !owner || !isSet(go.valueGivenTo(name) ?? name.call?.list('arguments')[0])) return undefined;
  return { name, edits: new go.Edits().insertBefore(statement, `${owner.text}.Finalizers = ${FINALIZERS}`) };
}

/** The uses of a variable that may run before this one. */
function earlierUses(node: go.Node): go.Node[] {
  const isInOtherSpec = ({ enclosingFunction: closure }: go.Node): boolean =>
    closure !== undefined &&
    !go.encloses(closure, node) &&
    (SPEC.test(closure.passedTo?.lastName.text ?? '') || isInOtherSpec(closure));
  const isLater = (use: go.Node): boolean =>
    use.start >= node.start && use.enclosingFunction?.id === node.enclosingFunction?.id;
  return go.usesOf(node).filter((use) => !isLater(use) && !isInOtherSpec(use));
}

function mayAddFinalizer(use: go.Node): boolean {
  return /finalizer/i.test(use.closest('expression_statement', 'assignment_statement')?.text ?? '');
}

/** The name in `object.DeletionTimestamp = …` or `object.SetDeletionTimestamp(…)`. */
function timestampSetOn(object: go.Node): go.Node | undefined {
  const first = object.selectedName;
  const name = first?.text === 'ObjectMeta' ? first.withQualifier.selectedName : first;
  const isAssigned = name?.text === 'DeletionTimestamp' && go.isTarget(name.withQualifier);
  return isAssigned || name?.text === 'SetDeletionTimestamp' ? name : undefined;
}

/** Whether a pointer is known not to be nil. */
function isSet(pointer: go.Node | undefined): boolean {
  const isAddress = (node: go.Node): boolean => /^(&|new\(|\w+\.(To|Ptr)\()/.test(node.file.withoutLayout(node));
  return pointer !== undefined && go.originsOf(pointer).every(({ trail }) => trail.some(isAddress));
}
