import {
  defineRule,
  isYamlFile,
  literalAt,
  objectsIn,
  sitesAt,
  unlessSkipped,
  type KubernetesObject,
  type Query,
} from '../../../server/src/languages/yaml/api';

const SECRET = 'aso-controller-settings';
const SETTING = 'USE_WORKLOAD_IDENTITY_AUTH';
const ACCOUNT = 'azureserviceoperator-default';
const LABEL = 'azure.workload.identity/use';

function isNamed({ kind, root }: KubernetesObject, wantedKind: string, name: string): boolean {
  return kind === wantedKind && literalAt(root, 'metadata', 'name') === name;
}

/** Whether a repository labels the operator's service account, and no file of it, not even a patch, has the setting. */
const reliesOnLabel: Query<boolean> = {
  keep: 'facts',
  compute(project, repository) {
    const paths = project.walk(repository).filter(isYamlFile);
    const holds = (path: string, word: string): boolean =>
      unlessSkipped(() => project.text(path)?.includes(word)) ?? false;
    const isLabelled = paths
      .filter((path) => holds(path, LABEL))
      .flatMap((path) => unlessSkipped(() => objectsIn(project, path, ({ text }) => text.includes(ACCOUNT))) ?? [])
      .some(
        (one) => isNamed(one, 'ServiceAccount', ACCOUNT) && literalAt(one.root, 'metadata', 'labels', LABEL) === 'true',
      );
    return isLabelled && !paths.some((path) => holds(path, `${SETTING}:`) || holds(path, `${SETTING}=`));
  },
};

export default defineRule({
  triggers: () => [[SECRET], ['AZURE_CLIENT_ID']],
  *check({ project, file }) {
    for (const secret of objectsIn(project, file.path, ({ text }) => text.includes(SECRET))) {
      const has = (key: string): boolean =>
        ['data', 'stringData'].some((form) => sitesAt(secret, [form, key]).length > 0);
      if (!isNamed(secret, 'Secret', SECRET) || !has('AZURE_CLIENT_ID') || has('AZURE_CLIENT_SECRET')) continue;
      const name = sitesAt(secret, ['metadata', 'name'])[0]?.entry?.key;
      if (name && project.get(reliesOnLabel, project.repositoryOf(file.path))) {
        yield { span: name, subject: `Secret/${SECRET}` };
      }
    }
  },
});
