/** The `detail` of the `answer` event, which a tour fires at every try. */
export interface AnswerDetail {
  /** The tour's title. */
  tour: string;
  /** The step, counted from 1, and its title. */
  step: number;
  title: string;
  kind: "choice" | "number" | "goal";
  correct: boolean;
  /** The choice (counted from 1), the number, or the goal's figures; null if the answer was shown instead. */
  given: number | Record<string, number | null> | null;
  tries: number;
  /** False while another try is allowed. */
  settled: boolean;
  /** The marks so far, and the most that the tour gives. */
  score: number;
  total: number;
}
