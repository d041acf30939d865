/** What each draw is for. A purpose is part of the draw's address, so renumbering changes every career. */
export enum Purpose {
  Age,
  Duty,
  Conditions,
  Unfamiliar,
  Dilemma,
  Dictated,
  DictatedWay,
  /** Leadership and Discipline share it, so that a change of way is compared on the same roll. */
  Command,
  DutyRoll,
  Hits,
  Wound,
}
