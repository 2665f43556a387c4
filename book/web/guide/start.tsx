// Makes a guided proof an explorable. Only the chapters that have one carry this code.
import * as v from "valibot";
import { type Explorable, integerSchema } from "#kit";
import { GuidedProof } from "./GuidedProof";
import "./guide.css";
import { wrapSentences } from "./sentences";
import { type Proofs, Subject } from "./subject";

const place = v.object({
  proof: v.optional(
    v.object({
      step: v.optional(v.string()),
      round: v.optional(integerSchema(0, 999)),
      picks: v.optional(v.pipe(v.array(integerSchema(0, 999)), v.maxLength(9))),
    }),
  ),
});

/** The state of a proof that no explorable serves. */
const alone: Omit<Explorable<{ input?: string | undefined }>, "View"> = {
  version: 1,
  schema: v.object({ input: v.optional(v.pipe(v.string(), v.maxLength(2000))) }),
  initial: () => ({}),
  proof: {
    tell: ({ input }) => (input === undefined ? undefined : { input }),
    take: ({ input }) => ({ input }),
  },
};

/** The proof as an explorable, whose state is its partner's and a place in the proof. */
export function guide(
  root: HTMLElement,
  proofs: Proofs,
  partner?: Explorable<object>,
): Explorable<object> {
  const base: Omit<Explorable<object>, "View"> = partner ?? alone;
  const subject = new Subject(root.dataset.guided ?? "", proofs, base.proof);
  const sentences = wrapSentences(root.querySelector(".proof") ?? root);
  const { noun, input } = subject.example;
  const explorable = partner && document.getElementById(`explore-${root.dataset.partner}`);
  return {
    ...base,
    schema: v.intersect([base.schema, place]),
    paste: {
      noun,
      example: noun === "board" ? input.replaceAll("/", "\n") : input,
      apply: (text, state) => subject.retold(state, text, []),
    },
    View: ({ state, set }) => (
      <GuidedProof {...{ state, set, root, subject, sentences, explorable }} />
    ),
  };
}
