/** The addresses of remote modules, such as `github.com/acme/modules//network?ref=v2`. */

export interface RemoteSource {
  /** What is downloaded, spelled in full as Terraform and Terragrunt spell it: `git::https://github.com/acme/modules.git`. */
  readonly location: string;
  /** Where the module lies in the download. Empty at its top. */
  readonly subdirectory: string;
  /** Sorted and escaped, without the `?`. */
  readonly query: string;
}

const HOSTED = /^(?:https?:\/\/)?((?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+?)(?:\.git)?(?:\/(.*))?$/;
const SCP_STYLE = /^(?:git::)?([\w.-]+@[\w.-]+):\/?(.*)$/;
const DEFAULT_REGISTRY = /^registry\.(?:terraform\.io|opentofu\.org)\//;

/** Splits a source at the `//` that follows what is downloaded, if it has one. */
export function splitSubdirectory(address: string): [whole: string, subdirectory: string] {
  const at = address.indexOf('//', /^[\w:+-]+:\/\/\/?/.exec(address)?.[0].length);
  return at === -1 ? [address, ''] : [address.slice(0, at), address.slice(at + 2)];
}

export function parseRemoteSource(source: string): RemoteSource {
  const [address = '', written = ''] = source.split('?', 2);
  const [whole, subdirectory] = splitSubdirectory(address);
  const parameters = new URLSearchParams(written);
  parameters.sort();
  const query = parameters.toString();

  const [, repository, inside = ''] = HOSTED.exec(whole) ?? [];
  if (repository) return { location: `git::https://${repository}.git`, subdirectory: subdirectory || inside, query };
  return { location: whole.replace(SCP_STYLE, 'git::ssh://$1/$2').replace(DEFAULT_REGISTRY, ''), subdirectory, query };
}

/** `modules.json` holds the full spelling of a source, which a call seldom uses. */
export function isSameSource(a: string, b: string): boolean {
  const comparable = (source: string): string => {
    const { location, subdirectory, query } = parseRemoteSource(source);
    const steps = subdirectory.split('/').filter((step) => step !== '' && step !== '.');
    return [location.replace(/^(\w+::)?(\w+:\/\/)?/, '').toLowerCase(), ...steps, query].join(' ');
  };
  return comparable(a) === comparable(b);
}

/** A source as reports name it: without its version, and without the password or key that it may hold. */
export function sourceName(source: string): string {
  return source.replace(/\?.*/s, '').replace(/(?<=https?:\/\/)[^/]*@/, '');
}

/** The git ref, or the `version` of a registry source in Terragrunt. */
export function refOf(source: string): string | undefined {
  const parameters = new URLSearchParams(parseRemoteSource(source).query);
  return parameters.get('ref') ?? parameters.get('version') ?? undefined;
}
