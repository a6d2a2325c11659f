import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  application,
  helmRelease,
  IMAGE,
  monorepo,
  NEW_GROUP,
  OLD_GROUP,
  releaseUrl,
  versionPatch,
} from '../ecosystems/kubernetes/samples';
import { breakwater, checkJson, commitAll, git } from '../support/command';
import { writeFolder } from '../support/folders';
import type { Files } from '../support/memory';
import { temporaryFolder } from '../support/temporary';

const BETA = 'aso-2.4.0/beta-api-version';
const BUMP = '--to aso=2.4.0 --bump';

function repository(files: Files): string {
  const folder = temporaryFolder(files);
  commitAll(folder);
  return folder;
}

const changed = (folder: string) => git(folder, 'diff', '--name-only').split('\n').filter(Boolean);

function since(folder: string, paths = '') {
  const { status, findings } = checkJson(folder, `--since HEAD ${paths}`);
  return { status, findings: findings.map(({ file, rule }) => `${file} ${rule}`) };
}

describe('an operator that is pinned in five ways', () => {
  const pins = (version: string): Files => ({
    'Chart.yaml': `apiVersion: v2\nname: platform\nversion: 0.1.0\ndependencies:\n  - name: azure-service-operator\n    version: ${version}\n`,
    'application.yaml': application('aso', `chart: azure-service-operator, targetRevision: ${version}`),
    'helmrelease.yaml': helmRelease(version),
    'kustomization.yaml': `resources:\n  - ${releaseUrl(`v${version}`)}\nimages:\n  - name: ${IMAGE}\n    newTag: v${version}\n`,
  });
  const files = { ...pins('2.3.0'), 'rg.yaml': OLD_GROUP };

  test('--since sees the bump', () => {
    const folder = repository(files);
    expect(since(folder)).toEqual({ status: 0, findings: [] });
    writeFolder(folder, pins('2.4.0'));
    expect(since(folder)).toEqual({ status: 1, findings: [`rg.yaml ${BETA}`] });
  });

  test.each(Object.entries(pins('2.4.0')))('--since sees the bump of %s alone', (name, text) => {
    const folder = repository(files);
    writeFolder(folder, { [name]: text });
    expect(since(folder)).toEqual({ status: 1, findings: [`rg.yaml ${BETA}`] });
  });

  test('--since warns of a bump that breakwater.yaml has not followed', () => {
    const folder = repository({ ...files, 'breakwater.yaml': 'versions: { aso: 2.3.0 }\n' });
    writeFolder(folder, pins('2.4.0'));
    expect(since(folder).findings).toContainEqual(expect.stringContaining('breakwater/version-conflict'));
  });

  test('--bump raises each, and asks for no step that is behind it', () => {
    const folder = repository(files);
    const { status, stdout } = breakwater(folder, `fix ${BUMP}`);
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/beta\.[45]|yourself/);
    for (const [name, text] of Object.entries({ ...pins('2.4.0'), 'rg.yaml': NEW_GROUP })) {
      expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
    }
  });

  test('the command that refreshes Chart.lock names its chart', () => {
    const folder = repository({
      'charts/my platform/Chart.yaml': files['Chart.yaml']!,
      'charts/my platform/Chart.lock': '',
    });
    expect(breakwater(folder, `fix ${BUMP}`).stdout).toContain("helm dependency update 'charts/my platform'");
  });
});

describe('two clusters that share a base', () => {
  const files = monorepo({ dev: '2.3.0', prod: '2.3.0' });
  const GROUP = 'apps/base/group.yaml';
  const bumpDev = { 'infrastructure/dev/aso.yaml': versionPatch('2.4.0') };

  test('the bump of one is seen in the base, also from the pin’s file alone, and not from the other cluster', () => {
    const folder = repository(files);
    writeFolder(folder, bumpDev);
    const broken = { status: 1, findings: [`${GROUP} ${BETA}`] };
    expect(since(folder)).toEqual(broken);
    expect(since(folder, 'infrastructure/dev/aso.yaml')).toEqual(broken);
    expect(since(folder, 'clusters/prod')).toEqual({ status: 0, findings: [] });
  });

  test('dev goes first, with a fix of the base that suits prod too', () => {
    const folder = repository(files);
    const { status, stdout } = breakwater(folder, `fix clusters/dev infrastructure/dev apps ${BUMP}`);
    expect(status, stdout).toBe(0);
    expect(changed(folder)).toEqual([GROUP, 'infrastructure/dev/aso.yaml']);
  });

  test('dev waits if prod does not serve the new version yet, and prod is named', () => {
    const folder = repository(monorepo({ dev: '2.3.0', prod: '2.0.0-beta.5' }));
    const { status, stdout } = breakwater(folder, `fix clusters/dev infrastructure/dev apps ${BUMP}`);
    expect(status).toBe(1);
    expect(stdout).toContain('clusters/prod');
    expect(changed(folder)).toEqual([]);
  });

  test('a pin that both have is not raised for one', () => {
    const overlay = 'resources: [../base]\n';
    const folder = repository({
      ...Object.fromEntries(Object.entries(files).filter(([name]) => !/(dev|prod)\/aso\.yaml/.test(name))),
      'infrastructure/dev/kustomization.yaml': overlay,
      'infrastructure/prod/kustomization.yaml': overlay,
      [GROUP]: NEW_GROUP,
    });
    const { status, stdout } = breakwater(folder, `fix clusters/dev infrastructure ${BUMP}`);
    expect(status).toBe(1);
    expect(stdout).toContain('clusters/prod');
    expect(changed(folder)).toEqual([]);
    expect(breakwater(folder, `fix ${BUMP}`).status).toBe(0);
    expect(changed(folder)).toEqual(['infrastructure/base/aso.yaml']);
  });

  test('a cluster that has the base through a symbolic link is one of its roots', () => {
    const folder = temporaryFolder({ ...files, 'apps/dev/kustomization.yaml': 'resources: [linked.yaml]\n' });
    symlinkSync('../base/group.yaml', join(folder, 'apps/dev/linked.yaml'));
    commitAll(folder);
    writeFolder(folder, bumpDev);
    expect(since(folder)).toEqual({ status: 1, findings: [`${GROUP} ${BETA}`] });
  });

  describe('where no file says which pin is whose', () => {
    const unconnected = (versions: Record<string, string>) =>
      Object.fromEntries(Object.entries(monorepo(versions)).filter(([name]) => !name.startsWith('clusters')));

    test('the bump of any is seen', () => {
      const folder = repository(unconnected({ dev: '2.3.0', prod: '2.2.0', test: '2.3.0' }));
      expect(since(folder).status).toBe(0);
      writeFolder(folder, bumpDev);
      expect(since(folder)).toEqual({ status: 1, findings: [`${GROUP} ${BETA}`] });
      expect(since(folder, 'infrastructure/dev/aso.yaml').status).toBe(1);
    });

    test('none is raised without the objects that may run on it', () => {
      const folder = repository(unconnected({ dev: '2.3.0', prod: '2.3.0' }));
      const { status, stdout } = breakwater(folder, `fix infrastructure/dev ${BUMP}`);
      expect(status).toBe(1);
      expect(stdout).toContain('`apps/dev` may run on it too');
      expect(changed(folder)).toEqual([]);
    });

    test('all are raised together', () => {
      const folder = repository(unconnected({ dev: '2.3.0', prod: '2.2.0' }));
      expect(breakwater(folder, `fix ${BUMP}`).status).toBe(0);
      expect(changed(folder)).toEqual([GROUP, 'infrastructure/dev/aso.yaml', 'infrastructure/prod/aso.yaml']);
    });
  });
});
