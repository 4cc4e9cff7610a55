// The order in which ONNX Runtime runs a graph on the CPU. Left alone, it computes a tensor only when an output asks
// for it, so a weight's gradient is made long after its operands have left the cache, and they all stay in memory.
import type { Node } from "./graph.js";

/** A result that is read within this many nodes is left for its reader to ask for. */
const SOON = 16;

/** For each node, the places of those that read it, in order. */
function readersOf(nodes: Node[]): number[][] {
  const makers = new Map(nodes.flatMap(({ output }, place) => output.map((name) => [name, place] as const)));
  const readers = nodes.map((): number[] => []);
  nodes.forEach(({ input }, place) => {
    for (const name of input) if (makers.has(name)) readers[makers.get(name)!]!.push(place);
  });
  return readers;
}

/** Runs next what has just become ready, and of several the one with the shortest way left to an output. */
function depthFirst(nodes: Node[]): Node[] {
  const readers = readersOf(nodes);
  const [waiting, heights] = [nodes.map(() => 0), nodes.map(() => 0)];
  for (let place = nodes.length - 1; place >= 0; place--) {
    for (const reader of readers[place]!) {
      waiting[reader]!++;
      heights[place] = Math.max(heights[place]!, heights[reader]! + 1);
    }
  }
  const lowestLast = (places: number[]): number[] => places.sort((a, b) => heights[b]! - heights[a]!);
  const order: Node[] = [];
  const ready = lowestLast([...nodes.keys()].filter((place) => waiting[place] === 0));
  while (ready.length > 0) {
    const place = ready.pop()!;
    order.push(nodes[place]!);
    ready.push(...lowestLast(readers[place]!.filter((reader) => --waiting[reader]! === 0)));
  }
  return order;
}

/** For how many nodes each result is held, in total. */
function holding(order: Node[]): number {
  return readersOf(order).reduce((total, readers, place) => total + (readers.at(-1) ?? place) - place, 0);
}

/**
 * The nodes as a model should list them, so that they run as they were traced or depth first, whichever holds less.
 * ONNX Runtime takes no order, but starts from the nodes that nothing reads, the last first. So the list is reversed,
 * and a result that would otherwise wait gets a reader that costs nothing.
 */
export function scheduled(nodes: Node[]): Node[] {
  const reordered = depthFirst(nodes);
  const order = holding(reordered) < holding(nodes) ? reordered : nodes;
  const readers = readersOf(order);
  const derived = new Set(readers.flat());
  const hastened = order.flatMap((node, place) => {
    const [name] = node.output as [string];
    // What comes straight from the inputs is best made late, just before it is read.
    const waits = derived.has(place) && (readers[place]![0] ?? place) > place + SOON;
    return waits ? [node, { opType: "Shape", input: [name], output: [`${name}_due`], attributes: {} }] : [node];
  });
  return hastened.reverse();
}
