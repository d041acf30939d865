title: What did the designer's fixes do?
description: >
  After playtests the designer made dice past the third dearer, scaled demos by the band's status, and let the gig's
  own roll set a premiere's TN. Here is each fix alone, then all three, and then the model
  beside what he saw at the table: an extreme demo almost at once, a best age, and an older band leaning on Nasty Cards.

variants:
  dearer dice: { rules.songs.costStep: 1 }
  scaled demos:
    rules.statuses:
      { fledgeling.songScale: 0.25, struggling.songScale: 0.5, aspiring.songScale: 0.75, sizzling.songScale: 1.25 }
  gig roll sets the TN: { rules.songs.premiereCheck: gig }
  all three: { ruleset: revised }
  # What his players did: pour their Hope into one song.
  all-in, draft: { members.*.strategy: all-in }
  all-in, revised: { ruleset: revised, members.*.strategy: all-in }
  # The ages that they compared.
  all 19, revised: { ruleset: revised, members.*.age: 19 }
  all 25, revised: { ruleset: revised, members.*.age: 25 }
  all 28, revised: { ruleset: revised, members.*.age: 28 }
  all 36, revised: { ruleset: revised, members.*.age: 36 }
  all 36, revised, no cards: { ruleset: revised, members.*.age: 36, rules.house.mayDraw: false }

measures:
  instant: { value: signed and gigs <= 2, label: Signed after two gigs or fewer }
  quickWin: { value: signed and sessions <= 12, label: Signed within three years }
  cards: { value: nastyDraws, per: memberSessions, label: Sessions in which a member draws a card, percent: true }

answer:
  says: >
    They ended the instant win, and made the game harder. Of bands that stake everything, {before} were signed
    within two gigs under the draft, and almost none are now. Ordinary bands' signings fall from {signed} to
    {after}, mostly because of the dearer dice.
  figures:
    before: { metric: instant, variant: "all-in, draft" }
    after: { metric: signed, variant: all three }

report:
  base: draft
  cards:
    - { metric: signed, label: of bands sign under the draft }
    - { metric: signed, variant: all three, label: sign with all three fixes }
    - { metric: instant, variant: "all-in, draft", label: of all-in bands sign after two gigs under the draft }
    - { metric: instant, variant: "all-in, revised", label: do so once revised }
  headline: [signed, quickWin, instant, cards]
  charts:
    - { chart: variants, title: How often and how soon do bands sign?, metrics: [signed, quickWin] }
    - { chart: demos, variant: "all-in, draft", title: How do all-in demos score under the draft? }
    - { chart: demos, variant: "all-in, revised", title: How do all-in demos score under the revised rules? }
    - { chart: endings, title: How do careers end under the draft? }
    - { chart: endings, variant: all three, title: How do careers end with all three fixes? }

claims:
  - { says: Dearer dice alone cut signings sharply, metric: signed, variant: dearer dice, versus: base, max: -0.2 }
  - { says: Scaled demos put signings off, metric: quickWin, variant: scaled demos, versus: base, max: -0.12 }
  - { says: But they prevent few, metric: signed, variant: scaled demos, versus: base, min: -0.05 }
  - {
      says: Using the gig's roll changes little,
      metric: signed,
      variant: gig roll sets the TN,
      versus: base,
      min: -0.03,
      max: 0.03,
    }
  - { says: "Together, the fixes make an early signing rare", metric: quickWin, variant: all three, max: 0.04 }
  - {
      says: "As at the table: under the draft, pouring Hope into one song wins after two gigs",
      metric: instant,
      variant: "all-in, draft",
      min: 0.65,
    }
  - { says: "As he meant: the fixes end that", metric: instant, variant: "all-in, revised", max: 0.005 }
  - {
      says: "As at the table: 25 beats 19",
      metric: signed,
      variant: "all 25, revised",
      versus: "all 19, revised",
      min: 0.3,
    }
  - {
      says: "Unlike the table: 25 is not the best age, as 28 signs more often",
      metric: signed,
      variant: "all 28, revised",
      versus: "all 25, revised",
      min: 0.01,
    }
  - {
      says: "As at the table: an older band draws more cards than one of 25",
      metric: cards,
      variant: "all 36, revised",
      versus: "all 25, revised",
      min: 0.02,
    }
  - {
      says: "Unlike his aim: the cards do not keep an older band from burning out",
      metric: burnouts,
      variant: "all 36, revised",
      versus: "all 36, revised, no cards",
      min: 0,
    }
