import type { Crd } from '../api-server';

/**
 * ASO's Go module holds no CRDs after beta.5, so these small ones stand in. Kinds, versions and field names are as in
 * ASO's API types. Only the fields that the scenarios use are there, and only the one that changes has a strict type.
 */

type Fields = Record<string, object>;

const any = { 'x-kubernetes-preserve-unknown-fields': true };
const string = { type: 'string' };
const object = (properties: Fields) => ({ type: 'object', properties });
const secretReference = object({ name: string, key: string });

/** `fields` has each version's spec. As in ASO, each version has a served storage twin with `originalVersion`. */
function crd(type: string, kind: string, stored: string, fields: Record<string, Fields>): Crd {
  const [plural = '', service = ''] = type.split('.');
  const version = (name: string, spec: Fields) => ({
    name,
    served: true,
    storage: name === `${stored}storage`,
    subresources: { status: {} },
    schema: { openAPIV3Schema: object({ spec: object({ owner: any, ...spec }), status: any }) },
  });
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${type}.azure.com` },
    spec: {
      group: `${service}.azure.com`,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: Object.entries(fields).flatMap(([name, spec]) => [
        version(name, spec),
        version(`${name}storage`, { ...spec, originalVersion: string }),
      ]),
    },
  };
}

const roleAssignment = { principalId: any, roleDefinitionReference: any };
const ROLE_ASSIGNMENTS = crd('roleassignments.authorization', 'RoleAssignment', 'v1api20220401', {
  v1api20200801preview: roleAssignment,
  v1api20220401: roleAssignment,
});

function aks(oldest: string[], later: string[], changing: Fields): Crd[] {
  const byVersion = (always: Fields, added: Fields) =>
    Object.fromEntries([
      ...oldest.map((name) => [name, always] as const),
      ...later.map((name) => [name, { ...always, ...added }] as const),
    ]);
  const stored = later.at(-1)!;
  const cluster = byVersion({ location: any, ...changing }, { oidcIssuerProfile: any, securityProfile: any });
  const pool = byVersion({ count: any }, { workloadRuntime: any });
  return [
    crd('managedclusters.containerservice', 'ManagedCluster', stored, cluster),
    crd('managedclustersagentpools.containerservice', 'ManagedClustersAgentPool', stored, pool),
  ];
}

export function servicePrincipalCrds(release: '2.1.0' | '2.2.0'): Crd[] {
  const secret = release === '2.1.0' ? string : secretReference;
  return aks(['v1beta20210501', 'v1api20210501'], ['v1api20230201'], {
    servicePrincipalProfile: object({ clientId: string, secret }),
  });
}

export function windowsPasswordCrds(release: '2.7.0' | '2.8.0'): Crd[] {
  const adminPassword = release === '2.7.0' ? string : secretReference;
  return aks(['v1api20210501'], ['v1api20230201', 'v1api20231001'], {
    windowsProfile: object({ adminUsername: string, adminPassword }),
  });
}

export function scaleSetCrds(release: '2.5.0' | '2.6.0'): Crd[] {
  const protectedSettings =
    release === '2.5.0' ? { type: 'object', additionalProperties: any } : object({ name: string });
  const extensions = { type: 'array', items: object({ name: string, protectedSettings }) };
  const spec = { location: any, virtualMachineProfile: object({ extensionProfile: object({ extensions }) }) };
  return [
    crd('virtualmachinescalesets.compute', 'VirtualMachineScaleSet', 'v1api20220301', {
      v1api20201201: spec,
      v1api20220301: { ...spec, spotRestorePolicy: any },
    }),
    ROLE_ASSIGNMENTS,
  ];
}

export function machineLearningCrds(release: '2.9.0' | '2.10.0'): Crd[] {
  const secret = release === '2.9.0' ? string : secretReference;
  const compute = (fields: Fields) => object({ computeType: string, properties: object(fields) });
  const properties = object({
    databricks: compute({ databricksAccessToken: secret }),
    virtualMachine: compute({ administratorAccount: object({ privateKeyData: secret, publicKeyData: secret }) }),
  });
  return [
    crd('workspacescomputes.machinelearningservices', 'WorkspacesCompute', 'v1api20210701', {
      v1api20210701: { location: any, properties },
    }),
    ROLE_ASSIGNMENTS,
  ];
}
