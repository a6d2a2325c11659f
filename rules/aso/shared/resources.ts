import {
  unlessSkipped,
  type Project,
  contentsOf,
  identityOf,
  writtenAt,
  type ApiVersion,
  type KubernetesObject,
  streamOf,
} from '../../../server/src/languages/yaml/api';

export const POLICY = 'serviceoperator.azure.com/reconcile-policy';
export const GROUP_SUFFIX = '.azure.com';

export interface Named {
  readonly group: string;
  readonly kind: string;
  /** As written, so it may be templated. */
  readonly name: string;
}

/** An ASO object as the manifests describe it. */
export interface Resource extends Named {
  readonly namespace: string | undefined;
  readonly owner: Named | undefined;
  /** Several if a template, a patch or another manifest of the same object names another. */
  readonly apiVersions: readonly ApiVersion[];
  readonly path: string;
  /** What its findings have as their subject. */
  readonly identity: string;
}

/** Most kinds give only their owner's name. These are the ones whose owner is, or lies below, a kind that may need migrating. */
const OWNER_KINDS: Readonly<Record<string, readonly (readonly [child: RegExp, owner: string])[]>> = {
  compute: [[/^VirtualMachineScaleSetsExtension$/, 'VirtualMachineScaleSet']],
  containerservice: [
    [/^(?:ManagedClustersAgentPool|TrustedAccessRoleBinding|MaintenanceConfiguration)$/, 'ManagedCluster'],
  ],
  dbformariadb: [[/^(?:Configuration|Database)$/, 'Server']],
  documentdb: [
    [/^SqlDatabaseContainer./, 'SqlDatabaseContainer'],
    [/^SqlDatabase./, 'SqlDatabase'],
    [/^MongodbDatabaseCollection./, 'MongodbDatabaseCollection'],
    [/^MongodbDatabase./, 'MongodbDatabase'],
    [/^(?:SqlDatabase|SqlRoleAssignment|MongodbDatabase)$/, 'DatabaseAccount'],
  ],
  eventgrid: [[/^DomainsTopic$/, 'Domain']],
};

export function isTemplated(text: string | undefined): boolean {
  return text !== undefined && /\{\{|\$/.test(text);
}

export function groupOf({ apiVersions }: KubernetesObject): string | undefined {
  return apiVersions.find(({ group }) => group.endsWith(GROUP_SUFFIX))?.group;
}

export function resourcesIn(project: Project, path: string): Resource[] {
  const read = (): Resource[] =>
    (/\.(?:ya?ml|tpl|json)$/i.test(path) && project.text(path)?.includes(GROUP_SUFFIX)
      ? project.get(streamOf, path).documents
      : []
    )
      .filter(({ text }) => text.includes(GROUP_SUFFIX))
      .flatMap((document) => contentsOf(document).objects)
      .flatMap((object) => toResource(object, path) ?? []);
  return unlessSkipped(read) ?? [];
}

function toResource(object: KubernetesObject, path: string): Resource | undefined {
  const [group, { kind }] = [groupOf(object), object];
  const name = writtenAt(object, 'metadata', 'name');
  if (group === undefined || kind === undefined || name === undefined) return undefined;
  const [ownerGroup, ownerKind, ownerName] = ['group', 'kind', 'name'].map((key) =>
    writtenAt(object, 'spec', 'owner', key),
  );
  const implied = Object.entries(OWNER_KINDS)
    .flatMap(([service, kinds]) => (service + GROUP_SUFFIX === group ? kinds : []))
    .find(([child]) => child.test(kind))?.[1];
  const kindOfOwner = ownerKind ?? implied;
  return {
    group,
    kind,
    name,
    namespace: writtenAt(object, 'metadata', 'namespace'),
    owner:
      ownerName === undefined || kindOfOwner === undefined
        ? undefined
        : { group: ownerGroup ?? group, kind: kindOfOwner, name: ownerName },
    apiVersions: object.apiVersions,
    path,
    identity: identityOf(object),
  };
}
