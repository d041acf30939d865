variants:
  best-for-Joey-draft:
    members.Joey: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
  best-for-Carolann-draft:
    members.Carolann: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
  best-for-Bison-draft:
    members.Bison: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
  best-for-Jonny-draft:
    members.Jonny: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
  selfish-draft:
    members.Joey: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
    members.Carolann: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
    members.Bison: { strategy: prudent }
    members.Jonny: { strategy: backstabber, invest: "max(1, hope - 8)", target: poorest }
  cooperative-draft:
    members.Joey: { strategy: prudent, invest: "max(1, (hope - 1) / 2)" }
    members.Carolann: { strategy: all-in }
    members.Bison: { strategy: prudent, invest: "max(1, (hope - 1) / 2)" }
    members.Jonny: { strategy: prudent, invest: "max(1, (hope - 1) / 2)" }
  best-for-Carolann-revised:
    members.Carolann: { strategy: prudent, invest: "max(1, (hope - 1) / 5)" }
  best-for-Bison-revised:
    members.Bison: { strategy: prudent, invest: "max(1, (hope - 4) / 5)", nasty: hope <= 8, target: poorest }
  selfish-revised:
    members.Joey: { strategy: prudent }
    members.Carolann: { strategy: prudent, invest: "max(1, (hope - 1) / 5)" }
    members.Bison: { strategy: prudent }
    members.Jonny: { strategy: prudent }
  cooperative-revised:
    members.Joey: { strategy: prudent, invest: "max(1, (hope - 1) / 5)", nasty: hope < bandHope }
    members.Carolann: { strategy: saint, invest: "max(1, (hope - 1) / 3)" }
    members.Bison: { strategy: prudent, invest: "max(1, (hope - 1) / 3)", nasty: hope <= 8, target: poorest }
    members.Jonny: { strategy: saint, invest: "4" }
