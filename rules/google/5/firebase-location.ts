import {
  directoryOf,
  type Query,
  type Check,
  type Hit,
  replaceTopLevel,
  type Item,
  isReferenced,
  stateCommands,
  blocksLabelled,
  documentsHolding,
  referencesOf,
  subjectOf,
  declarationsOf,
  rootScope,
  type Declaration,
  certainly,
  outcomesOf,
  codeOf,
  attributeNamed,
  type Scalar,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const TARGET = { resource: ['google_firebase_project_location'] };
const APPLICATION = 'google_app_engine_application';
const BUCKET = 'google_firebase_storage_bucket';
const DATABASE = 'google_firestore_database';
/** App Engine's two multi-regions have other names in Firestore. */
const FIRESTORE_LOCATIONS = new Map([
  ['us-central', 'nam5'],
  ['europe-west', 'eur3'],
]);
const CARRIED = ['provider', 'project', 'location_id', 'depends_on'];

const declaresSuccessor: Query<boolean> = {
  keep: 'facts',
  compute: (project, directory) =>
    [APPLICATION, BUCKET, DATABASE].some((type) =>
      documentsHolding(project, directory, type).some(
        (document) => blocksLabelled(document, 'resource', type).length > 0,
      ),
    ),
};

const firebaseLocation: Check = function* (context) {
  for (const declaration of declarationsOf(context, TARGET)) {
    const { address, name } = declaration;
    const project = String(valueOf(declaration, 'project') ?? '<project-id>');
    const commands = stateCommands(declaration, (prefix) => [
      ['state', 'rm', prefix + address],
      ['import', `${prefix}${APPLICATION}.${name}`, project],
      ['import', `${prefix}${BUCKET}.${name}`, `${project}/${project}.appspot.com`],
      ['import', `${prefix}${DATABASE}.${name}`, `${project}/(default)`],
    ]);
    yield { span: rootScope(declaration).head, subject: address, commands, ...rewrite(declaration) };
  }
  for (const { typeSpan, traversal } of referencesOf(context, TARGET)) {
    if (typeSpan) yield { span: typeSpan, subject: subjectOf(traversal) };
  }
};

function valueOf(declaration: Declaration, name: string): Scalar | undefined {
  const attribute = attributeNamed(declaration.block, name);
  return attribute && certainly(outcomesOf(rootScope(declaration), attribute));
}

function obstacle(declaration: Declaration): string | undefined {
  const { project, document, block } = declaration;
  const plain = block.blocks.length === 0 && block.attributes.every(({ name }) => CARRIED.includes(name));
  if (!plain || block.broken || document.syntax === 'json' || !attributeNamed(block, 'location_id')) {
    return 'Only a block in native syntax, without `count`, `for_each` or nested blocks, is rewritten.';
  }
  if (isReferenced(project, declaration)) return 'Other blocks still refer to it.';
  if (project.get(declaresSuccessor, directoryOf(document.path)))
    return 'The module has some of its successors already.';
  return undefined;
}

function rewrite(declaration: Declaration): Pick<Hit, 'fixes' | 'noFix'> {
  const noFix = obstacle(declaration);
  if (noFix) return { noFix };
  const { document, block, name } = declaration;
  const written = (argument: string): string | undefined => {
    const attribute = attributeNamed(block, argument);
    return attribute && codeOf(document, attribute);
  };
  const resource = (type: string, settings: Record<string, string | undefined>): Item => ({
    name: 'resource',
    labels: [type, name],
    items: Object.entries({ provider: written('provider'), project: written('project'), ...settings }).flatMap(
      ([argument, code]) => (code === undefined ? [] : [{ name: argument, value: { code } }]),
    ),
  });

  const location = written('location_id');
  const known = valueOf(declaration, 'location_id');
  const table = [...FIRESTORE_LOCATIONS].map(([from, to]) => `${from} = "${to}"`).join(', ');
  const lookUp = `lookup({ ${table} }, ${location ?? ''}, ${location ?? ''})`;
  const firestoreLocation =
    typeof known === 'string' ? JSON.stringify(FIRESTORE_LOCATIONS.get(known) ?? known) : lookUp;
  const items = [
    resource(DATABASE, {
      name: '"(default)"',
      type: '"FIRESTORE_NATIVE"',
      location_id: firestoreLocation,
      depends_on: written('depends_on'),
    }),
    resource(APPLICATION, {
      location_id: location,
      database_type: '"CLOUD_FIRESTORE"',
      depends_on: `[${DATABASE}.${name}]`,
    }),
    resource(BUCKET, { bucket_id: `${APPLICATION}.${name}.default_bucket` }),
  ];
  const edits = replaceTopLevel(document, block, items);
  return {
    fixes: [
      { title: 'Replace with the three resources that it created', safety: 'review', edits, validFrom: '4.57.0' },
    ],
  };
}

export default unconvertedRule(firebaseLocation);
