import { defineKind, type Check, type RuleContext } from '../../engine/check/kind';
import type { Language } from '../../engine/check/language';
import type { Fix } from '../../engine/model/fix';
import { enforceSize } from '../../engine/model/limits';
import type { FileEdit } from '../../engine/text/edits';
import { lineAbove } from '../../engine/text/lines';
import { isGoModFile } from '../file-types';
import { goAtLeast, isBelow, modFiles, parseModFile, raiseGo, workspaceOf, type ModFile } from './mod-file';
import { goKinds, type GoMinimum, type ModuleMinimum } from './schema';

/** The file, if it requires the rule's dependency. */
function dependent({ project, file, rule }: RuleContext): ModFile | undefined {
  const parsed = project.get(modFiles, file.path);
  const { sources } = rule.upgrade.dependency;
  return parsed?.requirements.some(({ module }) => sources.includes(module.text)) ? parsed : undefined;
}

function raise(context: RuleContext, { minimum, safety }: GoMinimum, edits: readonly FileEdit[]): Fix {
  return { title: `Raise to ${minimum}`, safety, edits, validFrom: context.rule.since };
}

const goMinimum: Check<GoMinimum> = function* (context, spec) {
  const { minimum } = spec;
  const file = dependent(context);
  if (!file?.go || goAtLeast(file.go.text, minimum)) return;
  const workspace = workspaceOf(context.project, context.module.root)?.file;
  const edits = [file, ...(workspace ? [workspace] : [])].flatMap((each) => raiseGo(each, minimum));
  yield { span: { start: file.go.start, end: file.go.end }, subject: 'go', fixes: [raise(context, spec, edits)] };
};

const moduleMinimum: Check<ModuleMinimum> = function* (context, spec) {
  const { modules, minimum, directive } = spec;
  const file = dependent(context);
  if (!file) return;
  // A replaced module's required version is only a name, and the go command keeps indirect ones up to date.
  const pins =
    directive === 'replace'
      ? file.replacements.filter(({ module, target, only }) => !only && module.text === target.text)
      : file.requirements.filter(
          ({ module, indirect }) => !indirect && !file.replacements.some((other) => other.module.text === module.text),
        );
  for (const { module, version } of pins) {
    if (!version || !modules.includes(module.text) || !isBelow(version.text, minimum)) continue;
    const span = { start: version.start, end: version.end };
    yield {
      span,
      subject: module.text,
      fixes: [raise(context, spec, [{ path: file.path, ...span, text: minimum }])],
    };
  }
};

export const goMod: Language = {
  id: 'go-mod',
  handles: isGoModFile,
  kinds: [
    defineKind({ name: 'go-minimum', ...goKinds['go-minimum'], check: goMinimum }),
    defineKind({ name: 'module-minimum', ...goKinds['module-minimum'], check: moduleMinimum }),
  ],
  problems(project, path) {
    enforceSize(project.text(path) ?? '', project.settings(path).limits, 'fileMegabytes');
    return project.get(modFiles, path)?.problems ?? [];
  },
  comments: (path, text) => parseModFile(path, text).comments,
  commentAbove: (_path, text, offset, comment) => lineAbove(text, offset, `// ${comment}`),
  validate({ path, before, after }) {
    const { problems } = parseModFile(path, after);
    return problems.length > parseModFile(path, before).problems.length ? problems[0] : undefined;
  },
};
