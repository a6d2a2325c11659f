import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fix, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { condaTool } from '../../support/tools';
import { ApiServer } from '../api-server';
import { asoCrds } from '../aso-data';

const CHART = {
  'breakwater.yaml': 'versions: { aso: 2.0.0-beta.5 }\n',
  'Chart.yaml': 'apiVersion: v2\nname: rg\nversion: 0.1.0\n',
  'templates/rg.yaml': `apiVersion: resources.azure.com/v1alpha1api20200601
kind: ResourceGroup
metadata:
  name: {{ .Release.Name }}
spec:
  location: uksouth
`,
};

test('a Helm release survives the loss of an API version only if plain fix was deployed first', async () => {
  const crd = asoCrds('beta.5').find(({ spec }) => spec.names.kind === 'ResourceGroup')!;
  const server = await ApiServer.start([crd]);
  onTestFinished(() => server.stop());
  const helm = join(condaTool('helm', ['kubernetes-helm']), 'bin/helm');
  const deploy = (release: string, files: Files) =>
    server.run(helm, ['upgrade', '--install', release, temporaryFolder(files)]);

  const { files: fixed } = await fix(CHART);
  deploy('early', CHART);
  deploy('late', CHART);
  deploy('early', fixed);
  const versions = crd.spec.versions.filter(({ name }) => !name.includes('alpha'));
  await server.install([{ ...crd, spec: { ...crd.spec, versions } }]);
  const served = async () => (await server.send('GET', '/apis/resources.azure.com')).text;
  await expect.poll(served, { timeout: 60_000 }).not.toContain('alpha');

  expect(deploy('early', fixed)).toContain('REVISION: 3');
  expect(() => deploy('late', fixed)).toThrow('current release manifest');
});
