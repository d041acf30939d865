title: Is an agent worth the fee, and at which grade?
description: >
  The designer's posted agent makes clubs easier to book and helps a little in the studio. The grades are Poor, Fair,
  Good and Excellent, and cost 1, 2, 3 and 4 Hope after each gig or demo. An unpaid agent quits, and the next costs 1
  more. It is assumed that a band hires as soon as someone has over twice the full fee, that its richest member pays,
  and that it never lets the agent go.
ruleset: revised
careers: 50000

mechanics:
  agent: builtin
rules:
  agent: { enabled: false }

variants:
  Poor: { rules.agent.enabled: true, rules.agent.grade: 1 }
  Fair: { rules.agent.enabled: true, rules.agent.grade: 2 }
  Good: { rules.agent.enabled: true, rules.agent.grade: 3 }
  Excellent: { rules.agent.enabled: true, rules.agent.grade: 4 }
  Poor, hired only by a rich band:
    { rules.agent.enabled: true, rules.agent.grade: 1, policy.agent.hire: minOf(hope) > 20 }
  Excellent, for 1 Hope: { rules.agent.enabled: true, rules.agent.grade: 4, rules.agent.discount: 3 }
  Excellent, for nothing: { rules.agent.enabled: true, rules.agent.grade: 4, rules.agent.discount: 4 }

measures:
  fees: { value: -hope.agent, label: Hope paid in fees, better: less }

answer:
  says: >
    No, and the better the agent, the worse the bargain. With none, {signed} of bands are signed. With a Poor agent
    {poor} are, and with an Excellent one {excellent}. The help is real, as an Excellent agent who worked for nothing
    would bring {free}, but over a whole career even a fee of 1 Hope outweighs it.
  figures:
    poor: { metric: signed, variant: Poor }
    excellent: { metric: signed, variant: Excellent }
    free: { metric: signed, variant: "Excellent, for nothing" }

report:
  base: no agent
  cards:
    - { metric: signed, label: of bands are signed with no agent }
    - { metric: signed, variant: Poor, label: with a Poor agent }
    - { metric: signed, variant: Excellent, label: with an Excellent one }
    - { metric: signed, variant: "Excellent, for nothing", label: if that one took no fee }
  headline: [signed, brokeUp, fees]
  charts:
    - { chart: differences, title: "What does each agent do for a band?", metrics: [signed, brokeUp] }
    - { chart: ledger, variant: Fair, title: "With a Fair agent, where does Hope come from and go?" }
    - { chart: endings, variant: Fair, title: How do careers end with a Fair agent? }

claims:
  - { says: Even a Poor agent costs bands their deal, metric: signed, variant: Poor, versus: base, max: -0.05 }
  - { says: A Fair agent is worse than a Poor one, metric: signed, variant: Fair, versus: Poor, max: -0.05 }
  - { says: A Good agent is worse than a Fair one, metric: signed, variant: Good, versus: Fair, max: -0.05 }
  - { says: An Excellent agent is worst of all, metric: signed, variant: Excellent, versus: Good, max: -0.03 }
  - {
      says: Waiting until everyone has over 20 Hope does not make an agent pay,
      metric: signed,
      variant: "Poor, hired only by a rich band",
      versus: base,
      max: 0,
    }
  - {
      says: An Excellent agent is not worth even 1 Hope,
      metric: signed,
      variant: "Excellent, for 1 Hope",
      versus: base,
      max: -0.02,
    }
  - {
      says: An agent who took no fee would help,
      metric: signed,
      variant: "Excellent, for nothing",
      versus: base,
      min: 0.08,
    }
