/** Searches a session's draws for equations such as c = 3b − 2a, which no test of pairs can see. */

const FACTORS = [-4, -3, -2, -1, 1, 2, 3, 4];
/** Two sums are taken as equal if their highest bits agree in every sample. By chance, one search in 10,000 finds any. */
const [SAMPLES, BITS] = [4, 12];

/** Equations among three or four addresses, each of which is `[purpose, seat]`. They may have a constant term. */
export function linearRelations(dice, addresses, draw = 'word') {
  const words = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    dice.startCareer(1 + sample);
    dice.startSession(sample);
    return addresses.map((address) => dice[draw](...address) >>> 0);
  });
  const changes = words.slice(1).map((sample) => sample.map((word, at) => word - words[0][at]));
  const seen = new Map();
  const found = [];
  const note = (a, first, b, second) => {
    let key = 0;
    for (const change of changes) key = key * 2 ** BITS + ((a * change[first] + b * change[second]) >>> (32 - BITS));
    const terms = [a, first, b, second];
    if (seen.has(key)) found.push([seen.get(key), terms]);
    else seen.set(key, terms);
  };
  for (const first of addresses.keys()) {
    for (const a of FACTORS) {
      note(a, first, 0, first);
      for (let second = 0; second < first; second++) for (const b of FACTORS) note(a, first, b, second);
    }
  }
  const side = ([a, first, b, second]) => `${a}·(${addresses[first]})${b ? ` + ${b}·(${addresses[second]})` : ''}`;
  return found.map((sides) => sides.map(side).join(' = '));
}
