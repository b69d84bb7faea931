import { causeOf } from '../../src-core/refusal.ts'

export interface Notice {
  readonly text: string
  readonly failed: boolean
  readonly undoable: boolean
}

/** Long enough to read a line and reach its Undo button. */
const SHOWN_MILLISECONDS = 7000

/** What the app has to say. News replaces the last and fades; a failure stays until it is dismissed. */
class Notices {
  shown = $state.raw<Notice[]>([])

  tell(text: string, undoable = false): void {
    const notice = { text, failed: false, undoable }
    this.dismissNews()
    this.shown = [...this.shown, notice]
    setTimeout(() => this.dismiss(notice), SHOWN_MILLISECONDS)
  }

  fail(error: unknown, about?: string): void {
    const text = about ? `${about}: ${causeOf(error)}` : causeOf(error)
    this.shown = [
      ...this.shown.filter((notice) => notice.text !== text),
      { text, failed: true, undoable: false },
    ]
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((each) => each !== notice)
  }

  dismissNews(): void {
    this.shown = this.shown.filter((each) => each.failed)
  }
}

export const notices = new Notices()
