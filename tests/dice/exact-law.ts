/** The binomial law, by counting the ways that the d20s can fall in big integers. */
export function exactLaw(dice, tn) {
  const all = 20n ** BigInt(dice);
  let ways = BigInt(20 - tn) ** BigInt(dice);
  return Array.from({ length: dice + 1 }, (_, count) => {
    const chance = Number((ways << 80n) / all) / 2 ** 80;
    ways = (ways * BigInt((dice - count) * tn)) / BigInt((count + 1) * (20 - tn));
    return chance;
  });
}
