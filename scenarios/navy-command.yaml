title: Are Leadership and Discipline equal, and is a middling reputation ever best?
description: >-
  One officer commands as an honourable leader, as a practical disciplinarian, or with a middling
  reputation. A rule that the designer's blog posts do not have is tried too: the men sometimes dictate the way, and answer
  only to Leadership or only to Discipline. Nearly every number in this game is assumed, so trust the shapes more than the figures.
game: navy
careers: 3000

members:
  - { name: Brand, age: 20, strategy: gentleman }

variants:
  practical disciplinarian: { members.Brand.strategy: martinet }
  middling reputation: { members.Brand.strategy: trimmer }
  # Practical conduct, but still commands by Leadership.
  practical but leads: { members.Brand.honourable: false }
  # A martinet, under a house rule that the practical course makes the duty in hand easier.
  disciplinarian with shortcuts: { members.Brand.strategy: martinet, rules.reputation.practicalTn: 2 }

sweep:
  rules.command.dictated: [0, 0.25, 0.5, 0.75, 1]

claims:
  - says: Leadership and Discipline are equal, because the rules mirror each other
    metric: seat1.captain
    variant: practical disciplinarian
    versus: base
    min: -0.005
    max: 0.005
    where: { rules.command.dictated: 0 }
  - says: Discipline pulls ahead once practical conduct also helps with the duty
    metric: seat1.captain
    variant: disciplinarian with shortcuts
    versus: base
    min: 0.04
    where: { rules.command.dictated: 0 }
  - says: Commanding against one's own reputation ruins a career
    metric: seat1.captain
    variant: practical but leads
    versus: base
    max: -0.4
    where: { rules.command.dictated: 0 }
  - says: A middling reputation loses to an extreme one when the officer chooses how to command
    metric: seat1.captain
    variant: middling reputation
    versus: base
    max: -0.1
    where: { rules.command.dictated: 0 }
  - says: A middling reputation wins when the men always dictate the way
    metric: seat1.captain
    variant: middling reputation
    versus: base
    min: 0.03
    where: { rules.command.dictated: 1 }

answer:
  says: >
    They are equal, because the rules mirror each other. A middling reputation makes captain less often ({middling}
    against {extreme}), unless the men dictate the way of command: if they always do, it wins ({forcedMiddling}
    against {forcedExtreme}).
  figures:
    middling: { metric: seat1.captain, variant: middling reputation }
    extreme: seat1.captain
    forcedMiddling: { metric: seat1.captain, variant: middling reputation, where: { rules.command.dictated: 1 } }
    forcedExtreme: { metric: seat1.captain, where: { rules.command.dictated: 1 } }

report:
  base: honourable leader
  headline: [seat1.captain, seat1.killed]
  cards:
    - { metric: seat1.captain, label: of honourable leaders make captain }
    - { metric: seat1.captain, variant: practical disciplinarian, label: of practical disciplinarians do }
    - { metric: seat1.captain, variant: middling reputation, label: of those with a middling reputation do }
  charts:
    - { chart: sweep, title: How often must the men dictate before a middling reputation wins?, metrics: seat1.captain }
    - { chart: differences, title: Does anything beat an honourable leader?, metrics: seat1.captain }
    - command
    - {
        chart: command,
        title: Which reputation is best if the men always dictate the way?,
        where: { rules.command.dictated: 1 },
      }
