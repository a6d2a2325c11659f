import type { Crd, Manifest } from '../api-server';
import { asoCrds } from '../aso-data';
import { machineLearningCrds, scaleSetCrds, servicePrincipalCrds, windowsPasswordCrds } from './later-crds';

export const POLICY = 'serviceoperator.azure.com/reconcile-policy';

type Spec = Record<string, unknown>;

export interface AsoObject extends Manifest {
  metadata: {
    name: string;
    namespace: string;
    uid?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    ownerReferences?: { apiVersion: string; kind: string; name: string; uid: string }[];
    finalizers?: string[];
    deletionTimestamp?: string;
  };
  spec: Spec & { owner?: { name: string } };
}

export interface Scenario {
  /** The release before the upgrade. */
  from: string;
  oldCrds(): Crd[];
  newCrds(): Crd[];
  /** Each has its own name, and owners come first. */
  manifests: AsoObject[];
  /** Policies that the cluster has and the manifests lack. */
  policies: Record<string, string>;
  /** By name, the objects that are created again, with the keys of their spec that the upgrade changes. */
  migrated: Record<string, Spec>;
  /** By namespace and name, the data of the Secrets that the upgrade adds. */
  secrets: Record<string, Record<string, string>>;
}

export function manifest(type: string, name: string, spec: Spec, metadata = {}): AsoObject {
  const [service, version, kind = ''] = type.split('/');
  return {
    apiVersion: `${service}.azure.com/${version}`,
    kind,
    metadata: { name, namespace: 'shop', ...metadata },
    spec,
  };
}

const ownedBy = (name: string) => ({ owner: { name } });
const IN_GROUP = { ...ownedBy('shop'), location: 'uksouth' };
const LATER_AKS = { oidcIssuerProfile: { enabled: true }, securityProfile: { workloadIdentity: { enabled: true } } };
const LATER_SCALE_SET = { spotRestorePolicy: { enabled: true } };
const ARM_ID = '/subscriptions/0/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/main';
/** A shell, YAML and a template would each make something else of it. */
const PASSWORD = `it's "$HOME" #1: \\n \${x} {{ y }}`;
const PRIVATE_KEY = 'first line\nsecond line\n';

const pool = (version: string, name: string, owner: string) =>
  manifest(`containerservice/${version}/ManagedClustersAgentPool`, name, {
    ...ownedBy(owner),
    count: 3,
    workloadRuntime: 'OCIContainer',
  });

const role = (service: string, kind: string, name: string) =>
  manifest('authorization/v1api20220401/RoleAssignment', 'reader', {
    owner: { group: `${service}.azure.com`, kind, name },
    principalId: 'someone',
    roleDefinitionReference: { armId: '/subscriptions/0/providers/Microsoft.Authorization/roleDefinitions/reader' },
  });

const interfaces = (fields: Spec) => ({
  virtualMachineProfile: {
    networkProfile: {
      networkInterfaceConfigurations: [{ name: 'main', ipConfigurations: [{ name: 'main' }], ...fields }],
    },
  },
});

const BETA_KINDS = [
  ...['Server', 'Database', 'DatabaseAccount', 'SqlDatabase', 'SqlDatabaseContainer'],
  ...['EventSubscription', 'VirtualMachineScaleSet'],
];
const betaCrds = (release: 'beta.3' | 'beta.4') =>
  asoCrds(release).filter(({ spec }) => BETA_KINDS.includes(spec.names.kind));
const replica = { createMode: 'Replica', sourceServerId: 'primary' };

const BETA_4: Scenario = {
  from: '2.0.0-beta.3',
  oldCrds: () => betaCrds('beta.3'),
  newCrds: () => betaCrds('beta.4'),
  manifests: [
    manifest('dbformariadb/v1beta20180601/Server', 'catalogue', {
      ...IN_GROUP,
      properties: { serverPropertiesForReplica: replica },
    }),
    manifest(
      'dbformariadb/v1beta20180601/Database',
      'products',
      { ...ownedBy('catalogue'), tags: { team: 'a' } },
      { annotations: { [POLICY]: 'detach-on-delete' } },
    ),
    manifest('dbformariadb/v1beta20180601/Database', 'elsewhere', ownedBy('another-server')),
    manifest('documentdb/v1alpha1api20210515/DatabaseAccount', 'baskets', {
      ...IN_GROUP,
      databaseAccountOfferType: 'Standard',
      locations: [{ locationName: 'uksouth' }],
      backupPolicy: { continuousModeBackupPolicy: { type: 'Continuous' } },
    }),
    manifest('documentdb/v1beta20210515/SqlDatabase', 'open', { ...ownedBy('baskets'), resource: { id: 'open' } }),
    manifest('documentdb/v1beta20210515/SqlDatabaseContainer', 'lines', {
      ...ownedBy('open'),
      resource: { id: 'lines' },
    }),
    manifest('eventgrid/v1beta20200601/EventSubscription', 'changes', {
      owner: { group: 'documentdb.azure.com', kind: 'DatabaseAccount', name: 'baskets' },
      destination: {
        webHookEventSubscriptionDestination: {
          endpointType: 'WebHook',
          properties: { endpointUrl: 'https://example.com/hook' },
        },
      },
    }),
    manifest('compute/v1beta20220301/VirtualMachineScaleSet', 'workers', {
      ...IN_GROUP,
      ...LATER_SCALE_SET,
      ...interfaces({ id: ARM_ID }),
    }),
  ],
  policies: { open: 'skip' },
  migrated: {
    catalogue: { properties: { replica } },
    products: { tags: undefined },
    baskets: { backupPolicy: { continuous: { type: 'Continuous' } } },
    open: {},
    lines: {},
    changes: {
      destination: {
        webHook: { endpointType: 'WebHook', endpointUrl: { name: 'changes-endpoint-url', key: 'endpointUrl' } },
      },
    },
    workers: interfaces({ reference: { armId: ARM_ID } }),
  },
  secrets: { 'shop/changes-endpoint-url': { endpointUrl: 'https://example.com/hook' } },
};

const principal = (secret: unknown) => ({ servicePrincipalProfile: { clientId: 'ops', secret } });

const SERVICE_PRINCIPAL: Scenario = {
  from: '2.1.0',
  oldCrds: () => servicePrincipalCrds('2.1.0'),
  newCrds: () => servicePrincipalCrds('2.2.0'),
  manifests: [
    manifest('containerservice/v1api20230201/ManagedCluster', 'aks', { ...IN_GROUP, ...LATER_AKS, ...principal('a') }),
    manifest('containerservice/v1beta20210501/ManagedCluster', 'legacy', { ...IN_GROUP, ...principal('b') }),
    pool('v1api20230201', 'pool', 'legacy'),
  ],
  policies: { legacy: 'detach-on-delete' },
  migrated: {
    aks: principal({ name: 'aks-secret', key: 'secret' }),
    legacy: principal({ name: 'legacy-secret', key: 'secret' }),
    pool: {},
  },
  secrets: { 'shop/aks-secret': { secret: 'a' }, 'shop/legacy-secret': { secret: 'b' } },
};

const extension = (protectedSettings: Spec) => ({
  virtualMachineProfile: { extensionProfile: { extensions: [{ name: 'setup', protectedSettings }] } },
});

const SCALE_SET: Scenario = {
  from: '2.5.0',
  oldCrds: () => scaleSetCrds('2.5.0'),
  newCrds: () => scaleSetCrds('2.6.0'),
  manifests: [
    // A plan that starts before 2.4.0 is made from manifests whose version is no longer served by this step.
    manifest('compute/v1beta20220301/VirtualMachineScaleSet', 'workers', {
      ...IN_GROUP,
      ...LATER_SCALE_SET,
      ...extension({ command: 'start', token: 'c' }),
    }),
    role('compute', 'VirtualMachineScaleSet', 'workers'),
  ],
  policies: { reader: 'detach-on-delete' },
  migrated: { workers: extension({ name: 'workers-protected-settings-0' }), reader: {} },
  secrets: { 'shop/workers-protected-settings-0': { command: 'start', token: 'c' } },
};

const windows = (adminPassword: unknown) => ({ windowsProfile: { adminUsername: 'ops', adminPassword } });

const WINDOWS_PASSWORD: Scenario = {
  from: '2.7.0',
  oldCrds: () => windowsPasswordCrds('2.7.0'),
  newCrds: () => windowsPasswordCrds('2.8.0'),
  manifests: [
    manifest('containerservice/v1api20231001/ManagedCluster', 'aks', {
      ...IN_GROUP,
      ...LATER_AKS,
      ...windows(PASSWORD),
    }),
    pool('v1api20230201', 'pool', 'aks'),
    manifest(
      'containerservice/v1api20210501/ManagedCluster',
      'legacy',
      { ...IN_GROUP, ...windows('0123') },
      { namespace: 'office' },
    ),
    manifest('containerservice/v1api20231001/ManagedCluster', 'linux', { ...IN_GROUP, ...LATER_AKS }),
  ],
  policies: { aks: 'detach-on-delete', legacy: 'skip' },
  migrated: {
    aks: windows({ name: 'aks-admin-password', key: 'adminPassword' }),
    pool: {},
    legacy: windows({ name: 'legacy-admin-password', key: 'adminPassword' }),
  },
  secrets: {
    'shop/aks-admin-password': { adminPassword: PASSWORD },
    'office/legacy-admin-password': { adminPassword: '0123' },
  },
};

const databricks = (databricksAccessToken: unknown) => ({
  properties: { databricks: { computeType: 'Databricks', properties: { databricksAccessToken } } },
});
const machine = (administratorAccount: Spec) => ({
  properties: { virtualMachine: { computeType: 'VirtualMachine', properties: { administratorAccount } } },
});
const COMPUTE = 'machinelearningservices/v1api20210701/WorkspacesCompute';

const MACHINE_LEARNING: Scenario = {
  from: '2.9.0',
  oldCrds: () => machineLearningCrds('2.9.0'),
  newCrds: () => machineLearningCrds('2.10.0'),
  manifests: [
    manifest(COMPUTE, 'bricks', { ...IN_GROUP, ...databricks('d') }),
    manifest(COMPUTE, 'box', { ...IN_GROUP, ...machine({ privateKeyData: PRIVATE_KEY, publicKeyData: 'e' }) }),
    role('machinelearningservices', 'WorkspacesCompute', 'bricks'),
  ],
  policies: { box: 'detach-on-delete' },
  migrated: {
    bricks: databricks({ name: 'bricks-databricks-access-token', key: 'databricksAccessToken' }),
    box: machine({
      privateKeyData: { name: 'box-private-key-data', key: 'privateKeyData' },
      publicKeyData: { name: 'box-public-key-data', key: 'publicKeyData' },
    }),
    reader: {},
  },
  secrets: {
    'shop/bricks-databricks-access-token': { databricksAccessToken: 'd' },
    'shop/box-private-key-data': { privateKeyData: PRIVATE_KEY },
    'shop/box-public-key-data': { publicKeyData: 'e' },
  },
};

/** By upgrade, a cluster that needs its runbook. */
export const SCENARIOS: Record<string, Scenario> = {
  'aso-2.0.0-beta.4': BETA_4,
  'aso-2.2.0': SERVICE_PRINCIPAL,
  'aso-2.6.0': SCALE_SET,
  'aso-2.8.0': WINDOWS_PASSWORD,
  'aso-2.10.0': MACHINE_LEARNING,
};
