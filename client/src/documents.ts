import { FILE_TYPES, UNTITLED_EXTENSIONS, type FileType } from '../../server/src/languages/file-types';

/** Files are chosen by name: the language of a `.tf` file or a Helm template depends on what else is installed. */

function inAnyCase(word: string): string {
  return word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

const PATTERNS = Object.values<FileType>(FILE_TYPES).flatMap(({ extensions = [], names = [], stems = [] }) => [
  ...extensions.map((extension) => `**/*.${inAnyCase(extension)}`),
  ...stems.flatMap((stem) => [`**/${inAnyCase(stem)}`, `**/${inAnyCase(stem)}.*`]),
  ...names.map((name) => `**/${name}`),
]);

export const DOCUMENTS = [
  ...[...new Set(PATTERNS)].map((pattern) => ({ scheme: 'file', pattern })),
  ...Object.keys(UNTITLED_EXTENSIONS).map((language) => ({ scheme: 'untitled', language })),
];
