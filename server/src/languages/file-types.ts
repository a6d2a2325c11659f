import { alternation } from '../engine/text/escape';
import { nameOf } from '../engine/text/paths';

/** The files that each language reads, by name. The command, the server and the extension all go by this list. */

export interface FileType {
  /** In any case. */
  readonly extensions?: readonly string[];
  /** Whole names, exactly as written. */
  readonly names?: readonly string[];
  /** Names in any case that may have a suffix, as `Dockerfile.dev` has. */
  readonly stems?: readonly string[];
}

export const FILE_TYPES = {
  terraform: { extensions: ['tf', 'tofu', 'tf.json', 'tofu.json', 'tfvars', 'tfvars.json', 'hcl'] },
  go: { extensions: ['go'] },
  'go-mod': { names: ['go.mod', 'go.work'] },
  yaml: { extensions: ['yaml', 'yml', 'tpl', 'json', 'patch'], names: ['Kustomization'] },
  shell: {
    extensions: ['sh', 'bash', 'mk', 'yaml', 'yml', 'dockerfile'],
    stems: ['makefile', 'gnumakefile', 'dockerfile', 'containerfile'],
  },
} as const satisfies Record<string, FileType>;

/** By the language id of an editor, the extension that stands in for the name of an untitled buffer. */
export const UNTITLED_EXTENSIONS: Readonly<Record<string, string>> = {
  terraform: 'tf',
  opentofu: 'tf',
  tf: 'tf',
  go: 'go',
  yaml: 'yaml',
  helm: 'yaml',
  json: 'json',
  shellscript: 'sh',
};

function matcher({ extensions = [], names = [], stems = [] }: FileType): (path: string) => boolean {
  const anyCase = new RegExp(`\\.(${alternation(extensions)})$|^(${alternation(stems)})(\\.[\\w.-]+)?$`, 'i');
  return (path) => names.includes(nameOf(path)) || anyCase.test(nameOf(path));
}

export const isTerraformFile = matcher(FILE_TYPES.terraform);
export const isGoFile = matcher(FILE_TYPES.go);
export const isGoModFile = matcher(FILE_TYPES['go-mod']);
export const isShellFile = matcher(FILE_TYPES.shell);
const isYamlOrJson = matcher(FILE_TYPES.yaml);

export function isYamlFile(path: string): boolean {
  return isYamlOrJson(path) && !isTerraformFile(path);
}

export function isHandled(path: string): boolean {
  return [isTerraformFile, isGoFile, isGoModFile, isYamlFile, isShellFile].some((matches) => matches(path));
}
