title: Are Leadership and Discipline equal, and is a middling reputation ever best?
description: >-
  One officer commands as an honourable leader (base), a practical disciplinarian (martinet), or with a middling
  reputation (trimmer). The sweep adds a rule that the posts do not have, in which the men sometimes answer
  to only one way of command. Nearly every number in this game is assumed, so trust the shapes more than the figures.
game: navy
careers: 3000

members:
  - { name: Brand, age: 20, strategy: gentleman }

variants:
  martinet: { members.Brand.strategy: martinet }
  trimmer: { members.Brand.strategy: trimmer }
  # Practical conduct, but still commands by Leadership.
  hypocrite: { members.Brand.honourable: false }
  # A martinet, under a house rule that the practical course makes the duty in hand easier.
  shortcuts: { members.Brand.strategy: martinet, rules.reputation.practicalTn: 2 }

sweep:
  rules.command.dictated: [0, 0.25, 0.5, 0.75, 1]

claims:
  - says: Leadership and Discipline are equal, because the rules mirror each other
    metric: seat1.captain
    variant: martinet
    versus: base
    min: -0.005
    max: 0.005
    where: { rules.command.dictated: 0 }
  - says: Discipline pulls ahead once practical conduct also helps with the duty
    metric: seat1.captain
    variant: shortcuts
    versus: base
    min: 0.04
    where: { rules.command.dictated: 0 }
  - says: Commanding against one's own reputation ruins a career
    metric: seat1.captain
    variant: hypocrite
    versus: base
    max: -0.4
    where: { rules.command.dictated: 0 }
  - says: A middling reputation loses to an extreme one when the officer chooses how to command
    metric: seat1.captain
    variant: trimmer
    versus: base
    max: -0.1
    where: { rules.command.dictated: 0 }
  - says: A middling reputation wins when the men always dictate the way
    metric: seat1.captain
    variant: trimmer
    versus: base
    min: 0.03
    where: { rules.command.dictated: 1 }

report:
  headline: [seat1.captain, seat1.killed]
  charts:
    - { chart: differences, title: Does anything beat an honourable leader?, metrics: seat1.captain }
    - command
    - { chart: sweep, title: How often must the men dictate before a middling reputation wins?, metrics: seat1.captain }
    - { chart: command, title: And if the men always dictate the way?, where: { rules.command.dictated: 1 } }
