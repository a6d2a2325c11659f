import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clustersOf } from '../../../server/src/languages/yaml/semantics/deployed/clusters';
import { BUILDS } from '../../languages/yaml/builds';
import { fuzz } from '../../support/fuzz';
import { memoryProject, REPOSITORY, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { compare, objectsOf } from './names';
import { randomBuild } from './random-builds';
import { run, ToolRefusal } from './tools';

const ours = (files: Files) => clustersOf(memoryProject(files), [`${REPOSITORY}/top/kustomization.yaml`])[0]!.objects;
const real = (files: Files) => objectsOf(run('kubectl', ['kustomize', join(temporaryFolder(files), 'top')]));

test.each(Object.entries(BUILDS))('Kustomize agrees that %s', (_, [files]) => {
  expect(compare(ours(files), real(files)).faults).toEqual([]);
});

test('the comparison catches a wrong name, a wrong owner and a missing object', () => {
  const faults = (a: string, b: string) => compare(ours(BUILDS[a]![0]), real(BUILDS[b]![0])).faults;
  const plain = 'a merge patch keeps the name and the namespace';
  expect(faults(plain, 'a merge patch may be allowed to rename')).toHaveLength(2);
  expect(faults(plain, 'a merge patch gives another owner')).toHaveLength(2);
  expect(faults('a merge patch deletes', plain)).toEqual([expect.stringContaining('Only real: mast')]);
});

test('in random builds, each certain value is the real one, and most are certain', () => {
  const total = { builds: 0, values: 0, certain: 0 };
  const { seed, numRuns } = fuzz(200);
  for (const files of fc.sample(randomBuild, { seed, numRuns })) {
    // Breakwater reads even a build that Kustomize refuses, and must not throw on it.
    const objects = ours(files);
    try {
      const { values, certain, faults } = compare(objects, real(files));
      const shown = Object.entries(files).map(([name, text]) => `# ${name}\n${text}`);
      expect(faults, `Seed ${seed}\n${shown.join('\n')}`).toEqual([]);
      Object.assign(total, {
        builds: total.builds + 1,
        values: total.values + values,
        certain: total.certain + certain,
      });
    } catch (error) {
      if (!(error instanceof ToolRefusal)) throw error;
    }
  }
  expect(total.builds / numRuns).toBeGreaterThan(0.5);
  expect(total.certain / total.values).toBeGreaterThan(0.8);
});
