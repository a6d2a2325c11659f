import type { Runbook, RunbookSection } from '../../server/src/engine/pack-code';
import type { Command, Upgrade } from '../../server/src/engine/rule';
import { shellLine, shellQuote } from '../../server/src/engine/shell-words';
import { planMigration, type Migration } from './migration';
import { isTemplated, POLICY, type Resource } from './resources';

const FOLDER = 'aso-migration';
const EVERY_KIND = `"$(kubectl api-resources --namespaced -o name | grep '\\.azure\\.com$' | paste -sd, -)"`;
const COLUMNS = [
  'KIND:.kind',
  'NAMESPACE:.metadata.namespace',
  'NAME:.metadata.name',
  'OWNER:.spec.owner.name',
  `POLICY:.metadata.annotations.${POLICY.replaceAll('.', '\\.')}`,
];

/** What ties a saved object to the one that is about to be deleted. A stale owner's uid would get it collected at once. */
const WITHOUT_CLUSTER_STATE = JSON.stringify({
  metadata: {
    uid: null,
    resourceVersion: null,
    ownerReferences: null,
    finalizers: null,
    annotations: { 'kubectl.kubernetes.io/last-applied-configuration': null },
  },
  status: null,
});

const runbook: Runbook = (context) => {
  const migration = planMigration(context);
  return [
    ...unnamedSection(migration, context.upgrade),
    ...migrationSection(migration, context.upgrade),
    ...listSection(
      'Objects that can wait',
      'These keep working after the upgrade. Fix each manifest before it is next applied, which a GitOps controller does at once.',
      migration.waiting,
    ),
  ];
};

export default runbook;

function listSection(title: string, text: string, labels: readonly string[]): RunbookSection[] {
  return labels.length === 0 ? [] : [{ title, text, steps: labels.map((label) => ({ text: label })) }];
}

function unnamedSection({ unnamed }: Migration, { id }: Upgrade): RunbookSection[] {
  const exported = {
    text: 'Export what the cluster holds, and follow the runbook for that export instead of this one.',
    commands: [
      { line: `kubectl get ${EVERY_KIND} --all-namespaces -o yaml > aso-export.yaml` },
      { line: shellLine(['breakwater', 'plan', 'aso-export.yaml', '--upgrade', id]) },
    ],
  };
  return listSection(
    'First: objects that the files do not name',
    'These need migrating, or may be owned by something that does, but a template, variable or patch hides their names. No command here covers them, and deleting an owner would delete them in Azure.',
    unnamed,
  ).map((section) => ({ ...section, steps: [...section.steps, exported] }));
}

function kubectl(verb: string, { group, kind, name, namespace }: Resource, ...words: string[]): Command {
  const where = namespace === undefined ? [] : [`--namespace=${namespace}`];
  return { line: shellLine(['kubectl', verb, `${kind.toLowerCase()}.${group}/${name}`, ...where, ...words]) };
}

function restorePolicy(resource: Resource): Command[] {
  const { policy } = resource;
  if (policy === 'skip' || isTemplated(policy)) return [];
  return [
    kubectl('annotate', resource, ...(policy === undefined ? [`${POLICY}-`] : [`${POLICY}=${policy}`, '--overwrite'])),
  ];
}

function migrationSection({ members, dependents }: Migration, { id, version, dependency }: Upgrade): RunbookSection[] {
  if (members.length === 0) return [];
  const fileOf = ({ kind, name }: Resource, index: number): string =>
    `${FOLDER}/${index + 1}-${`${kind}-${name}`
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 100)}.yaml`;
  const names = (some: readonly Resource[]): string => some.map(({ kind, name }) => `\`${kind}/${name}\``).join(', ');
  const sentence = (some: readonly Resource[], text: string): string =>
    some.length > 0 ? ` ${text}: ${names(some)}.` : '';

  const text =
    `To be deleted and applied again: ${names(members.filter((member) => !dependents.has(member)))}.` +
    sentence([...dependents], 'Kubernetes deletes what they own, so these go with them') +
    sentence(
      members.filter(({ namespace }) => namespace === undefined),
      'These have no namespace in their manifests, so their commands use the current one',
    ) +
    ' Stop at the first command that fails.';
  const restoring =
    'Let ASO manage them again. A policy that a manifest sets is put back. Do the same for any other that the listing showed.' +
    sentence(
      members.filter(({ policy }) => policy === 'skip'),
      'These were skipped before, and stay so',
    ) +
    sentence(
      members.filter(({ policy }) => isTemplated(policy)),
      'These have a templated policy, which the next sync restores',
    );

  const steps = [
    {
      text: 'If Flux or Argo CD applies these objects, pause syncing. It would drop the annotation or recreate what you delete.',
    },
    {
      text: 'List what the cluster holds, and keep the listing. If one of these objects owns something that is not named above, give that the same steps: without the annotation it is deleted in Azure.',
      commands: [
        { line: `kubectl get ${EVERY_KIND} --all-namespaces -o ${shellQuote(`custom-columns=${COLUMNS.join(',')}`)}` },
      ],
    },
    {
      text: 'Annotate every object, so that deleting it leaves Azure alone.',
      commands: members.map((member) => kubectl('annotate', member, `${POLICY}=skip`, '--overwrite')),
    },
    {
      text: 'Save every object, less what ties it to its present self. The dry run changes nothing in the cluster. The files may hold secrets, so keep them out of git.',
      commands: [
        { line: `mkdir ${FOLDER}` },
        ...members.map((member, index) => ({
          line: `${kubectl('patch', member, '--dry-run=client', '--type=merge').line} --patch ${shellQuote(WITHOUT_CLUSTER_STATE)} -o yaml > ${fileOf(member, index)}`,
        })),
        { line: `cp -R ${FOLDER} ${FOLDER}.original` },
      ],
    },
    {
      text: 'Delete them, dependents first. Secrets and ConfigMaps that ASO wrote for them go too, until they are applied again.',
      commands: members.toReversed().map((member) => kubectl('delete', member)),
    },
    { text: `Upgrade ASO to ${version}.` },
    {
      text: 'Edit the saved files. Compare them with the originals, and deal with any finding that is left.',
      commands: [
        { line: `echo ${shellQuote(`versions: { ${dependency.id}: ${version} }`)} > ${FOLDER}/breakwater.yaml` },
        { line: shellLine(['breakwater', 'fix', FOLDER, '--upgrade', id, '--review']) },
      ],
    },
    {
      text: 'Apply them, owners first.',
      commands: members.map((member, index) => ({ line: `kubectl apply -f ${fileOf(member, index)}` })),
    },
    { text: restoring, commands: members.flatMap(restorePolicy) },
    { text: 'Merge the same fixes into the manifests in this repository, and only then resume syncing.' },
  ];
  return [{ title: 'Objects to migrate with the upgrade', text, steps }];
}
