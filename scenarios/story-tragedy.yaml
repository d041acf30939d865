title: Is the Tragedy overdraft ever worth it?
description: >-
  The base character never takes a Tragedy point. The others borrow at the last moment, or whenever Corruption or
  Corrosion threatens, under GMs who are more and more strict about being paid back.
game: story
careers: 1000

members:
  - { name: Wren, strategy: solvent, specialisms: { driving: broad, sneaking: broad } }

variants:
  last-resort: { members.Wren.strategy: prudent }
  # As written, a debt can be shed by failing a task that cannot hurt.
  borrower: { members.Wren.strategy: borrower }
  no-safe-shedding: { members.Wren.strategy: borrower, rules.tragedy.shedOnSafe: false }
  strict-gm: { members.Wren.strategy: borrower, rules.tragedy.shedOnSafe: false, rules.tragedy.calledIn: 0.25 }
  # The other reading of "for the task in hand only".
  pays-refusals: { members.Wren.strategy: borrower, rules.tragedy.paysRefusal: true }

claims:
  - {
      says: Borrowing against Corruption and Corrosion saves many characters,
      metric: lost,
      variant: borrower,
      versus: base,
      max: -0.1,
    }
  - { says: Borrowers also win more tasks over a campaign, metric: successes, variant: borrower, versus: base, min: 4 }
  - {
      says: Much of the gain comes from shedding the debt on safe tasks,
      metric: lost,
      variant: no-safe-shedding,
      versus: borrower,
      min: 0.05,
    }
  - {
      says: A GM who also calls in debts quickly takes the gain away,
      metric: lost,
      variant: strict-gm,
      versus: base,
      min: -0.07,
    }
  - {
      says: Borrowing only at the point of death comes too late to matter,
      metric: lost,
      variant: last-resort,
      versus: base,
      min: -0.04,
      max: 0.02,
    }
  - {
      says: "If Tragedy may pay for refusals, a borrower cannot be lost",
      metric: lost,
      variant: pays-refusals,
      max: 0.03,
    }

report:
  headline: [lost, successes, tragedy.taken]
  charts:
    - { chart: differences, title: What does borrowing change?, metrics: [lost, successes] }
    - { chart: overdraft, variant: borrower }
    - { chart: overdraft, variant: strict-gm, title: How is it paid back under a strict GM? }
