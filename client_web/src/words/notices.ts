import type { Notice } from "../wire/generated";

export function explainNotice(notice: Notice): string {
  return notice.text;
}
