import type { Problem } from './problem';
import { START_OF_TEXT } from './text';
import { t } from './translation';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export const fileTooLarge = (): Problem => ({
  code: 'file-too-large',
  severity: 'error',
  message: t('This file is over the limit of 16 MB. Make it smaller, or check that it is the right file.'),
  span: START_OF_TEXT,
});

/** The refusal for a text that would be over the limit as a UTF-8 file, else null. */
export function refuseIfTooLarge(text: string): Problem | null {
  if (text.length * 3 <= MAX_FILE_BYTES) return null;
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_FILE_BYTES; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit > 0x7f) bytes += unit > 0x7ff && !isSurrogate ? 2 : 1;
  }
  return bytes > MAX_FILE_BYTES ? fileTooLarge() : null;
}
