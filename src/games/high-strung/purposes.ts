/** What each draw is for. A purpose is part of the draw's address, so renumbering changes every career. */
export enum Purpose {
  Age,
  Attributes,
  Partner,
  City,
  ClubTier,
  Target,
  Card,
  Booking,
  Mishap,
  MishapKind,
  MishapVictim,
  Gig,
  PremiereCheck,
  Premiere,
  Vice,
  Life,
  DemoCheck,
  Demo,
  Grind,
  LastDie,
}

/** Tells apart two askings of one formula in a session, so that each has its own `chance()`. */
export enum Occasion {
  Usual,
  Rework,
  Demo,
}
