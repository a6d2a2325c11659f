import { unlessSkipped } from '../model/errors';
import { pathsOf, type Fix } from '../model/fix';
import type { Project, Query } from '../queries/project';
import { nameOf } from '../text/paths';

/** Files that Breakwater reports on but never edits. */

const HEADER_LENGTH = 2000;
/** The comments before the first line of code, in any of the languages. */
const HEADER = /^(?:\s+|---|(?:#|\/\/).*|\/\*[^]*?\*\/|\{\{.*\}\})*/;
/** "Code generated" and "This file is auto-generated" are about the file. "The token is generated" is not. */
const FILE_IS_GENERATED =
  /(?:^|[^\w\s,'`-]|- )\s*(?:(?:this|the|file|code|manifest|module|configuration|contents?|of|it|is|was|has|been|auto|automatically|machine|do|not|edit|warning)[\s,-]+)*(?:auto)?generated\b/i;
const WARNS_OFF = /\bdo not (?:edit|modify)\b|(?:auto-?|automatically )generated (?:file|code|by|from)\b/i;

function hasGeneratedHeader(text: string): boolean {
  const [header = ''] = HEADER.exec(text.slice(0, HEADER_LENGTH)) ?? [];
  return header
    .split('\n')
    .some((line) => /@generated\b/.test(line) || (WARNS_OFF.test(line) && FILE_IS_GENERATED.test(line)));
}

const reasonNotToEdit: Query<string | undefined> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    if (project.settings(path).isGenerated(path) ?? hasGeneratedHeader(text)) {
      return `${nameOf(path)} is generated. Change its source, or correct that under \`generated\` in breakwater.yaml.`;
    }
    // Decoding puts this character in place of each invalid byte, so writing the text back would lose those bytes.
    if (text.includes('\ufffd')) return `${nameOf(path)} has characters that are not UTF-8. Save it as UTF-8 first.`;
    return undefined;
  },
};

const firstReason: Query<string | undefined, Fix> = {
  keep: 'facts',
  // A thousand findings may share one fix of a thousand files, so each list of edits is looked at once.
  identify(fix) {
    const id = editedFiles.get(fix.edits) ?? JSON.stringify(pathsOf(fix));
    editedFiles.set(fix.edits, id);
    return id;
  },
  compute: (project, fix) =>
    pathsOf(fix)
      .map((path) => project.get(reasonNotToEdit, path))
      .find(Boolean),
};
const editedFiles = new WeakMap<Fix['edits'], string>();

/** A sentence that says why one of a fix's files must not be edited, if there is such a file. */
export function whyNotEditable(project: Project, fix: Fix): string | undefined {
  return project.get(firstReason, fix);
}
