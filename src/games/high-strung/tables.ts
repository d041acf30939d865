/** The default rows of High Strung's tables. `rules.ts` says what the columns mean and where they come from. */

export const AGES = {
  baby: { from: 16, hope: 16, skill: 2, grind: 12, adjust: { CUTE: 2, ENRG: 2, DANS: 1 } },
  dude: { from: 21, hope: 14, skill: 2, grind: 12, adjust: { VOIS: 1, FNGR: 1, CUTE: 1, ENRG: 2, DANS: 1 } },
  hippie: { from: 24, hope: 12, skill: 3, grind: 11, adjust: { VOIS: 2, FNGR: 1, CUTE: 1, ENRG: 1 } },
  veteran: { from: 26, hope: 9, skill: 3, grind: 11, adjust: { VOIS: 1, FNGR: 1, SMRT: 1 } },
  lifer: {
    from: 31,
    hope: 7,
    skill: 4,
    grind: 11,
    adjust: { VOIS: -1, FNGR: -1, SMRT: 1, CUTE: -2, ENRG: -2, DANS: -2 },
  },
  geezer: {
    from: 38,
    hope: 5,
    skill: 5,
    grind: 10,
    adjust: { VOIS: -3, FNGR: -3, SMRT: 1, CUTE: -3, ENRG: -4, DANS: -3 },
  },
};

export const NASTY_CARDS = {
  seduce: { cards: 12, take: 1, takeWithPartner: 2 },
  credit: { cards: 8, take: 2 },
  upstage: { cards: 12, take: 1 },
  sabotage: { cards: 8, take: 1, tn: -2 },
  caught: { cards: 8, take: 1, backfire: true },
  shamed: { cards: 4, take: 2, backfire: true },
};

export const STATUSES = {
  fledgeling: { from: 0, dice: 3, songScale: 1 },
  struggling: { from: 50, dice: 4, songScale: 1 },
  aspiring: { from: 200, dice: 5, songScale: 1 },
  upAndComing: { from: 500, dice: 6, songScale: 1 },
  sizzling: { from: 1000, dice: 7, songScale: 1 },
};

export const CLUBS = {
  local: { weight: 5, bookingTn: 15, mishapTn: 7, needs: 1, hope: 1, notice: 10, flopNotice: -5 },
  metropolitan: { weight: 3, bookingTn: 13, mishapTn: 5, needs: 1.25, hope: 2, notice: 20, flopNotice: -10 },
  regional: { weight: 2, bookingTn: 9, mishapTn: 3, needs: 1.75, hope: 2, notice: 30, flopNotice: -15 },
  national: { weight: 1, bookingTn: 5, mishapTn: 1, needs: 2.25, hope: 3, notice: 40, flopNotice: -20 },
};

export const MISHAPS = {
  nuisance: { weight: 2, who: 'all', tn: -1 },
  chaos: { weight: 6, who: 'all', tn: -2 },
  wrist: { weight: 1, who: 'rhythm', tn: -2 },
  finger: { weight: 1, who: 'riff', tn: -2 },
  badMix: { weight: 1, who: 'vocal', tn: -3 },
  lostVoice: { weight: 1, who: 'vocal', tn: -20 },
  lowMood: { weight: 1, who: 'one', tn: -2 },
  noShow: { weight: 1, who: 'one', tn: -20 },
  rejected: { weight: 1, who: 'love', tn: -3 },
  drunk: { weight: 1, who: 'booze', tn: -3 },
  withdrawal: { weight: 1, who: 'drugs', tn: -3 },
  exhausted: { weight: 1, who: 'party', tn: -3 },
  calledOff: { weight: 2, cancel: true },
};

export const DEMO_CHART = {
  ignored: { from: 0, notice: 0, interest: 0, bonus: 0 },
  buzz: { from: 4, notice: 10, interest: 1, bonus: 0 },
  airplay: { from: 8, notice: 20, interest: 2, bonus: 1 },
  localLabel: { from: 12, notice: 40, interest: 2, bonus: 2, deal: 'local' },
  nationalLabel: { from: 16, notice: 0, interest: 0, bonus: 0, deal: 'national' },
};

export const RULESETS = {
  draft: { meaning: 'Songs, Nasty Cards and Life Experiences as posted in April 2014', changes: {} },
  revised: {
    meaning:
      "The designer's fixes after playtests: dearer dice, demos scaled by status, the gig's roll as the premiere's TN",
    changes: {
      songs: { costStep: 1, premiereCheck: 'gig' },
      statuses: {
        fledgeling: { songScale: 0.25 },
        struggling: { songScale: 0.5 },
        aspiring: { songScale: 0.75 },
        upAndComing: { songScale: 1 },
        sizzling: { songScale: 1.25 },
      },
    },
  },
};
