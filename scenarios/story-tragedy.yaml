title: Is the Tragedy overdraft ever worth it?
description: >-
  Wren plays the same campaigns with different habits: never taking a Tragedy point, borrowing at the last moment,
  or borrowing whenever Corruption or Corrosion threatens, under GMs
  who are more and more strict about being paid back.
game: story
careers: 3000

members:
  - { name: Wren, strategy: solvent, specialisms: { driving: broad, sneaking: broad } }

variants:
  borrows at the last moment: { members.Wren.strategy: prudent }
  # As written, a debt can be shed by failing a task that cannot hurt.
  borrows against wounds: { members.Wren.strategy: borrower }
  borrows with no safe way to repay: { members.Wren.strategy: borrower, rules.tragedy.shedOnSafe: false }
  borrows from a strict GM:
    { members.Wren.strategy: borrower, rules.tragedy.shedOnSafe: false, rules.tragedy.calledIn: 0.25 }
  # The other reading of "for the task in hand only".
  borrows to refuse wounds: { members.Wren.strategy: borrower, rules.tragedy.paysRefusal: true }

measures:
  borrowed: { value: tragedy.taken, label: Tragedy points taken in a campaign }

claims:
  - {
      says: Borrowing against Corruption and Corrosion saves many characters,
      metric: lost,
      variant: borrows against wounds,
      versus: base,
      max: -0.1,
    }
  - {
      says: Borrowers also win more tasks over a campaign,
      metric: successes,
      variant: borrows against wounds,
      versus: base,
      min: 4,
    }
  - {
      says: Much of the gain comes from shedding the debt on safe tasks,
      metric: lost,
      variant: borrows with no safe way to repay,
      versus: borrows against wounds,
      min: 0.05,
    }
  - {
      says: A GM who also calls in debts quickly takes the gain away,
      metric: lost,
      variant: borrows from a strict GM,
      versus: base,
      min: -0.07,
    }
  - {
      says: Borrowing only at the point of death saves hardly anyone,
      metric: lost,
      variant: borrows at the last moment,
      versus: base,
      min: -0.04,
      max: 0.02,
    }
  - {
      says: "If Tragedy may pay for refusals, a borrower cannot be lost",
      metric: lost,
      variant: borrows to refuse wounds,
      max: 0.03,
    }

answer:
  says: >
    Yes, if the GM is lenient. Borrowing against wounds cuts the characters lost from {lost} to {borrowing}. A GM
    who forbids repaying on safe tasks, and calls debts in quickly, brings that back up to {strict}.
  figures:
    borrowing: { metric: lost, variant: borrows against wounds }
    strict: { metric: lost, variant: borrows from a strict GM }

report:
  base: never borrows
  cards:
    - { metric: lost, label: of characters are lost if they never borrow }
    - { metric: lost, variant: borrows against wounds, label: if they borrow against wounds }
    - { metric: lost, variant: borrows from a strict GM, label: if they do so under a strict GM }
  headline: [lost, successes, borrowed]
  charts:
    - { chart: differences, title: What does borrowing change?, metrics: [lost, successes] }
    - { chart: overdraft, variant: borrows against wounds }
    - { chart: overdraft, variant: borrows from a strict GM, title: How is it paid back under a strict GM? }
