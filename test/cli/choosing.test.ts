import { describe, expect, test } from 'vitest';
import { breakwater, checkJson } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { NAT, newSecret, oldSecret, versions } from './samples';

const FILES = { 'versions.tf': versions('4.84.0'), 'nat.tf': NAT, 'secret.tf': oldSecret() };

describe('--rule', () => {
  test('limits what is reported and fixed', () => {
    const folder = temporaryFolder(FILES);
    expect(checkJson(folder, '--rule google-5/nat-eim').findings).toMatchObject([{ file: 'nat.tf' }]);
    expect(breakwater(folder, 'fix --rule google-5/secret-automatic').status).toBe(0);
    expect(readFolder(folder)).toEqual({ ...FILES, 'secret.tf': newSecret() });
  });

  test('reports a rule beyond the next upgrade, but is no consent to a fix that the version may reject', () => {
    const backend = 'resource "google_compute_backend_service" "web" {\n  iap {}\n}\n';
    const folder = temporaryFolder({ ...FILES, 'web.tf': backend });
    expect(checkJson(folder, '--rule google-6/backend-iap-enabled').findings).toMatchObject([{ file: 'web.tf' }]);
    const unpinned = temporaryFolder({ 'secret.tf': oldSecret() });
    expect(breakwater(unpinned, 'fix --rule google-5/secret-automatic').status).toBe(1);
    expect(readFolder(unpinned)).toEqual({ 'secret.tf': oldSecret() });
  });

  test('refuses a rule that does not exist', () => {
    expect(breakwater(temporaryFolder(FILES), 'check --rule google-5/nat-em')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean google-5/nat-eim?'),
    });
  });
});

describe('--prefer', () => {
  test.each([
    ['old', 'true'],
    ['new', 'false'],
  ])('%s writes that default, and leaves other fixes as they are', (side, value) => {
    const folder = temporaryFolder(FILES);
    expect(breakwater(folder, `fix --to google=5 --bump --review --prefer ${side}`).status).toBe(0);
    expect(readFolder(folder)).toEqual({
      'versions.tf': versions('5.45.2'),
      'nat.tf': expect.stringMatching(`enable_endpoint_independent_mapping += ${value}`),
      'secret.tf': newSecret(),
    });
  });

  test('needs --review', () => {
    expect(breakwater(temporaryFolder(FILES), 'fix --prefer new')).toMatchObject({ status: 2 });
  });
});
