title: When should a hunter turn back?
game: delve
variants:
  greedy: { members.Wren.strategy: greedy }
  wary: { members.Wren.goOn: health > room / 2 }
claims:
  - { says: Greed does not pay, metric: gold, variant: greedy, versus: base, max: -20 }
baseline: false
