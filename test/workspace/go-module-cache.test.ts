import { expect, test } from 'vitest';
import { goModuleCache } from '../../server/src/workspace/go-module-cache';
import { temporaryFolder } from '../support/temporary';

test.each([
  ['GOMODCACHE', { GOMODCACHE: '/cache', GOPATH: '/go' }, 'GOMODCACHE=/stored\n', '/cache'],
  ['what `go env -w` stored', { GOMODCACHE: '', GOPATH: '/go' }, 'GOFLAGS=-x\nGOMODCACHE=/stored\n', '/stored'],
  ['the first GOPATH', { GOPATH: '/go:/other' }, '', '/go/pkg/mod'],
  ['the home directory', {}, '', '/home/me/go/pkg/mod'],
])('the module cache follows %s', (_, variables, stored, expected) => {
  const GOENV = `${temporaryFolder({ env: stored })}/env`;
  expect(goModuleCache({ ...variables, GOENV }, '/home/me')).toBe(expected);
});
