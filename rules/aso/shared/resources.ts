import {
  groupBy,
  isCertain,
  isYamlFile,
  objectsIn,
  textAt,
  UNKNOWN,
  unlessSkipped,
  type DeployedObject,
  type KubernetesObject,
  type Project,
} from '../../../server/src/languages/yaml/api';

export const POLICY = 'serviceoperator.azure.com/reconcile-policy';
const GROUP_SUFFIX = '.azure.com';

/** Each part may hold a variable or a template, and is then not certain. */
export interface ResourceName {
  readonly group: string;
  readonly kind: string;
  readonly name: string;
  /** Absent for whichever namespace is the current one when the manifest is applied. */
  readonly namespace: string | undefined;
}

/** An ASO object as a cluster gets it. */
export interface Resource extends ResourceName, Pick<DeployedObject, 'manifest' | 'changedBy'> {
  readonly version: string;
  readonly owner: ResourceName | undefined;
  /** It may not be deployed at all, or its build may hold objects that it owns and that no file shows. */
  readonly isInDoubt: boolean;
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

/** The ASO objects that one deployed object stands for: itself, or those that it has another controller create. */
export function resourcesOf(object: DeployedObject): Resource[] {
  const isInDoubt = object.mayBeDeleted === true || object.amongUnseen;
  const nested = object.nested.map((inner) => ({ ...inner, changedBy: [], isNested: true }));
  return [{ ...object, isNested: false }, ...nested].flatMap(({ manifest, data, changedBy, isNested }) => {
    const { group, kind = UNKNOWN } = manifest;
    if (!group?.endsWith(GROUP_SUFFIX)) return [];
    const own = (...keys: string[]): string | undefined => (isNested ? UNKNOWN : textAt(data, ...keys));
    const [ownGroup, version = UNKNOWN] = own('apiVersion')?.split('/') ?? [];
    const namespace = own('metadata', 'namespace');

    const ofOwner = (key: string): string | undefined => textAt(data, 'spec', 'owner', key);
    const type = `${group.slice(0, -GROUP_SUFFIX.length)}/${kind}`;
    const implied = IMPLIED_OWNERS.find(([child]) => child.test(type))?.[1];
    const [ownerKind, ownerName] = [implied ?? ofOwner('kind'), ofOwner('name')];
    const owner =
      ownerKind !== undefined && ownerName !== undefined
        ? {
            group: implied ? group : (ofOwner('group') ?? group),
            kind: ownerKind,
            name: isNested ? UNKNOWN : ownerName,
            namespace,
          }
        : undefined;
    const name = own('metadata', 'name') ?? UNKNOWN;
    const keepsType = ownGroup === group && own('kind') === kind;
    return { group, kind, name, namespace, version, owner, manifest, changedBy, isInDoubt: isInDoubt || !keepsType };
  });
}

export function isNameCertain({ group, kind, name, namespace = '' }: ResourceName): boolean {
  return [group, kind, name, namespace].every(isCertain);
}

/** Whether two names, of objects in one cluster, may be those of one object. */
function mayBeSame(a: ResourceName, b: ResourceName): boolean {
  return (['group', 'kind', 'name', 'namespace'] as const).every((key) => {
    const [one = UNKNOWN, other = UNKNOWN] = [a[key], b[key]];
    return one === other || !isCertain(one) || !isCertain(other);
  });
}

export function keyOf({ group, kind, name, namespace = '' }: ResourceName): string {
  return `${kind}.${group}/${namespace}/${name}`;
}

/** Finds the resources for which some name, such as that of their owner, may be a given one. */
export function indexBy(
  resources: readonly Resource[],
  nameOf: (resource: Resource) => ResourceName | undefined,
): (wanted: ResourceName) => Resource[] {
  const named = resources.flatMap((resource) => {
    const name = nameOf(resource);
    return name ? [{ resource, name }] : [];
  });
  const shortKey = ({ name }: ResourceName): string => (isCertain(name) ? name : UNKNOWN);
  const byName = groupBy(named, ({ name }) => shortKey(name));
  return (wanted) => {
    const likely = isCertain(wanted.name) ? [wanted.name, UNKNOWN].flatMap((key) => byName.get(key) ?? []) : named;
    return likely.filter(({ name }) => mayBeSame(name, wanted)).map(({ resource }) => resource);
  };
}
