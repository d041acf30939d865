title: What are Story points best spent on?
description: >-
  Wren, an average character, plays the same campaigns with different habits: hoarding, spending freely, narrowing
  specialisms, and farming style on easy tasks. Those who buy specialisms also spend on tasks with care.
game: story
careers: 3000

members:
  - { name: Wren, specialisms: { driving: broad, sneaking: broad } }

variants:
  # These three buy no specialisms, so they differ only in what they spend on tasks.
  hoards: { members.Wren.strategy: hoarder }
  spends freely: { members.Wren.strategy: spender }
  spends with care: { members.Wren.learn: false, members.Wren.narrow: false }
  # These three narrow their specialisms, and buy no broad ones.
  narrows specialisms: { members.Wren.strategy: specialist }
  narrows and keeps the old: { members.Wren.strategy: collector }
  narrows with a wider focus:
    members.Wren.strategy: specialist
    rules.specialisms.focused.focus: 0.9
    rules.specialisms.tight.focus: 0.8
  farmer: { members.Wren.strategy: farmer }
  # A house rule: style earns nothing on a simple task.
  farmer with no easy style: { members.Wren.strategy: farmer, rules.tasks.styleFrom: 5 }

claims:
  - {
      says: Spending with care wins more tasks than hoarding,
      metric: successes,
      variant: spends with care,
      versus: hoards,
      min: 6,
    }
  - {
      says: Spending on every failing task loses more characters than spending with care,
      metric: lost,
      variant: spends freely,
      versus: spends with care,
      min: 0.18,
    }
  - { says: Broad specialisms repay their price, metric: successes, versus: spends with care, min: 5 }
  - {
      says: Narrowing to a tight specialism is worse than buying nothing,
      metric: successes,
      variant: narrows specialisms,
      versus: spends with care,
      max: -2.5,
    }
  - {
      says: Narrowing is far behind broad specialisms even if the old one is kept,
      metric: successes,
      variant: narrows and keeps the old,
      versus: base,
      max: -7,
    }
  - {
      says: It is still far behind if most of a field's tasks lie inside the focus,
      metric: successes,
      variant: narrows with a wider focus,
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
      variant: farmer with no easy style,
      versus: base,
      max: 0,
    }
  - { says: Legend points are almost out of reach in a campaign of this length, metric: legendary, max: 0.04 }

answer:
  says: >
    On broad specialisms, and sparingly on failing tasks. That wins {successes} tasks a campaign, against {hoarding} for
    hoarding and {narrowing} for narrowing specialisms. Farming style on easy tasks is an exploit, and wins
    {farming}.
  figures:
    hoarding: { metric: successes, variant: hoards }
    narrowing: { metric: successes, variant: narrows specialisms }
    farming: { metric: successes, variant: farmer }

report:
  base: buys broad specialisms
  cards:
    - { metric: successes, label: tasks are won with broad specialisms }
    - { metric: successes, variant: narrows specialisms, label: with narrow ones }
    - { metric: successes, variant: hoards, label: by hoarding }
    - { metric: successes, variant: farmer, label: by farming style }
  headline: [successes, lost, rate.story]
  charts:
    - { chart: variants, title: Which habit wins the most tasks?, metrics: [successes, lost] }
    - flow
    - specialisms
    - difficulties
    - { chart: flow, variant: farmer, title: How much does a farmer of style earn? }
