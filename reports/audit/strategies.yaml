variants:
  best-for-Joey-draft:
    members.Joey: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
  best-for-Carolann-draft:
    members.Carolann: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
  best-for-Bison-draft:
    members.Bison: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
  selfish-draft:
    members.Joey: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
    members.Carolann: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
    members.Bison: { strategy: prudent }
    members.Jonny: { strategy: backstabber, invest: "max(1, buys(hope - 8))", target: poorest }
  cooperative-draft:
    members.Joey: { strategy: all-in }
    members.Carolann: { strategy: prudent, invest: "max(1, buys((hope - 1) / 2))" }
    members.Bison: { strategy: prudent, invest: "max(1, buys((hope - 1) / 2))" }
    members.Jonny: { strategy: prudent, invest: "max(1, buys((hope - 1) / 2))" }
  cooperative-revised:
    members.Joey: { strategy: saint, invest: "max(1, buys((hope - 1) / 2))" }
    members.Carolann: { strategy: saint, invest: "max(1, buys((hope - 1) / 2))" }
    members.Bison: { strategy: saint, invest: "max(1, buys((hope - 1) / 2))" }
    members.Jonny: { strategy: saint, invest: "max(1, buys((hope - 1) / 2))" }
    policy.dump: hooked
