import {
  certainValue,
  declarationsIn,
  declarationsOf,
  defineRule,
  isReferenced,
  referencesOf,
  replaceItem,
  stateCommands,
  subjectOf,
  textOf,
  type Fix,
  type NewItem,
  type Query,
  type Scope,
} from '../../../server/src/languages/terraform/api';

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
    [APPLICATION, BUCKET, DATABASE].some((type) => declarationsIn(project, directory, 'resource', type).length > 0),
};

export default defineRule({
  triggers: () => [TARGET.resource],
  *check(context) {
    for (const scope of declarationsOf(context, TARGET)) {
      const { type, name } = scope.declaration;
      const project = String(certainValue(scope, scope.attribute('project')?.value) ?? '<project-id>');
      const commands = stateCommands(scope, (prefix) => [
        ['state', 'rm', `${prefix}${type}.${name}`],
        ['import', `${prefix}${APPLICATION}.${name}`, project],
        ['import', `${prefix}${BUCKET}.${name}`, `${project}/${project}.appspot.com`],
        ['import', `${prefix}${DATABASE}.${name}`, `${project}/(default)`],
      ]);
      const noFix = whyNotRewritten(scope);
      yield scope.hit(scope.head, { commands, noFix, fixes: noFix ? [] : [rewrite(scope)] });
    }
    for (const { typeSpan, traversal } of referencesOf(context, TARGET)) {
      if (typeSpan) yield { span: typeSpan, subject: subjectOf(traversal) };
    }
  },
});

function whyNotRewritten(scope: Scope): string | undefined {
  const { project, directory, document, block } = scope;
  const isPlain = block.blocks.length === 0 && [...block.attributes.keys()].every((name) => CARRIED.includes(name));
  if (!isPlain || block.broken || document.syntax === 'json' || !scope.has('location_id')) {
    return 'Only a block in native syntax, without `count`, `for_each` or nested blocks, is rewritten.';
  }
  if (isReferenced(scope)) return 'Other blocks still refer to it.';
  return project.get(declaresSuccessor, directory) ? 'The module has some of its successors already.' : undefined;
}

function rewrite(scope: Scope): Fix {
  const { document, block } = scope;
  const { name } = scope.declaration;
  const written = (argument: string): string | undefined => {
    const attribute = scope.attribute(argument);
    return attribute && textOf(document, attribute.value);
  };
  const resource = (type: string, settings: Record<string, string | undefined>): NewItem => ({
    name: 'resource',
    labels: [type, name],
    items: Object.entries({ provider: written('provider'), project: written('project'), ...settings }).flatMap(
      ([argument, code]) => (code === undefined ? [] : [{ name: argument, value: { code } }]),
    ),
  });

  const location = written('location_id');
  const known = certainValue(scope, scope.attribute('location_id')?.value);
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
  const edits = replaceItem({ document }, block, items);
  return { title: 'Replace with the three resources that it created', safety: 'review', edits, validFrom: '4.57.0' };
}
