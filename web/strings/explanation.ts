/** The sentences that say why the weights moved. Every argument is a formatted number. */
export const explanationStrings = {
  region: "This update",
  start: "No step has been taken, and this example comes first. Press Step to learn from it.",
  startWarm: "The weights come from the warm start, and this example comes first. Press Step to learn from it.",
  tie: "A tie decided this step: the earliest won.",
  trails: (by: string) => `trails by ${by}`,
  leads: (by: string) => `leads by only ${by}`,
  level: "only ties",
  /** Where features are measurements, and not counts. */
  timesValues: (rate: string) => `${rate} × their values`,
  prediction: {
    gold: "The prediction is gold",
    free: "The prediction costs nothing",
    wrong: "The prediction is wrong",
    inexact: "The prediction costs nothing but is not exactly gold",
  },
  perceptron: {
    right: "The prediction is gold, so nothing changes: the perceptron learns only from mistakes.",
    wrong: (verdict: string, standing: string, rate: string) =>
      `${verdict}, and gold ${standing}: its features go up by ${rate} and the prediction's go down. Shared features cancel.`,
  },
  margin: {
    met: "Gold beats every other answer by at least that answer's cost, so there is nothing to correct.",
    missed: (cost: string, standing: string) =>
      `The rival costs ${cost}, so gold should beat it by ${cost}, but gold ${standing}`,
    svm: (rate: string) => `: its features go up by ${rate} and the rival's go down. Shared features cancel.`,
    free: (tau: string) => `. τ = ${tau} is the smallest step that closes the gap, and C does not clip it.`,
    clipped: (wanted: string, c: string) => `. Closing the gap would take τ = ${wanted}, so C clips the step to ${c}.`,
    exact: "Gold beats the rival by exactly its cost, so the loss is 0",
    passive: " and the rule stays passive.",
    stillMoves: (rate: string) => `, but the rival still wins the tie and the weights move by ${rate}.`,
  },
  crf: {
    moves: (probability: string, rate: string, measured: boolean) =>
      `The model gives gold a probability of ${probability}. Each weight moves by ${rate} × (${measured ? "its feature in gold − its expected value" : "its count in gold − its expected count"}), which draws probability toward gold.`,
    certain: "The model is certain of gold, so the expected features equal gold's and nothing is corrected.",
  },
  direct: {
    right: (verdict: string) => `${verdict}, and tilting the scores by the cost does not change it, so nothing moves.`,
    stuck: (cost: string) =>
      `The prediction costs ${cost}, but tilting the scores by ε × cost finds the same answer, so nothing moves. An ε further from 0 would reach another.`,
    toward: (cost: string, better: string, rate: string) =>
      `The prediction costs ${cost}, and an answer close in score costs ${better}: that one's features go up by ${rate} and the prediction's go down.`,
    away: (cost: string, worse: string, rate: string) =>
      `The prediction costs ${cost}, and a rival close in score costs ${worse}: the rival's features go down by ${rate} and the prediction's go up.`,
  },
  ramp: {
    safe: (verdict: string) => `${verdict}, and no costlier answer comes close to it, so there is nothing to correct.`,
    stuck:
      "The prediction is also the rival, so their features cancel. Ramp gives up on an example that it gets this wrong.",
    moves: (cost: string, rate: string) =>
      `The rival costs ${cost} and scores too close to the prediction: the prediction's features go up by ${rate} and the rival's go down. Gold only sets the costs.`,
  },
  probit: {
    right: (samples: string) =>
      `With all ${samples} samples of noise the answer costs nothing, so there is nothing to correct.`,
    alike: (samples: string) =>
      `All ${samples} samples of noise give the same cost, so none shows a better direction. More noise reaches further.`,
    moves: (wrong: string, samples: string, baseline: boolean) =>
      `The answer is wrong with ${wrong} of ${samples} samples of noise. The weights move against each sample's noise, in proportion to ${baseline ? "how far its cost exceeds the others' mean" : "its cost"}.`,
  },
  cancels: "The two answers have the same features, so the update cancels.",
  loss: "loss",
  others: "others",
  weightsOnly: "This file holds weights only. It can tag sentences, but has no steps to show.",
  warmStart: (epochs: number) =>
    epochs > 0 ? `warm start: ${epochs} ${epochs === 1 ? "epoch" : "epochs"}` : "warm start: off",
  warmHint: "A convex rule trains first, and its averaged weights are where this rule begins.",
} as const;
