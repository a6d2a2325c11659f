import { UsageError } from '../../engine/errors';
import { childOf } from '../../engine/paths';
import { isVersion, shortVersion, startOfSeries } from '../../engine/version';
import { providerDeriver } from '../../languages/terraform/derive';
import { crdDeriver } from '../../languages/yaml/derive';
import { count, printable } from '../../report/plain-text';
import { builtInCatalog } from '../../workspace/host';
import { enginePath } from '../../workspace/native-paths';
import { readSchemas, writePack } from '../../workspace/packs/draft';
import { Arguments } from '../arguments';
import type { Status } from '../run';
import { display, print, warn } from '../terminal';

const DERIVERS = [providerDeriver, crdDeriver];

export function derive(words: readonly string[]): Status {
  const args = new Arguments('derive', words, { id: 'value', from: 'value', to: 'value', out: 'value' } as const);
  args.refusePositionals();
  const id = args.required('id');
  const { dependency, version } = splitId(id);
  const [from, to, out] = [args.required('from'), args.required('to'), enginePath(args.required('out'))];
  const before = args.all('from').flatMap((path) => readSchemas(enginePath(path)));
  const after = args.all('to').flatMap((path) => readSchemas(enginePath(path)));

  const deriver = DERIVERS.find((candidate) => before.some((file) => candidate.recognises(file)));
  if (!deriver) throw new UsageError(`${from} holds no ${DERIVERS.map(({ input }) => input).join(' and no ')}.`);
  if (!after.some((file) => deriver.recognises(file)))
    throw new UsageError(`${to} holds no ${deriver.input}, unlike ${from}.`);
  const derivation = deriver.derive(
    before.filter((file) => deriver.recognises(file)),
    after.filter((file) => deriver.recognises(file)),
    `${dependency} ${shortVersion(version)}`,
  );

  const pack = writePack(out, { id, dependency, version, input: deriver.input }, derivation);
  if (builtInCatalog().upgrade(id))
    warn(`${id} is the id of a built-in upgrade. Change it in the pack before you use it.`);
  const manual = pack.manual.length === 0 ? '' : ` and ${count(pack.manual.length, 'change')} to check by hand`;
  print(printable(`Wrote ${count(pack.rules.length, 'rule')}${manual} to ${display(childOf(out, 'pack.yaml'))}.`));
  print(`To use it, add this to breakwater.yaml:\n\npacks:\n  - ${printable(JSON.stringify(display(out)))}`);
  return 0;
}

function splitId(id: string): { dependency: string; version: string } {
  for (const { index, 0: dash } of id.matchAll(/-v?(?=\d)/g)) {
    const [dependency, version] = [id.slice(0, index), id.slice(index + dash.length)];
    if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(dependency) && isVersion(version) && !/[A-Z+]/.test(version)) {
      return { dependency, version: startOfSeries(version) };
    }
  }
  throw new UsageError(
    `--id takes a lower-case name, a dash and the new version, as in cert-manager-1.16, not "${id}".`,
  );
}
