// One step of an LSTM and of a GRU, forward and back, with PyTorch's equations. Gates lie in ONNX's order.
import * as tf from "@tensorflow/tfjs";

/** The hidden state, and an LSTM's cell. */
export interface Memory {
  h: tf.Tensor;
  c: tf.Tensor;
}

export interface Cell {
  op: "LSTM" | "GRU";
  /** `fromInput` and `fromHidden` are the two affine maps, […, gates · units]. `back` gets what is `saved`. */
  step(fromInput: tf.Tensor, fromHidden: tf.Tensor, before: Memory): Memory & { saved: tf.Tensor[] };
  /** The slopes of the two maps, and whatever reaches the earlier memory without passing through them. */
  back(saved: tf.Tensor[], slope: Memory): Partial<Memory> & Record<"fromInput" | "fromHidden", tf.Tensor>;
}

type Tensors<N extends number, List extends tf.Tensor[] = []> = List["length"] extends N
  ? List
  : Tensors<N, [...List, tf.Tensor]>;

/** The slope before a tanh whose value is `y`. */
const throughTanh = (slope: tf.Tensor, y: tf.Tensor): tf.Tensor => tf.sub(slope, tf.mul(tf.mul(slope, y), y));

// Both cells use this: where p = s·v with s a sigmoid, the slope before the sigmoid is (dp − dv)·p, as dv = dp·s.

/** Gates: input, output, forget, candidate. */
export const lstmCell: Cell = {
  op: "LSTM",
  step(fromInput, fromHidden, before) {
    const gates = tf.split(tf.add(fromInput, fromHidden), 4, -1);
    const [i, o, f, g] = gates.map((gate, index) => (index < 3 ? tf.sigmoid(gate) : tf.tanh(gate))) as Tensors<4>;
    const [kept, added] = [tf.mul(f, before.c), tf.mul(i, g)];
    const c = tf.add(kept, added);
    const squashed = tf.tanh(c);
    const h = tf.mul(o, squashed);
    return { h, c, saved: [i, o, f, g, kept, added, squashed, h] };
  },
  back(saved, slope) {
    const [i, o, f, g, kept, added, squashed, h] = saved as Tensors<8>;
    const dSquashed = tf.mul(slope.h, o);
    const dc = tf.add(slope.c, throughTanh(dSquashed, squashed));
    const [dg, dBefore] = [tf.mul(dc, i), tf.mul(dc, f)];
    const [di, df] = [tf.mul(tf.sub(dc, dg), added), tf.mul(tf.sub(dc, dBefore), kept)];
    const gates = tf.concat([di, tf.mul(tf.sub(slope.h, dSquashed), h), df, throughTanh(dg, g)], -1);
    return { fromInput: gates, fromHidden: gates, c: dBefore };
  },
};

/** Gates: update, reset, candidate. */
export const gruCell: Cell = {
  op: "GRU",
  step(fromInput, fromHidden, before) {
    const [xz, xr, xn] = tf.split(fromInput, 3, -1) as Tensors<3>;
    const [hz, hr, hn] = tf.split(fromHidden, 3, -1) as Tensors<3>;
    const [z, r] = [tf.sigmoid(tf.add(xz, hz)), tf.sigmoid(tf.add(xr, hr))];
    const recalled = tf.mul(r, hn);
    const n = tf.tanh(tf.add(xn, recalled));
    const kept = tf.mul(z, tf.sub(before.h, n));
    return { h: tf.add(n, kept), c: before.c, saved: [z, r, n, recalled, kept] };
  },
  back(saved, slope) {
    const [z, r, n, recalled, kept] = saved as Tensors<5>;
    const dBefore = tf.mul(slope.h, z);
    const dn = tf.sub(slope.h, dBefore);
    const dxn = throughTanh(dn, n);
    const dhn = tf.mul(dxn, r);
    const [dz, dr] = [tf.mul(dn, kept), tf.mul(tf.sub(dxn, dhn), recalled)];
    return { fromInput: tf.concat([dz, dr, dxn], -1), fromHidden: tf.concat([dz, dr, dhn], -1), h: dBefore };
  },
};
