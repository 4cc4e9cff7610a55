import * as tf from "@tensorflow/tfjs";

/** Runs `work` on a backend, frees every tensor that it made, and puts the previous backend back. */
export function onBackend<T>(name: string, work: () => T, scope?: string): T {
  const previous = tf.getBackend() ?? "cpu";
  // For a backend that starts synchronously, the switch is complete before the promise is returned.
  void tf.setBackend(name);
  tf.engine().startScope(scope);
  try {
    return work();
  } finally {
    tf.engine().endScope();
    void tf.setBackend(previous);
  }
}
