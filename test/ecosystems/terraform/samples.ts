import { terraformProviders } from '../../../server/src/ecosystems/terraform/ecosystem';
import { Checker } from '../../../server/src/engine/check/checker';
import { versions } from '../../languages/terraform/samples';
import { memoryProject, relative, REPOSITORY, sourceCatalog, type Files } from '../../support/memory';

export const TO_6 = { to: { google: '6' }, bump: true };

export const call = (source: string, name = 'app', ...lines: string[]) =>
  `module "${name}" {\n${[`source = ${JSON.stringify(source)}`, ...lines].map((line) => `  ${line}\n`).join('')}}\n`;

/** Provider 6 rejects it. Its fix suits provider 5.42 too. */
export const SANDBOX = `resource "google_project" "sandbox" {
  name        = "sandbox"
  project_id  = "sandbox-123456"
  skip_delete = true
}
`;

/** Provider 6 rejects it, and provider 5 rejects its fix. */
export const BACKEND_SERVICE = `resource "google_compute_backend_service" "web" {
  name = "web"
  iap {
    oauth2_client_id     = "id"
    oauth2_client_secret = "secret"
  }
}
`;

export const ENVIRONMENTS = {
  'envs/dev/main.tf': call('../../modules/app'),
  'envs/dev/versions.tf': versions('~> 5.42'),
  'envs/prod/main.tf': call('../../modules/app'),
  'envs/prod/versions.tf': versions('~> 5.42'),
  'modules/app/main.tf': `${BACKEND_SERVICE}\n${SANDBOX}`,
};

export const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
export const source = (expression: string) => `terraform {\n  source = ${expression}\n}\n`;
export const generate = (contents: string, path = 'versions.tf', ifExists = 'overwrite') =>
  `generate "${path.replace('.tf', '')}" {\n  path      = "${path}"\n  if_exists = "${ifExists}"\n  contents  = <<-EOT\n${contents.replace(/^(?=.)/gm, '    ')}  EOT\n}\n`;

export const lockWith = (version: string, constraints: string) =>
  `provider "registry.terraform.io/hashicorp/google" {\n  version     = "${version}"\n  constraints = "${constraints}"\n}\n`;

export function rootsOf(files: Files, name: string): string[] {
  const roots = terraformProviders.rootsOf(memoryProject(files), `${REPOSITORY}/${name}`);
  return roots.map((root) => relative(root) || '.').sort();
}

export function versionOf(files: Files, root = '') {
  const { dependency } = sourceCatalog().upgrade('google-6')!;
  return terraformProviders.detect(memoryProject(files), root ? `${REPOSITORY}/${root}` : REPOSITORY, dependency);
}

/** The project's own files, as a search finds them on disk. */
function ownFiles(files: Files): string[] {
  return memoryProject(files)
    .walk(REPOSITORY)
    .filter((path) => !path.includes('/.terraform/'));
}

/** A plain check's findings as `file:line rule`, and what it leaves unchecked as `file:line kind subject`. */
export function outcome(files: Files) {
  const reports = new Checker(memoryProject(files), { next: true }).checkAll(ownFiles(files));
  const findings = reports.flatMap((report) => report.findings);
  const unchecked = reports.flatMap((report) => report.unchecked).filter(({ kind }) => kind !== 'unknown-version');
  return {
    found: findings.map(({ path, range, rule }) => `${relative(path)}:${range.start.line} ${rule.name}`),
    messages: findings.map(({ message }) => message),
    unchecked: unchecked.map(({ path, line, kind, subject }) => `${relative(path)}:${line} ${kind} ${subject}`),
    skipped: reports.flatMap(({ skipped }) => skipped.map(({ path }) => relative(path))),
  };
}

export function otherPinsIn(files: Files, name: string): string[] {
  const pins = terraformProviders.otherPinsIn!(memoryProject(files), `${REPOSITORY}/${name}`);
  return pins.map(({ subject, version }) => `${subject} ${version}`);
}
