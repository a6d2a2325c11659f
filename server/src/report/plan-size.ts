/** The most characters that GitHub takes in the body of a pull request. */
export const PULL_REQUEST_LIMIT = 65_536;

/** What a plan holds, the most important first. */
const CONTENTS = [
  'headings',
  'rollout steps',
  'what is blocked or unchecked',
  'commands',
  'findings',
  'checks by hand',
  'runbooks',
  'the number of findings in each root',
  'what to expect',
  'the findings of each root',
  'the rest of long lists',
] as const;
export type Content = (typeof CONTENTS)[number];

/** A part of the plan in each form that it can take, the briefest first, with what each adds to the one before. */
export type Part = readonly (readonly [adds: Content, markdown: string])[];

/** How many items of a list are left where it has to be cut. */
export const SHORT_LIST = 5;

/** A part with lists, which `write` ends after `most` items. */
export function shortOrWhole(content: Content, write: (most: number) => string): Part {
  return [
    [content, write(SHORT_LIST)],
    ['the rest of long lists', write(Infinity)],
  ];
}

const SEPARATOR = '\n\n';

export function paragraphs(...texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(SEPARATOR);
}

/**
 * Joins the parts within `limit` characters. A form is taken whole or not at all, the most important first, so one
 * huge part does not crowd out the rest. If anything is left out, `notice` says what, after the first part.
 */
export function fitParts(parts: readonly Part[], limit: number, notice: (cut: readonly Content[]) => string): string {
  const whole = `${paragraphs(...parts.map((forms) => forms.at(-1)?.[1]))}\n`;
  if (whole.length <= limit) return whole;

  const sizeOf = (text = ''): number => (text === '' ? 0 : text.length + SEPARATOR.length);
  const chosen = new Map<Part, Part[number]>();
  let room = limit - sizeOf(notice(CONTENTS));
  for (const content of CONTENTS) {
    for (const part of parts) {
      const form = part.find(([adds]) => adds === content);
      const growth = sizeOf(form?.[1]) - sizeOf(chosen.get(part)?.[1]);
      if (!form || growth > room) continue;
      chosen.set(part, form);
      room -= growth;
    }
  }

  const isCut = (content: Content): boolean =>
    parts.some((part) => {
      const taken = chosen.get(part);
      const fuller = part.slice(taken ? part.indexOf(taken) + 1 : 0);
      return fuller.some(([adds, markdown]) => adds === content && markdown !== (taken?.[1] ?? ''));
    });
  const [first, ...others] = parts.map((part) => chosen.get(part)?.[1]);
  return `${paragraphs(first, notice(CONTENTS.filter(isCut)), ...others)}\n`;
}
