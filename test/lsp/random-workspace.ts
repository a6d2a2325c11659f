import { join } from 'node:path';
import { commitAll, git } from '../support/command';
import { writeFolder } from '../support/folders';
import { CLUSTER, fixedQueueService, NAT, OPERATOR, queueService, SECRET, TAINT, versions } from './samples';
import { link } from './watching-editor';

/** A repository with all three ecosystems, and a directory beside it. Either `repo` or `repo/work` is opened. */

const INFRA = 'repo/work/infra';
const DEPLOY = 'repo/work/deploy';
const SHOP = 'repo/work/shop';

const call = (name: string, source: string) => `module "${name}" {\n  source = "${source}"\n}\n`;
const lock = (version: string) => `provider "registry.terraform.io/hashicorp/google" {\n  version = "${version}"\n}\n`;
const goMod = (version: string) => OPERATOR['go.mod'].replace('0.19.7', version);
const overlay = (release: string) =>
  `resources:\n  - ../base\n  - https://github.com/Azure/azure-service-operator/releases/download/v${release}/azureserviceoperator_v${release}.yaml\n`;
const downloads = (directory: string) =>
  JSON.stringify({ Modules: [{ Key: 'remote', Source: 'registry.terraform.io/acme/db/google', Dir: directory }] });

const [DB, NET] = [call('db', '../modules/db'), call('net', '../modules/net')];
const PINS = [versions('~> 4.84'), versions('~> 5.10'), versions('4.50.0'), 'terraform {\n'];
const LOCKS = [lock('4.84.0'), lock('5.12.0'), '<<<<<<< ours\n'];
const RESOURCES = [SECRET + NAT, TAINT, CLUSTER + SECRET, `${SECRET}resource "google_x" {`];
const BROKEN = ['version: {}\n', 'versions: [\n'];

/** The texts that each file can have. It starts with the first, and without the file if that is null. */
export const TEXTS: Record<string, readonly (string | null)[]> = {
  'repo/breakwater.yaml': [null, 'versions: { aso: 2.0.0-beta.4 }\n', 'exclude: [dev/, base/]\n', ...BROKEN],
  'repo/.gitignore': ['.terraform/\n', '.terraform/\ndev/\n*.hcl\n', 'db/\nsetup.go\n'],
  'repo/.git/info/exclude': ['', 'stage/\nloose.yaml\n', 'extra.tf\n'],
  'repo/go.mod': [goMod('0.19.7'), goMod('0.20.4'), goMod('0.18.4'), 'module (\n'],
  'repo/go.work': [null, 'go 1.22.0\n\nuse (\n\t.\n\t./work/shop\n)\n'],
  'repo/stage/main.tf': [versions('4.20.0') + call('db', '../work/infra/modules/db'), ...PINS],
  'repo/stage/extra.tf': [null, call('db', '../work/infra/modules/db'), call('net', '../work/infra/modules/net')],

  [`${INFRA}/breakwater.yaml`]: [null, 'inherit: true\nrules: { google-5/nat-eim: off }\n', 'exclude: [prod/]\n'],
  [`${INFRA}/.gitignore`]: [null, 'prod/\n', '!dev/\nextra.tf\n'],
  [`${INFRA}/common/versions.tf`]: PINS,
  [`${INFRA}/prod/main.tf`]: [
    DB + NET + SECRET,
    call('old', '../vendor/old') + NAT,
    call('far', '../../../../far/net'),
  ],
  [`${INFRA}/prod/.terraform.lock.hcl`]: [null, ...LOCKS],
  [`${INFRA}/prod/breakwater.yaml`]: [null, 'versions: { google: 5.0.0 }\n', ...BROKEN],
  [`${INFRA}/dev/main.tf`]: [DB + call('remote', 'acme/db/google') + NAT, NET + call('db', '../modules/moved'), SECRET],
  [`${INFRA}/dev/extra.tf`]: [null, ...RESOURCES],
  [`${INFRA}/dev/.terraform.lock.hcl`]: LOCKS,
  [`${INFRA}/dev/.terraform/modules/modules.json`]: [downloads('.terraform/modules/remote'), downloads('gone')],
  [`${INFRA}/dev/.terraform/modules/remote/main.tf`]: RESOURCES,
  [`${INFRA}/dev/breakwater.yml`]: [null, 'exclude: []\n'],
  [`${INFRA}/modules/db/main.tf`]: [...RESOURCES, call('net', '../net')],
  [`${INFRA}/vendor/old/main.tf`]: RESOURCES,

  [`${SHOP}/go.mod`]: [null, goMod('0.19.7'), goMod('0.20.4')],
  [`${SHOP}/api/basket.go`]: [OPERATOR['api/v1/basket.go'], 'package v1\n', `${OPERATOR['api/v1/basket.go']}func (`],
  [`${SHOP}/api/setup.go`]: [OPERATOR['api/v1/setup.go'], 'package v1\n'],
  [`${SHOP}/Makefile`]: ['test:\n\tsetup-envtest use --remote-bucket ours\n', 'test:\n'],

  [`${DEPLOY}/breakwater.yaml`]: [null, 'versions: { aso: 2.0.0-beta.3 }\n', 'exclude: [loose.yaml]\n', ...BROKEN],
  [`${DEPLOY}/base/kustomization.yaml`]: ['resources:\n  - queues.yaml\n', 'resources: []\n'],
  [`${DEPLOY}/base/queues.yaml`]: [queueService(), fixedQueueService(), `${queueService()}  location: [\n`],
  [`${DEPLOY}/east/kustomization.yaml`]: [overlay('2.0.0-beta.3'), overlay('2.0.0-beta.4'), overlay('2.4.0')],
  [`${DEPLOY}/loose.yaml`]: [null, queueService('loose')],

  'far/versions.tf': PINS.toReversed().slice(1),
  'far/net/main.tf': RESOURCES,
  'far/net/extra.tf': [null, ...RESOURCES],
  'far/breakwater.yaml': [null, 'versions: { google: 4.84.0 }\n', 'exclude: [modules/]\n', ...BROKEN],
};

/** Where each link can lead. It starts with the first, and without the link if that is null. */
export const LINKS: Record<string, readonly (string | null)[]> = {
  [`${INFRA}/prod/versions.tf`]: [`${INFRA}/common/versions.tf`, 'far/versions.tf', `${INFRA}/dev/versions.tf`],
  [`${INFRA}/dev/versions.tf`]: ['far/versions.tf', `${INFRA}/common/versions.tf`, `${INFRA}/prod/versions.tf`],
  [`${INFRA}/modules/net`]: ['far/net', `${INFRA}/modules/db`, `${INFRA}/modules/moved`, 'far/moved'],
  'repo/work/breakwater.yaml': [null, 'far/breakwater.yaml'],
};

/** Each directory can be renamed to the other of its pair. */
export const DIRECTORIES = [
  [`${INFRA}/modules/db`, `${INFRA}/modules/moved`],
  [`${INFRA}/common`, `${INFRA}/shared`],
  [`${INFRA}/dev`, `${INFRA}/prod`],
  [`${INFRA}/dev/.terraform`, `${INFRA}/prod/.terraform`],
  [`${INFRA}/vendor`, `${INFRA}/vendored`],
  [`${SHOP}/api`, 'repo/api'],
  [`${DEPLOY}/base`, `${DEPLOY}/west`],
  ['repo/stage', 'repo/work/stage'],
  ['far/net', 'far/moved'],
] as const;

/** The branch `other` has the second text of most files. */
export function writeWorkspace(root: string): void {
  const repository = join(root, 'repo');
  const write = (index: number, isWanted: (name: string, position: number) => boolean) => {
    const entries = Object.entries(TEXTS).filter(([name, texts], at) => texts[index] !== null && isWanted(name, at));
    writeFolder(root, Object.fromEntries(entries.map(([name, texts]) => [name, texts[index]!])));
  };
  write(0, () => true);
  for (const [name, [target]] of Object.entries(LINKS)) if (target) link(root, name, target);
  git(repository, 'init', '--quiet', '--initial-branch=main');
  git(repository, 'config', 'gc.auto', '0');
  git(repository, 'config', 'maintenance.auto', 'false');
  commitAll(repository);
  git(repository, 'checkout', '--quiet', '-b', 'other');
  write(1, (name, position) => position % 3 !== 1 && !/^far|\.git|\.terraform\/|\.yml$/.test(name));
  commitAll(repository);
  git(repository, 'checkout', '--quiet', 'main');
}
