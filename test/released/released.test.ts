import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakwater, checkJson } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

/** What users of a released version hold. Add to these files, and never change what is in them. */

const stored = () => temporaryFolder(readFolder(join(__dirname, 'stored')));
const RELEASED = ['google-5', 'controller-runtime-0.20', 'aso-2.0.0-beta.4', 'boats-2'].map((id) => `--upgrade ${id}`);

test('a stored breakwater.yaml, pack and suppression comments mean what they meant', () => {
  const { findings, skipped } = checkJson(stored(), RELEASED.join(' '));
  expect(skipped).toEqual([]);
  expect(findings.map(({ file, line, impact, rule }) => `${file}:${line} ${impact} ${rule}`)).toEqual([
    'go.mod:3 breaks controller-runtime-0.20/go-version',
    'go.mod:6 breaks controller-runtime-0.20/kubernetes-version',
    'main.tf:3 breaks google-5/secret-automatic',
    'objects.yaml:7 breaks boats-2/hull-keel',
    'objects.yaml:8 note boats-2/hull-mast',
    'objects.yaml:17 breaks aso-2.0.0-beta.4/servicebus-namespaces-queue-location',
    'webhook.go:5 breaks controller-runtime-0.20/defaulter-interface',
  ]);
});

test('a stored baseline still covers its findings', () => {
  const { status, findings } = checkJson(stored(), `${RELEASED.join(' ')} --baseline baseline.json`);
  expect([status, findings]).toEqual([0, []]);
});

test('no released rule id is gone', () => {
  const { rules } = JSON.parse(breakwater(temporaryFolder(), 'rules --format json').stdout);
  const current = new Set(rules.map(({ id }: { id: string }) => id));
  const released = readFileSync(join(__dirname, 'rule-ids.txt'), 'utf8').trim().split('\n');
  expect(released.filter((id) => !current.has(id))).toEqual([]);
});
