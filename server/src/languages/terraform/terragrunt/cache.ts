import { createHash } from 'node:crypto';
import { unlessSkipped } from '../../../engine/model/errors';
import type { Project } from '../../../engine/queries/project';
import { childOf, resolvePath } from '../../../engine/text/paths';
import { parseRemoteSource, splitSubdirectory, type RemoteSource } from '../semantics/sources';
import type { Unit } from './unit';

/** Terragrunt takes whatever does not look like an address for a path, with or without `./`. */
const REMOTE =
  /^(\w+::|[\w+]+:\/\/|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com)\/)|\.amazonaws\.com\//;

/** The directory that a unit's source names, unless it is remote. */
export function localSourceOf({ directory, source }: Unit): string | undefined {
  if (source?.text === undefined || REMOTE.test(source.text)) return undefined;
  return resolvePath(directory, source.text.replace(/\?.*/, '').replaceAll('\\', '/') || '.');
}

/**
 * Where Terragrunt runs Terraform for a unit: a copy of the source in `.terragrunt-cache`, under hashes of the unit's
 * path and of the source. Undefined if that holds another release of a remote source, or none.
 */
export function workingDirectoryOf(project: Project, unit: Unit): string | undefined {
  const { directory, source } = unit;
  if (source && source.text === undefined) return undefined;
  const isRemote = source !== undefined && localSourceOf(unit) === undefined;
  const text = source?.text ?? '.';
  const { location, subdirectory, query } = isRemote ? parseRemoteSource(text) : asFileAddress(directory, text);
  const download = resolvePath(directory, `.terragrunt-cache/${hash(directory)}/${hash(location)}`);
  const release = (): string | undefined => project.text(childOf(download, '.terragrunt-source-version'));
  return isRemote && unlessSkipped(release) !== hash(query) ? undefined : resolvePath(download, `./${subdirectory}`);
}

function asFileAddress(directory: string, source: string): RemoteSource {
  const [whole, subdirectory] = splitSubdirectory(source);
  return { location: `file://${encodeURI(resolvePath(directory, whole))}`, subdirectory, query: '' };
}

function hash(text: string): string {
  return createHash('sha1').update(text).digest('base64url');
}
