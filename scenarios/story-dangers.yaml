title: How lethal is each danger, and do complications spiral?
description: >-
  From the mildest, a task is safe, risky, extreme, insane, dangerous or deadly. Wren, an average character, plays
  a campaign with the usual mix of these, then with every task at one danger.
  Three more variants take away the complications' penalty, soften the empty pool, and use the first draft's rule.
game: story
careers: 3000

members:
  - { name: Wren, specialisms: { driving: broad, sneaking: broad } }

variants:
  all safe: { rules.gm.onlyDanger: safe }
  all risky: { rules.gm.onlyDanger: risky }
  all extreme: { rules.gm.onlyDanger: extreme }
  all insane: { rules.gm.onlyDanger: insane }
  all dangerous: { rules.gm.onlyDanger: dangerous }
  all deadly: { rules.gm.onlyDanger: deadly }
  no penalty for complications: { rules.complications.penalty: 0 }
  gentler empty pools: { rules.failure.emptyPool: perLoss }
  the first draft's rule: { ruleset: first-draft }

claims:
  - { says: Risky tasks alone almost never end a character, metric: lost, variant: all risky, max: 0.05 }
  - {
      says: A campaign of extreme tasks is gentler than the usual mix,
      metric: lost,
      variant: all extreme,
      versus: base,
      max: -0.1,
    }
  - {
      says: Insane tasks are far more lethal than extreme ones,
      metric: lost,
      variant: all insane,
      versus: all extreme,
      min: 0.35,
    }
  - { says: Hardly anyone outlives a campaign of dangerous tasks, metric: lost, variant: all dangerous, min: 0.95 }
  - { says: Deadly tasks end a character within a handful of scenes, metric: seat1.scenes, variant: all deadly, max: 5 }
  - {
      says: "Complications spiral: without their penalty, far fewer characters are lost",
      metric: lost,
      variant: no penalty for complications,
      versus: base,
      max: -0.18,
    }
  - { says: An empty pool brings a large part of all Corruption and Corrosion, metric: fromEmptyPools, min: 0.35 }
  - {
      says: How the empty pool is read changes the losses only a little,
      metric: lost,
      variant: gentler empty pools,
      versus: base,
      min: -0.12,
      max: 0.01,
    }
  - {
      says: The first draft is gentler than the six dangers,
      metric: lost,
      variant: the first draft's rule,
      versus: base,
      max: -0.05,
    }

measures:
  fromEmptyPools:
    percent: true
    label: Part of Corruption and Corrosion that comes from empty pools
    value: corruption.emptyPool + corrosion.emptyPool
    per: corruption.emptyPool + corrosion.emptyPool + corruption.danger + corrosion.danger

answer:
  says: >
    The steep step is from extreme to insane: a campaign of extreme tasks loses {extreme} of characters, one of
    insane tasks {insane}, and hardly anyone outlives worse. Complications do spiral: without their penalty, the
    usual mix loses {eased}, not {lost}.
  figures:
    extreme: { metric: lost, variant: all extreme }
    insane: { metric: lost, variant: all insane }
    eased: { metric: lost, variant: no penalty for complications }

report:
  base: the usual mix
  cards:
    - { metric: lost, label: of characters are lost with the usual mix }
    - { metric: lost, variant: all extreme, label: if every task is extreme }
    - { metric: lost, variant: all insane, label: if every task is insane }
    - { metric: lost, variant: no penalty for complications, label: if complications bring no penalty }
  headline: [lost, seat1.scenes, rate.wounds]
  charts:
    - { chart: variants, title: How lethal is a campaign at each danger?, metrics: [lost, seat1.scenes] }
    - dangers
    - spiral
    - endings
    - reserves
