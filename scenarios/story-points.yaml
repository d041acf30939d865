title: What are Story points best spent on?
description: >-
  An average character plays the same campaigns with different habits: hoarding, spending freely, narrowing
  specialisms, and farming style on easy tasks. The base spends on tasks with care, and buys broad specialisms.
game: story
careers: 1000

members:
  - { name: Wren, specialisms: { driving: broad, sneaking: broad } }

variants:
  # These three buy no specialisms, so they differ only in what they spend on tasks.
  hoarder: { members.Wren.strategy: hoarder }
  spender: { members.Wren.strategy: spender }
  careful: { members.Wren.learn: false, members.Wren.narrow: false }
  # These three narrow their specialisms, and buy no broad ones.
  specialist: { members.Wren.strategy: specialist }
  keeps-the-old: { members.Wren.strategy: collector }
  generous-focus:
    members.Wren.strategy: specialist
    rules.specialisms.focused.focus: 0.9
    rules.specialisms.tight.focus: 0.8
  farmer: { members.Wren.strategy: farmer }
  # A house rule: style earns nothing on a simple task.
  farmer-curbed: { members.Wren.strategy: farmer, rules.tasks.styleFrom: 5 }

claims:
  - {
      says: Spending with care wins more tasks than hoarding,
      metric: successes,
      variant: careful,
      versus: hoarder,
      min: 6,
    }
  - {
      says: Spending on every failing task loses more characters than spending with care,
      metric: lost,
      variant: spender,
      versus: careful,
      min: 0.18,
    }
  - { says: Broad specialisms repay their price, metric: successes, versus: careful, min: 5 }
  - {
      says: Narrowing to a tight specialism is worse than buying nothing,
      metric: successes,
      variant: specialist,
      versus: careful,
      max: -2.5,
    }
  - {
      says: Narrowing is far behind broad specialisms even if the old one is kept,
      metric: successes,
      variant: keeps-the-old,
      versus: base,
      max: -7,
    }
  - {
      says: It is still far behind if most of a field's tasks lie inside the focus,
      metric: successes,
      variant: generous-focus,
      versus: base,
      max: -7,
    }
  - {
      says: Style can be farmed for more than an extra Story point a scene,
      metric: rate.story,
      variant: farmer,
      versus: base,
      min: 1.2,
    }
  - { says: Farming saves many characters, metric: lost, variant: farmer, versus: base, max: -0.07 }
  - {
      says: Paying nothing for style on simple tasks ends the gain,
      metric: rate.story,
      variant: farmer-curbed,
      versus: base,
      max: 0,
    }
  - { says: Legend points are almost out of reach in a campaign of this length, metric: legendary, max: 0.04 }

report:
  headline: [successes, lost, rate.story]
  charts:
    - { chart: variants, title: Which habit wins the most tasks?, metrics: [successes, lost] }
    - ledger
    - specialisms
    - difficulties
    - { chart: ledger, variant: farmer, title: How much does a farmer of style earn? }
