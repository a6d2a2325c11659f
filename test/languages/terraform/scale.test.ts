import { expect, test } from 'vitest';
import { callCounter } from '../../support/call-count';
import { Checker } from '../../../server/src/engine/check/checker';
import { HostedProject } from '../../../server/src/engine/check/host';
import { groupBy } from '../../../server/src/engine/model/group-by';
import { directoryOf } from '../../../server/src/engine/text/paths';
import { memorySnapshot, REPOSITORY, sourceHost, type Files } from '../../support/memory';
import { generate, INCLUDE, source } from '../../ecosystems/terraform/samples';
import { secret, versions } from './samples';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const files = (count: number, make: (index: number) => [string, string]): Files =>
  Object.fromEntries(times(count, make));
const lines = (count: number, make: (index: number) => string) => times(count, make).join('');

const PIN = versions('~> 4.84');
const nat = (index: number, value: string) =>
  `resource "google_compute_router_nat" "n${index}" {\n  enable_endpoint_independent_mapping = ${value}\n}\n`;
const call = (index: number, source: string) => `module "m${index}" {\n  source = "${source}"\n  eim = null\n}\n`;
const CALLED = `variable "eim" {}\n${nat(0, 'var.eim')}`;

/** Each has as many findings as its size. */
const SHAPES: Record<string, (size: number) => Files> = {
  'locals, each read by a resource': (size) => ({
    'locals.tf': `${PIN}locals {\n  l0 = null\n${lines(size, (index) => `  l${index + 1} = local.l0\n`)}}\n`,
    'main.tf': lines(size, (index) => nat(index, `local.l${index}`)),
  }),
  'files, each with a variable': (size) => ({
    'versions.tf': PIN,
    'terraform.tfvars': lines(size, (index) => `v${index} = null\n`),
    ...files(size, (index) => [`f${index}.tf`, `variable "v${index}" {}\n${nat(index, `var.v${index}`)}`]),
  }),
  'files, each with a read': (size) => ({
    'versions.tf': PIN,
    ...files(size, (index) => [
      `f${index}.tf`,
      `resource "google_sql_database_instance" "db${index}" {}\n` +
        `locals {\n  l${index} = google_sql_database_instance.db${index}.settings[0].database_flags[0]\n}\n`,
    ]),
  }),
  'modules in a chain of calls': (size) =>
    files(size, (index) => [`m${index}/main.tf`, (index === 0 ? PIN : '') + secret() + call(0, `../m${index + 1}`)]),
  'callers of one module': (size) => ({
    'shared/main.tf': CALLED,
    ...files(size - 1, (index) => [`root${index}/main.tf`, PIN + call(0, '../shared') + secret()]),
  }),
  'Terragrunt units that share a module and a pin': (size) => ({
    'root.hcl': generate(PIN),
    'shared/main.tf': CALLED,
    ...files(size - 1, (index) => [`unit${index}/main.tf`, secret()]),
    ...files(size - 1, (index) => [
      `unit${index}/terragrunt.hcl`,
      `${INCLUDE}${source('"../shared"')}inputs = { eim = null }\n`,
    ]),
  }),
  'downloaded modules of one root': (size) => ({
    'main.tf': PIN + lines(size, (index) => call(index, `acme/m${index}/google`)),
    '.terraform/modules/modules.json': JSON.stringify({
      Modules: times(size, (index) => ({
        Key: `m${index}`,
        Source: `acme/m${index}/google`,
        Dir: `.terraform/modules/m${index}`,
      })),
    }),
    ...files(size, (index) => [`.terraform/modules/m${index}/main.tf`, secret()]),
  }),
  'modules with one caller': (size) => ({
    'main.tf': PIN + lines(size, (index) => call(index, `./m${index}`)),
    ...files(size, (index) => [`m${index}/main.tf`, CALLED]),
  }),
};

const countCalls = callCounter();

/** The calls that a check makes, and the characters that it searches with `includes`, which is one call however long. */
async function workOf(workspace: Files) {
  const snapshot = memorySnapshot(workspace);
  const paths = snapshot.walk(REPOSITORY).filter((path) => !path.includes('/.terraform/'));
  const listings = groupBy(
    Object.keys(workspace).map((name) => `${REPOSITORY}/${name}`),
    directoryOf,
  );
  const project = new HostedProject({ ...snapshot, list: (directory) => listings.get(directory) ?? [] }, sourceHost());
  const { includes } = String.prototype;
  let searched = 0;
  String.prototype.includes = function (...given) {
    const at = this.indexOf(...given);
    searched += at === -1 ? this.length : at;
    return at !== -1;
  };
  await countCalls();
  try {
    const findings = new Checker(project, { next: true }).checkAll(paths).flatMap((report) => report.findings);
    return { findings: findings.length, searched, calls: await countCalls() };
  } finally {
    String.prototype.includes = includes;
  }
}

test.each(Object.entries(SHAPES))('ten times the %s is at most twelve times the work', async (_, shape) => {
  // The first check also builds the prefilter, which would flatter the ratio.
  await workOf(shape(2));
  // Both sizes are well above the number of trees that are kept, so both parse some files again.
  const [small, large] = [await workOf(shape(120)), await workOf(shape(1200))];
  expect([small.findings, large.findings]).toEqual([120, 1200]);
  expect(large.calls / small.calls).toBeGreaterThan(5);
  expect(large.calls / small.calls).toBeLessThanOrEqual(12);
  expect(large.searched / small.searched).toBeLessThanOrEqual(12);
});
