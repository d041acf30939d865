game: navy
careers: 2000
members:
  - { name: Brand, age: 20 }
sweep:
  rules.command.dictated: [0, 0.5]
