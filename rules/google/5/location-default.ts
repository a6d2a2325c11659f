import {
  callsTo,
  certainValue,
  codeOf,
  declarationsIn,
  declarationsOf,
  defineRule,
  generatedProvidersOf,
  insertItems,
  possibleValues,
  textOf,
  writeScalar,
  type Fix,
  type Query,
  type Scope,
} from '../../../server/src/languages/terraform/api';

/** The types that fall back on the provider's location and accept a zone. For regional types, a zone never worked. */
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

interface ProviderSetting {
  readonly code?: string;
  /** The value as code that means the same in any module. */
  readonly constant?: string;
}

type Defaults = Partial<Record<'region' | 'zone', ProviderSetting>>;

const ownDefaults: Query<Defaults | undefined, [directory: string, provider: string]> = {
  keep: 'facts',
  compute(project, [directory, provider]) {
    const isWanted = ({ declaration }: Scope): boolean => declaration.provider === provider;
    const written = declarationsIn(project, directory, 'provider').filter(isWanted);
    const scopes = written.length > 0 ? written : generatedProvidersOf(project, directory).filter(isWanted);
    const setting = (name: string): ProviderSetting | undefined => {
      const found = settingOf(scopes, name);
      // Generated code may read Terragrunt's locals, which mean nothing in a module.
      return found && written.length === 0 ? { ...found, code: found.constant } : found;
    };
    return scopes.length === 0 ? undefined : { region: setting('region'), zone: setting('zone') };
  },
};

export default defineRule({
  triggers: () => [[...TARGET.resource, ...TARGET.data]],
  *check(context) {
    for (const scope of declarationsOf(context, TARGET)) {
      if (!['location', 'region', 'zone'].every((name) => scope.lacks(name)) || namesParentInFull(scope)) continue;
      const { project, directory } = scope;
      const defaultsIn = (module: string): Defaults | undefined =>
        project.get(ownDefaults, [module, scope.declaration.provider]);
      const own = defaultsIn(directory);
      const all = own ? [own] : callsTo(project, directory).map(({ caller }) => defaultsIn(caller));
      if (!all.some((defaults) => defaults?.region && defaults.zone)) continue;

      const write = (name: keyof Defaults, verb: string): Fix[] => {
        const [code, ...others] = new Set(all.map((defaults) => defaults?.[name]?.[own ? 'code' : 'constant']));
        if (code === undefined || others.length > 0) return [];
        const title = `${verb}: set \`location\` to the provider's ${name}`;
        const edits = insertItems(scope, [{ name: 'location', value: { code } }]);
        return [{ title, safety: 'review', edits, restoresDefault: name === 'zone' }];
      };
      const fixes = [...write('zone', 'Keep the old behaviour'), ...write('region', 'Accept the new default')];
      yield scope.hit(scope.head, { fixes });
    }
  },
});

function settingOf(scopes: readonly Scope[], name: string): ProviderSetting | undefined {
  const scope = scopes.findLast((candidate) => candidate.attribute(name));
  const value = scope?.attribute(name)?.value;
  if (!scope || !value || !possibleValues(scope, value).values.every(Boolean)) return undefined;
  const certain = certainValue(scope, value);
  return { code: codeOf(scope.document, value), constant: certain ? writeScalar(certain) : undefined };
}

/** A parent given by its full id brings its own location. */
function namesParentInFull(scope: Scope): boolean {
  const parent = scope.attribute('cluster') ?? scope.attribute('instance_name');
  return parent !== undefined && !/^"[\w-]+"$|\.name\}?"?$/.test(textOf(scope.document, parent.value));
}
