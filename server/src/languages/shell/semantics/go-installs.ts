import * as z from 'zod';
import { safetyField, textField } from '../../../engine/catalog/fields';
import type { Hit, RuleContext } from '../../../engine/check/kind';
import type { Risk } from '../../../engine/model/fix';
import { hasReached } from '../../../engine/model/root-version';
import { atLeast, laterVersion } from '../../../engine/model/version';
import { childOf } from '../../../engine/text/paths';
import type { Span } from '../../../engine/text/spans';
import { goReleaseOf } from '../../go/semantics/modules';
import type { Certainty } from './module-use';
import { hitsOnPins, pinIn, type LowPin, type Pin } from './pins';
import type { Traced } from './traced-text';

/** The Go that an image holds or that a job installs, and whether it can build a module with a higher `go` line. */

export const goMinimumSchema = z.strictObject({
  minimum: z
    .string()
    .regex(/^\d+\.\d+$/, 'Expected a version such as 1.23')
    .describe('Such as `1.23`.'),
  variants: z
    .array(textField)
    .default([])
    .describe('The base systems, such as `bookworm`, on which the official image has that version.'),
  safety: safetyField,
});

export interface GoInstall {
  readonly pin: Pin;
  /** Whether it downloads the toolchain that a module asks for, unless `GOTOOLCHAIN` says otherwise. */
  readonly downloadsToolchain: boolean | 'unknown';
  /** The base system in an image's tag. */
  readonly variant?: string;
  readonly risk?: Risk;
  readonly noFix?: string;
}

export interface GoBuild extends GoInstall {
  readonly use: Certainty;
  /** The text of the stage or job. */
  readonly text: string;
}

export const IMAGE_TRIGGERS = ['golang:', 'golang-1.', 'golang-builder:', 'go-toolset:', 'cimg/go:'];

const VERSION = String.raw`(?<version>1\.\d+(?:\.\d+)?)(?![\da-z])`;
const GOLANG = new RegExp(String.raw`^(?<registry>.*[/}])?golang:${VERSION}(?<variant>[^@]*)(?<digest>@.*)?$`, 'd');
const OFFICIAL = /^((.*\/)?library\/|(docker\.io|mirror\.gcr\.io)\/|\$.*)?$/;
const RED_HAT = new RegExp(
  String.raw`(?:/go-toolset:|/(?:builder|release):(?:rhel-\d+-(?:release-)?)?golang-|-golang-builder:(?:v|rhel_\d+_))${VERSION}`,
  'd',
);
const CIRCLE_CI = new RegExp(`^cimg/go:${VERSION}`, 'd');
const CHOOSE_TAG = 'The tag names a digest or a base system, which you must choose.';
/** Earlier releases cannot download a toolchain. */
const FIRST_TO_DOWNLOAD = '1.21';

/** The official images and Red Hat's set `GOTOOLCHAIN=local`. Somebody's own `golang` image may not. */
export function goInImage(image: Traced, use: Span): GoInstall | undefined {
  const golang = pinIn(image, GOLANG, use);
  if (golang) {
    const { registry = '', variant = '', digest } = golang.groups;
    const install = { pin: golang, variant: variant.slice(1), noFix: digest && CHOOSE_TAG };
    if (OFFICIAL.test(registry)) return { ...install, downloadsToolchain: false };
    return { ...install, downloadsToolchain: 'unknown', risk: 'this registry may not have that tag' };
  }
  const redHat = pinIn(image, RED_HAT, use);
  if (redHat) return { pin: redHat, downloadsToolchain: false, noFix: 'Choose a tag that this registry has.' };
  const circle = pinIn(image, CIRCLE_CI, use);
  return circle && { pin: circle, downloadsToolchain: true };
}

export function hitsOnOldGo(
  context: RuleContext,
  { minimum, variants, safety }: z.output<typeof goMinimumSchema>,
  builds: readonly GoBuild[],
): Hit[] {
  const { project, module, root, rule } = context;
  const to = laterVersion(minimum, goReleaseOf(project, module) ?? minimum);
  const published = ['', 'alpine', ...(to === minimum ? variants : [])];
  const pins = builds.flatMap((build): LowPin[] => {
    const { pin, variant = '', risk, noFix = published.includes(variant) ? undefined : CHOOSE_TAG } = build;
    const failure = atLeast(pin.version, minimum) ? undefined : failureOf(context, build);
    const isReported = failure === 'certain' || (failure === 'likely' && !hasReached(root, rule.since));
    return isReported ? [{ pin, subject: 'golang', to, safety, risk, noFix }] : [];
  });
  return hitsOnPins(context, pins);
}

/** How sure it is that a Go which is older than the `go` line fails. Undefined if a newer one does the work. */
function failureOf({ project, module }: RuleContext, build: GoBuild): Certainty | undefined {
  const { pin, downloadsToolchain, use, text } = build;
  if (/golang\.org\/dl|go\.dev\/dl|dl\.google\.com\/go\//.test(text)) return undefined;
  if (!atLeast(pin.version, FIRST_TO_DOWNLOAD)) return use;
  const makefile = /\bmake\b/.test(text) ? (project.text(childOf(module, 'Makefile')) ?? '') : '';
  const settings = [...`${text}\n${makefile}`.matchAll(/GOTOOLCHAIN\W{0,6}([\w+]*)/g)].map(([, value]) => value);
  if (settings.length > 0) return settings.every((value) => value === 'local') ? use : undefined;
  if (downloadsToolchain === 'unknown') return 'likely';
  return downloadsToolchain ? undefined : use;
}
