import { DEFAULT_TIME_LIMIT_SECONDS } from '../../engine/common/budget';
import { type HelpRules, HINT_LEVELS } from '../../engine/common/help-rules';
import type { Host } from './host';

export const SETTINGS_SECTION = 'kodable';

/** The settings that the server and the panels act on. */
export interface Settings extends HelpRules {
  readonly timeLimit: number;
}

interface RawSettings {
  readonly solver?: { readonly timeLimit?: unknown };
  readonly teacher?: Partial<Record<keyof HelpRules, unknown>>;
}

/** Reads the `kodable` section as an editor gives it. Anything missing or odd gets its default. */
export function readSettings(section: unknown): Settings {
  const { solver, teacher } = (section ?? {}) as RawSettings;
  const seconds = solver?.timeLimit;
  return {
    timeLimit: typeof seconds === 'number' && seconds > 0 ? seconds : DEFAULT_TIME_LIMIT_SECONDS,
    hideAnswers: teacher?.hideAnswers === true,
    predictFirst: teacher?.predictFirst === true,
    hints: HINT_LEVELS.find((level) => level === teacher?.hints) ?? 'all',
  };
}

export const settingsOf = ({ settings }: Host): Settings => readSettings(settings.section());

/** One setting as the user wrote it, by its dotted name within the section. */
export const settingNamed = ({ settings }: Host, name: string): unknown =>
  name.split('.').reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], settings.section());
