title: Does boldness pay in the navy, and who lives to collect?
description: >-
  Four midshipmen serve in one ship: Ashby (16), Brand (23), Corbet (32) and Drummond (42). They seek routine, demanding,
  daring or extraordinary tasks, from the easiest to the hardest. One variant takes away the larger Notice that daring tasks bring.
  Nearly every number in this game is assumed, so trust the shapes more than the figures.
game: navy
careers: 4000

members:
  - { name: Ashby, age: 16, strategy: bold }
  - { name: Brand, age: 23, strategy: bold }
  - { name: Corbet, age: 32, strategy: bold }
  - { name: Drummond, age: 42, strategy: bold }

variants:
  routine tasks: { members.*.strategy: timid }
  demanding tasks: { members.*.strategy: steady }
  extraordinary tasks: { members.*.strategy: reckless }
  tasks to suit the moment: { members.*.strategy: shrewd }
  # A daring task wins and loses only what a demanding one does.
  daring for less Notice: { rules.difficulties.daring: { win: 4, lose: 2 } }
  # The young learn fast, and here every task asks them to.
  daring and unfamiliar tasks: { rules.skills.unfamiliar: 1 }

measures:
  anyCaptain: { value: captain > 0, label: Ships in which anyone makes captain }
  youthGap:
    value: 100 * (seat3.captain - seat1.captain)
    label: Percentage points by which Corbet is likelier than Ashby to make captain
  learningGap:
    value: 100 * (seat1.successes / seat1.tasks - seat4.successes / seat4.tasks)
    label: Percentage points by which Ashby's tasks succeed more often than Drummond's
  ageRisk:
    value: 100 * (seat4.killed - seat1.killed)
    label: Percentage points by which Drummond is likelier than Ashby to be killed

claims:
  - { says: Routine work alone is too slow to make a captain, metric: anyCaptain, variant: routine tasks, max: 1% }
  - {
      says: Daring tasks make more captains than the milder demanding ones,
      metric: captain,
      variant: demanding tasks,
      versus: base,
      max: -0.4,
    }
  - { says: Daring tasks also kill more officers, metric: killed, variant: demanding tasks, versus: base, max: -0.3 }
  - {
      says: Without its higher stakes in Notice daring would not pay,
      metric: captain,
      variant: daring for less Notice,
      versus: demanding tasks,
      max: -0.5,
    }
  - {
      says: Always seeking the extraordinary makes fewer captains,
      metric: captain,
      variant: extraordinary tasks,
      versus: base,
      max: -0.5,
    }
  - { says: Always seeking the extraordinary kills most officers, metric: killed, variant: extraordinary tasks, min: 2 }
  - {
      says: Choosing the moment makes more captains than daring every time,
      metric: captain,
      variant: tasks to suit the moment,
      versus: base,
      min: 0.3,
    }
  - {
      says: Choosing the moment costs fewer lives too,
      metric: killed,
      variant: tasks to suit the moment,
      versus: base,
      max: -0.25,
    }
  - { says: The youngest officer is outclassed by one in their prime, metric: youthGap, min: 35 }
  - {
      says: At unfamiliar work the youngest does better than the oldest,
      metric: learningGap,
      variant: daring and unfamiliar tasks,
      min: 10,
    }
  - { says: The oldest officer is likelier than the youngest to be killed, metric: ageRisk, min: 12 }

answer:
  says: >
    Yes, up to a point, and it costs lives. Of four officers who seek daring tasks, {captain} make captain and
    {killed} are killed, against {milder} and {safer} on tasks one step easier. Suiting the task to the moment makes
    more captains than either. The oldest officer is likelier to die than the youngest.
  figures:
    milder: { metric: captain, variant: demanding tasks }
    safer: { metric: killed, variant: demanding tasks }

report:
  base: daring tasks
  headline: [captain, killed, seat1.captain, seat3.captain]
  charts:
    - { chart: variants, title: "Which tasks make the most of the four officers captain?", metrics: [captain, killed] }
    - risks
    - endings
    - ages
    - notice
    - ledger
