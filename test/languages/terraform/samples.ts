import { check, fix, type Files, type RunOptions } from '../../support/memory';

export const UPGRADE = { upgrades: ['google-5'], bump: true };

export const versions = (constraint: string, name = 'google', source = 'hashicorp/google') => `terraform {
  required_providers {
    ${name} = {
      source  = "${source}"
      version = "${constraint}"
    }
  }
}
`;

export const lock = (version: string, source = 'registry.terraform.io/hashicorp/google') =>
  `provider "${source}" {\n  version = "${version}"\n}\n`;

/** A resource that provider 5 rejects, and its fixed form. */
export const secret = (name = 'token', first = '') => `resource "google_secret_manager_secret" "${name}" {
${first && `  ${first}\n\n`}  secret_id = "${name}"

  replication {
    automatic = true
  }
}
`;
export const fixed = (text: string) => text.replaceAll('automatic = true', 'auto {}');

/** The findings as `file:line rule`, in a repository whose root is on provider 4. */
export async function found(files: Files, options: RunOptions = {}) {
  const { findings } = await check({ 'versions.tf': versions('~> 4.84'), ...files }, options);
  return findings.map(({ file, line, name }) => `${file}:${line} ${name}`);
}

/** The files that `fix` changes there, without a bump. */
export async function changed(files: Files, options: RunOptions = {}) {
  const result = await fix({ 'versions.tf': versions('~> 4.84'), ...files }, options);
  if (result.held.length > 0) throw new Error(result.held.map(({ reason }) => reason).join('\n'));
  return result.changed;
}
