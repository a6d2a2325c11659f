import type { Check } from '../../engine/check/kind';
import type { Fix } from '../../engine/model/fix';
import { atLeast } from '../../engine/model/version';
import { directoryOf } from '../../engine/text/paths';
import type { GoImageMinimum } from './schema';
import { scriptOf, type Word } from './script';

const IMAGE = /^((?:[\w.-]+\/)*golang:)(1\.\d+)(\.\d+)?([^@]*)(@.*)?$/;

/** The official images never download a newer toolchain, so one that is too old cannot build the module. */
export const goImageMinimum: Check<GoImageMinimum> = function* ({ project, file, module, rule }, { minimum, safety }) {
  const { dialect, commands } = scriptOf(project, file.path);
  const buildsModule = module.version !== undefined && directoryOf(file.path) === module.root;
  if (dialect !== 'docker' || !buildsModule || file.text.includes('GOTOOLCHAIN')) return;

  let image: Word | undefined;
  for (const [instruction, ...words] of commands) {
    const name = instruction?.text.toUpperCase();
    if (name === 'FROM') image = words.find(({ text }) => IMAGE.test(text));
    if (!image || name !== 'COPY' || !words.some(({ text }) => text === 'go.mod')) continue;
    const [, repository = '', version = '', patch = '', variant = '', digest] = IMAGE.exec(image.text) ?? [];
    const span = { start: image.start + repository.length, end: image.start + (repository + version + patch).length };
    image = undefined;
    if (atLeast(version, minimum)) continue;
    const fix: Fix = {
      title: `Raise to ${minimum}`,
      safety,
      edits: [{ path: file.path, ...span, text: minimum }],
      validFrom: rule.since,
    };
    const portable = digest === undefined && ['', '-alpine'].includes(variant);
    yield {
      span,
      subject: 'golang',
      ...(portable ? { fixes: [fix] } : { noFix: 'The tag names a digest or a base system, which you must choose.' }),
    };
  }
};
