// A one-versus-rest linear SVM on the whole window (Tsantekidis et al., doi 10.23919/eusipco.2017.8081663).
import { InputError, isBetter, type DataShape, type FitContext, type Learner } from "@lob-papers/lob-core";
import { neuralFrom, type Dense, type Network, type NeuralOptions } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { linearNetwork } from "./logreg.js";

function svmNetwork(shape: DataShape, { penalty }: { penalty: number }): Network<Dense> {
  if (!shape.classes) throw new InputError("The linear SVM forecasts classes, and this data has real values.");
  return {
    ...linearNetwork(shape),
    loss({ weights, outputs, targets }) {
      const hinge = tf.relu(tf.sub(1, tf.mul(outputs, tf.sub(tf.mul(targets, 2), 1)))); // [batch, outputs, classes]
      const decay = tf.mul(tf.sum(tf.square(weights.weight)), penalty / 2);
      return tf.div(tf.add(tf.sum(hinge, [1, 2]), decay), shape.outputNames.length);
    },
  };
}

type Fit = Awaited<ReturnType<Learner["fit"]>>;

/** Trains once for each L2 penalty, and keeps the best on validation. */
export function linearSvm({ penalties, ...options }: NeuralOptions & { penalties: number[] }): Learner {
  const learners: Learner[] = penalties.map((penalty) => neuralFrom(svmNetwork, { ...options, penalty }));
  const { keepBest } = options.recipe;
  if (!keepBest && penalties.length > 1) throw new Error("To choose among penalties, the recipe needs a keepBest.");
  const scoreOf = ({ report }: Fit): number => report.epochs![report.bestEpoch! - 1]!.validation;
  return {
    ...learners[0]!,
    async fit(dataset, context) {
      const { checkpoint, onProgress } = context;
      const stored = await checkpoint?.load<{ fits: Fit[]; current: never }>();
      const fits = [...(stored?.fits ?? [])];
      const ofOneFit: FitContext = {
        ...context,
        onProgress: ({ done, total, note }) =>
          onProgress?.({ done: fits.length * total + done, total: penalties.length * total, note }),
        checkpoint: checkpoint && {
          load: () => Promise.resolve(fits.length === stored?.fits.length ? stored.current : undefined),
          offer: (state) => checkpoint.offer(async () => ({ fits, current: await state() })),
        },
      };
      for (const learner of learners.slice(fits.length)) fits.push(await learner.fit(dataset, ofOneFit));
      const { model, report } = fits.reduce((best, fit) =>
        isBetter(keepBest!, scoreOf(fit), scoreOf(best)) ? fit : best,
      );
      const total = (name: "trainSamples" | "trainSeconds"): number =>
        fits.reduce((sum, fit) => sum + fit.report[name], 0);
      return { model, report: { ...report, trainSamples: total("trainSamples"), trainSeconds: total("trainSeconds") } };
    },
  };
}
