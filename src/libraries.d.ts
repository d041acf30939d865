declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): { (): number; int32(): number };
}

declare module 'jstat' {
  const jStat: {
    studentt: { inv(probability: number, degrees: number): number };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}

declare module '*?raw' {
  const text: string;
  export default text;
}
