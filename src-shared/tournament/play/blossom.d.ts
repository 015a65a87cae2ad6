declare module 'edmonds-blossom-fixed' {
  /** Each vertex's mate in a matching of maximum weight, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
