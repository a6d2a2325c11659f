import { rootVersion } from '../../../server/src/engine/check/roots';
import { kubernetesOperators } from '../../../server/src/ecosystems/kubernetes/ecosystem';
import { memoryProject, relative, REPOSITORY, sourceCatalog, type Files } from '../../support/memory';

export const IMAGE = 'mcr.microsoft.com/k8s/azureserviceoperator';

export const releaseUrl = (version: string) =>
  `https://github.com/Azure/azure-service-operator/releases/download/${version}/azureserviceoperator_${version}.yaml`;

/** ASO 2.4.0 no longer serves this version. */
export const OLD_GROUP = `apiVersion: resources.azure.com/v1beta20200601
kind: ResourceGroup
metadata:
  name: shop
spec:
  location: uksouth
`;
export const NEW_GROUP = OLD_GROUP.replace('v1beta', 'v1api');

export const helmRelease = (version: string, name = 'aso', chart = 'azure-service-operator') =>
  `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: ${name}
spec:
  chart:
    spec:
      chart: ${chart}
      version: ${version}
`;

export const versionPatch = (version: string, name = 'aso') => helmRelease(version, name).replace(/ +chart: .*\n/, '');

export const fluxKustomization = (name: string, path: string, more = '') =>
  `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${name}
spec:
  path: ${path}
${more}`;

export const application = (name: string, source: string, destination = 'name: in-cluster') =>
  `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: ${name} }
spec:
  destination: { ${destination} }
  source: { ${source} }
`;

export const deployment = (image: string) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: manager }
spec:
  template:
    spec:
      containers:
        - name: manager
          image: ${image}
`;

export const indent = (text: string, width: number) => text.replace(/^(?=.)/gm, ' '.repeat(width));

/** Flux's usual layout. Each cluster sets the operator's version in an overlay, and all share one base of objects. */
export function monorepo(versions: Record<string, string>): Files {
  const files: Files = {
    'infrastructure/base/kustomization.yaml': 'resources: [aso.yaml]\n',
    'infrastructure/base/aso.yaml': helmRelease('2.0.0'),
    'apps/base/kustomization.yaml': 'resources: [group.yaml]\n',
    'apps/base/group.yaml': OLD_GROUP,
  };
  for (const [name, version] of Object.entries(versions)) {
    Object.assign(files, {
      [`clusters/${name}/flux-system/kustomization.yaml`]: 'resources: [sync.yaml]\n',
      [`clusters/${name}/flux-system/sync.yaml`]: fluxKustomization('flux-system', `./clusters/${name}`),
      [`clusters/${name}/infrastructure.yaml`]: fluxKustomization('infrastructure', `./infrastructure/${name}`),
      [`clusters/${name}/apps.yaml`]: fluxKustomization('apps', `./apps/${name}`),
      [`infrastructure/${name}/kustomization.yaml`]: 'resources: [../base]\npatches:\n  - path: aso.yaml\n',
      [`infrastructure/${name}/aso.yaml`]: versionPatch(version),
      [`apps/${name}/kustomization.yaml`]: 'resources: [../base]\n',
    });
  }
  return files;
}

/** By each root of a file, its version of ASO. */
export function versionsOf(files: Files, file: string): Record<string, string> {
  const project = memoryProject(files);
  const aso = sourceCatalog().dependencies.find(({ id }) => id === 'aso')!;
  return Object.fromEntries(
    kubernetesOperators.rootsOf(project, `${REPOSITORY}/${file}`).map((root) => {
      const { version, unreadable } = rootVersion(project, aso, root);
      return [relative(root) || '.', unreadable ? `unreadable: ${relative(unreadable.path)}` : (version ?? 'unknown')];
    }),
  );
}
