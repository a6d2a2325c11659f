import {
  directoryOf,
  type Query,
  type Check,
  type Fix,
  insertItems,
  callsTo,
  documentsHolding,
  declarationsOf,
  declare,
  lacks,
  rootScope,
  type Scope,
  certainly,
  outcomesOf,
  codeOf,
  attributeNamed,
  blocksOfType,
  textOf,
  writeScalar,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

/** The zonal callers of the provider's `GetLocation`. For its regional callers, a zone never worked. */
const TARGET = {
  resource: [
    'google_container_cluster',
    'google_container_node_pool',
    'google_notebooks_instance_iam_binding',
    'google_notebooks_instance_iam_member',
    'google_notebooks_instance_iam_policy',
  ],
  data: [
    'google_container_cluster',
    'google_container_engine_versions',
    'google_container_aws_versions',
    'google_container_azure_versions',
    'google_notebooks_instance_iam_policy',
  ],
};

interface Setting {
  readonly code?: string;
  /** The value as code that means the same in any module. */
  readonly constant?: string;
}

type Defaults = Partial<Record<'region' | 'zone', Setting>>;

const providerDefaults: Query<Defaults | undefined> = {
  keep: 'facts',
  compute(project, key) {
    const [directory = '', provider] = key.split('\0');
    const scopes = documentsHolding(project, directory, 'provider')
      .flatMap((document) => blocksOfType(document, 'provider').map((block) => declare(project, document, block)))
      .filter((declaration) => declaration.provider === provider)
      .map(rootScope);
    return scopes.length === 0 ? undefined : { region: setting(scopes, 'region'), zone: setting(scopes, 'zone') };
  },
};

function setting(scopes: readonly Scope[], name: string): Setting | undefined {
  const scope = scopes.findLast(({ body }) => attributeNamed(body, name));
  const attribute = scope && attributeNamed(scope.body, name);
  if (!scope || !attribute) return undefined;
  const outcomes = outcomesOf(scope, attribute);
  if (outcomes.values.some((value) => !value)) return undefined;
  const value = certainly(outcomes);
  return { code: codeOf(scope.declaration.document, attribute), constant: value ? writeScalar(value) : undefined };
}

/** A parent given by its full id brings its own location. */
function namesParentInFull({ declaration, body }: Scope): boolean {
  const parent = attributeNamed(body, 'cluster') ?? attributeNamed(body, 'instance_name');
  return parent !== undefined && !/^"[\w-]+"$|\.name\}?"?$/.test(textOf(declaration.document, parent.value));
}

const locationDefault: Check = function* (context) {
  const { project, file } = context;
  const directory = directoryOf(file.path);
  for (const scope of declarationsOf(context, TARGET).map(rootScope)) {
    if (!['location', 'region', 'zone'].every((name) => lacks(scope, name)) || namesParentInFull(scope)) continue;
    const { provider, address } = scope.declaration;
    const own = project.get(providerDefaults, `${directory}\0${provider}`);
    const all = own
      ? [own]
      : callsTo(project, directory).map(({ path }) =>
          project.get(providerDefaults, `${directoryOf(path)}\0${provider}`),
        );
    if (!all.some((defaults) => defaults?.region && defaults.zone)) continue;

    const write = (name: keyof Defaults, verb: string, traits: Pick<Fix, 'restoresDefault'>): Fix[] => {
      const [code, ...others] = new Set(
        all.map((defaults) => (own ? defaults?.[name]?.code : defaults?.[name]?.constant)),
      );
      if (code === undefined || others.length > 0) return [];
      const edits = insertItems(scope, [{ name: 'location', value: { code } }]);
      return [{ title: `${verb}: set \`location\` to the provider's ${name}`, safety: 'review', edits, ...traits }];
    };
    const fixes = [
      ...write('zone', 'Keep the old behaviour', { restoresDefault: true }),
      ...write('region', 'Accept the new default', {}),
    ];
    yield { span: scope.head, subject: address, fixes };
  }
};

export default unconvertedRule(locationDefault);
