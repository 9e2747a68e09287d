// A stored format: every later release must read these. See docs/site/questions.md.

/** Stored under `<lesson>/<question>`. */
export interface SavedAnswer {
  /** An option's words, the typed text, a member's id, or how a challenge ended. */
  answer: string;
  /** The prediction is made, or the question has been answered rightly. */
  done: boolean;
  /** The prediction's reveal has been opened, so it can no longer change. */
  revealed?: boolean;
}

/** Stored under `place`. */
export interface Place {
  lesson: string;
  /** The id of a heading, or empty for the top. */
  section: string;
}
