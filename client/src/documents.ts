/** Files are chosen by name: the language of a `.tf` file or a Helm template depends on what else is installed. */

const EXTENSIONS = ['tf', 'tofu', 'go', 'yaml', 'yml', 'tpl', 'json', 'patch', 'sh', 'bash', 'mk', 'dockerfile'];
const BUILD_FILES = ['makefile', 'gnumakefile', 'dockerfile', 'containerfile'];
const NAMED_FILES = ['go.mod', 'go.work', '.terraform.lock.hcl', 'Kustomization'];
const UNTITLED_LANGUAGES = ['terraform', 'opentofu', 'tf', 'go', 'yaml', 'helm', 'json', 'shellscript'];

function inAnyCase(word: string): string {
  return word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

const PATTERNS = [
  ...EXTENSIONS.map((extension) => `**/*.${inAnyCase(extension)}`),
  ...BUILD_FILES.flatMap((name) => [`**/${inAnyCase(name)}`, `**/${inAnyCase(name)}.*`]),
  ...NAMED_FILES.map((name) => `**/${name}`),
];

export const DOCUMENTS = [
  ...PATTERNS.map((pattern) => ({ scheme: 'file', pattern })),
  ...UNTITLED_LANGUAGES.map((language) => ({ scheme: 'untitled', language })),
];
