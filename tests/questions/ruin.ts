/** A fair gambler's ruin, whose exact answers are simple: the chance of reaching the goal is the purse over the goal. */

export const GOAL = 6;

/** The purse starts at 2, 3 or 4, by a roll before play. */
export const RUIN = `
game: blank
rules: { sessions: 400 }
mechanics:
  ruin:
    counters: { shared: { purse: 0 } }
    when:
      career starts: purse = 1 + d3
      turn:
        - purse += 2 * d2 - 3
        - say: "The purse holds {purse}."
        - { if: purse == ${GOAL}, do: { end: won } }
        - { if: purse == 0, do: { end: ruined } }
`;

/** The chance of each purse after this many sessions. */
export function purses(sessions) {
  let chances = Array.from({ length: GOAL + 1 }, (_, purse) => (purse >= 2 && purse <= 4 ? 1 / 3 : 0));
  for (let session = 0; session < sessions; session++) {
    const playing = (purse) => (purse > 0 && purse < GOAL ? chances[purse] : 0);
    chances = chances.map((chance, purse) => chance - playing(purse) + (playing(purse - 1) + playing(purse + 1)) / 2);
  }
  return chances;
}

/** The variance of the chance of winning after this many sessions, over that of winning, which is a quarter. */
export function settled(sessions) {
  return purses(sessions).reduce((sum, chance, purse) => sum + chance * (purse / GOAL - 0.5) ** 2, 0) / 0.25;
}
