import {
  identityOf,
  isYamlFile,
  objectsIn,
  unlessSkipped,
  writtenAt,
  type ApiVersion,
  type KubernetesObject,
  type Project,
} from '../../../server/src/languages/yaml/api';

export const POLICY = 'serviceoperator.azure.com/reconcile-policy';
const GROUP_SUFFIX = '.azure.com';

export interface ResourceName {
  readonly group: string;
  readonly kind: string;
  /** As written, so it may be templated. */
  readonly name: string;
}

/** An ASO object as the manifests describe it. */
export interface Resource extends ResourceName {
  readonly namespace: string | undefined;
  readonly owner: ResourceName | undefined;
  /** Several if a template, a patch or another manifest of the same object names another. */
  readonly apiVersions: readonly ApiVersion[];
  readonly path: string;
  /** What its findings have as their subject. */
  readonly identity: string;
}

/** Most kinds give only their owner's name. This gives its kind, wherever an owner above may need migrating. */
const IMPLIED_OWNERS: readonly (readonly [child: RegExp, owner: string])[] = [
  [/^compute\/VirtualMachineScaleSetsExtension$/, 'VirtualMachineScaleSet'],
  [
    /^containerservice\/(?:ManagedClustersAgentPool|TrustedAccessRoleBinding|MaintenanceConfiguration)$/,
    'ManagedCluster',
  ],
  [/^dbformariadb\/(?:Configuration|Database)$/, 'Server'],
  [/^documentdb\/SqlDatabaseContainer./, 'SqlDatabaseContainer'],
  [/^documentdb\/SqlDatabase./, 'SqlDatabase'],
  [/^documentdb\/MongodbDatabaseCollection./, 'MongodbDatabaseCollection'],
  [/^documentdb\/MongodbDatabase./, 'MongodbDatabase'],
  [/^documentdb\/(?:SqlDatabase|SqlRoleAssignment|MongodbDatabase)$/, 'DatabaseAccount'],
  [/^eventgrid\/DomainsTopic$/, 'Domain'],
];

export function isTemplated(text: string | undefined): boolean {
  return text !== undefined && /\{\{|\$/.test(text);
}

function groupOf({ apiVersions }: KubernetesObject): string | undefined {
  return apiVersions.find(({ group }) => group.endsWith(GROUP_SUFFIX))?.group;
}

/** The ASO objects of a file. With an offset, only the document there is parsed. */
export function asoObjectsIn(project: Project, path: string, offset?: number): KubernetesObject[] {
  const read = (): KubernetesObject[] => {
    if (!isYamlFile(path) || !project.text(path)?.includes(GROUP_SUFFIX)) return [];
    return objectsIn(
      project,
      path,
      ({ text, start, end }) =>
        text.includes(GROUP_SUFFIX) && (offset === undefined || (start <= offset && offset <= end)),
    );
  };
  return (unlessSkipped(read) ?? []).filter((object) => groupOf(object) !== undefined);
}

export function toResource(object: KubernetesObject, path: string): Resource | undefined {
  const [group, { kind }] = [groupOf(object), object];
  const name = writtenAt(object, 'metadata', 'name');
  if (group === undefined || kind === undefined || name === undefined) return undefined;
  const ofOwner = (key: string): string | undefined => writtenAt(object, 'spec', 'owner', key);
  const type = `${group.slice(0, -GROUP_SUFFIX.length)}/${kind}`;
  const ownerKind = ofOwner('kind') ?? IMPLIED_OWNERS.find(([child]) => child.test(type))?.[1];
  const ownerName = ofOwner('name');
  const hasOwner = ownerKind !== undefined && ownerName !== undefined;
  return {
    group,
    kind,
    name,
    namespace: writtenAt(object, 'metadata', 'namespace'),
    owner: hasOwner ? { group: ofOwner('group') ?? group, kind: ownerKind, name: ownerName } : undefined,
    apiVersions: object.apiVersions,
    path,
    identity: identityOf(object),
  };
}
