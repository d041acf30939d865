/* The speed baseline: band.yaml in plain C, one die at a time, with its numbers compiled in.
   It keeps two totals and no other metric or chart. Usage: band CAREERS */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define SEATS 4
#define EACH(m) for (Musician *m = band; m < band + SEATS; m++)
enum { VOIS, FNGR, DANS, ENRG, CUTE, SMRT };
enum { LOVE, BOOZE, DRUGS, PARTY, CLEAN };

typedef struct { int from, hope, skill, grind, adjust[6]; } Age;
typedef struct { int bookingTn, mishapTn, hit, hope, notice; } Club;
typedef struct { int number, total, stake[SEATS]; } Song;
typedef struct {
  const Age *row;
  int age, hope, partner, habit, target, stage, freeRides, nextRework, lastRework, dealt[6], tnLost[4];
} Musician;

static const Age AGES[] = {{16, 16, 2, 12, {0, 0, 1, 2, 2, 0}},      {21, 14, 2, 12, {1, 1, 1, 2, 1, 0}},
                           {24, 12, 3, 11, {2, 1, 0, 1, 1, 0}},      {26, 9, 3, 11, {1, 1, 0, 0, 0, 1}},
                           {31, 7, 4, 11, {-1, -1, -2, -2, -2, 1}}, {38, 5, 5, 10, {-3, -3, -3, -4, -3, 1}}, {999}};
static const Club CLUBS[] = {{5, 1, 9, 3, 40}, {9, 3, 7, 2, 30}, {13, 5, 5, 2, 20}, {15, 7, 4, 1, 10}};
static const int PART[] = {VOIS, FNGR, FNGR, ENRG}, VICE[] = {CUTE, ENRG, SMRT, DANS};

static Musician band[SEATS];
static Song list[5];
static int listed, waiting, written;
static long signings, sessions;

static uint64_t state = 1977;
static inline int pick(int count) { /* SplitMix64 */
  uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return (z >> 32) * count >> 32;
}
static inline int pool(int dice, int tn) {
  int successes = 0;
  for (int die = 0; die < dice; die++) successes += pick(20) < tn;
  return successes;
}
static inline int has(const Musician *m, int attribute) { return m->dealt[attribute] + m->row->adjust[attribute]; }
static inline int viceTn(const Musician *m, int vice) { return has(m, VICE[vice]) - m->tnLost[vice]; }
static inline void give(Musician *m, int hope) { m->hope = m->hope + hope > 999 ? 999 : m->hope + hope; }
static inline int price(int stake) { return stake <= 3 ? stake : stake + (stake - 3) * (stake - 2) / 2; }

static void join(Musician *m, int age) {
  *m = (Musician){AGES, age, 0, pick(20) < 10, CLEAN, 20, 0, 0, 1, written};
  while (m->row[1].from <= age) m->row++;
  m->hope = m->row->hope;
  for (int i = 0; i < 5; i++) {
    int j = pick(i + 1);
    m->dealt[i] = m->dealt[j];
    m->dealt[j] = 9 - i;
  }
  m->dealt[5] = m->dealt[PART[m - band]];
  m->dealt[PART[m - band]] = 10;
}

static void drawCards(void) {
  int out[SEATS], drawn = 0;
  EACH(m) {
    if (m->hope > 4) continue;
    Musician *mate = NULL;
    int ties = 0, card, seen;
    EACH(other) {
      if (other == m || (mate && other->hope < mate->hope)) continue;
      ties = mate && other->hope == mate->hope ? ties + 1 : 1;
      if (ties == 1 || pick(ties) == 0) mate = other;
    }
    do {
      card = pick(52);
      for (seen = 0; seen < drawn && out[seen] != card;) seen++;
    } while (seen < drawn);
    out[drawn++] = card;
    /* 12 backfire (4 of them for 2), then 8 credit, 12 seduce, 8 sabotage and 12 upstage. */
    Musician *loser = card < 12 ? m : mate, *winner = card < 12 ? mate : m;
    int seduced = card >= 20 && card < 32 && loser->partner, take = (card >= 8 && card < 20) || seduced ? 2 : 1;
    if (seduced) loser->partner = 0;
    if (card >= 32 && card < 40) loser->stage -= 2;
    if (take > loser->hope) take = loser->hope;
    loser->hope -= take;
    give(winner, take);
  }
}

static void raiseStake(Musician *m, Song *song) {
  int *stake = song->stake + (m - band), held = *stake, wish = m->hope < 10 ? 1 : (m->hope - 4) / 3;
  while (*stake < wish && price(*stake + 1) - price(held) < m->hope) ++*stake;
  m->hope -= price(*stake) - price(held);
  song->total += *stake - held;
}

static void writeSongs(void) {
  EACH(m) {
    if (m->nextRework > m->lastRework) continue;
    Song *song = list;
    while (song < list + listed + waiting && song->number < m->nextRework) song++;
    int found = song < list + listed + waiting && song->number <= m->lastRework;
    m->nextRework = (found ? song->number : m->lastRework) + 1;
    if (found) raiseStake(m, song);
  }
  if (waiting) return;
  Song *song = list + listed;
  *song = (Song){written + 1};
  EACH(m) raiseStake(m, song);
  waiting = song->total > 0;
  written += waiting;
  EACH(m) m->freeRides = song->stake[m - band] ? 0 : m->freeRides + waiting;
}

/* Takes out the strongest song (sign 1) or the weakest (-1), and gives its total stake. */
static int takeSong(int sign) {
  int found = 0;
  for (int i = 1; i < listed; i++) if (sign * list[i].total > sign * list[found].total) found = i;
  int total = list[found].total;
  for (int i = found; i < listed; i++) list[i] = list[i + 1];
  listed--;
  return total;
}

static int perform(int onStage) {
  int total = 0;
  EACH(m) total += pool(m->row->skill + 1, has(m, PART[m - band]) - (m->habit != CLEAN) + (onStage ? m->stage : 0));
  return total;
}

static int goesAhead(void) {
  static const int SEAT[] = {3, 1, 0, 0}, HARM[] = {2, 2, 3, 20};
  int mishap = pick(20);
  if (mishap < 4) band[SEAT[mishap]].stage -= HARM[mishap];
  else if (mishap < 8) { EACH(m) if (m->habit == mishap - 4) m->stage -= 3; }
  else if (mishap < 10) band[pick(SEATS)].stage -= mishap == 8 ? 2 : 20;
  else if (mishap < 18) EACH(m) m->stage -= mishap < 12 ? 1 : 2;
  return mishap < 18;
}

static void seek(Musician *m) {
  int clean = m->habit == CLEAN, vice = clean ? LOVE : m->habit, roll = pick(20) + 1;
  if (clean) for (int other = BOOZE; other <= PARTY; other++) if (viceTn(m, other) > viceTn(m, vice)) vice = other;
  if (roll > 1 && roll >= m->target) {
    m->tnLost[vice] += clean || roll == 20;
    if (clean && vice == LOVE) m->partner = 0;
    m->habit = vice;
    return;
  }
  int good = roll <= viceTn(m, vice);
  give(m, good);
  if (good && clean && vice == LOVE) m->partner = 1;
  if (!clean && roll == 1) m->habit = CLEAN, m->target--;
}

static void playCareer(void) {
  static const int FOUNDERS[] = {24, 19, 27, 36}, TIER[] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3};
  int city[4] = {0}, notice = 50, demoRow = 0, sinceDemo = 0, departures = 0;
  listed = waiting = written = 0;
  EACH(m) join(m, FOUNDERS[m - band]);
  for (int clubs = 2 + pick(6); clubs > 0; clubs--) city[TIER[pick(11)]]++;

  for (int session = 1; session <= 40; session++) {
    int status = (notice >= 50) + (notice >= 200) + (notice >= 500) + (notice >= 1000), interest = demoRow > 2 ? 2 : demoRow;
    sessions++;
    EACH(m) m->stage = 0;
    drawCards();
    writeSongs();
    const Club *club = NULL;
    for (int tier = 0; tier < 4; tier++)
      for (int i = 0; i < city[tier] && !club; i++) if (pool(3 + status, CLUBS[tier].bookingTn + interest) >= 3) club = CLUBS + tier;
    if (club && (pick(20) >= club->mishapTn || goesAhead())) {
      int total = perform(1);
      if (total >= club->hit) { notice += club->notice; EACH(m) give(m, club->hope); }
      else notice = notice > club->notice / 2 ? notice - club->notice / 2 : 0;
      if (waiting) {
        int successes = pool(list[listed++].total + SEATS, total);
        EACH(m) give(m, successes);
        notice += successes;
        waiting = 0;
        if (listed > 3) takeSong(-1);
      }
      EACH(m) seek(m);
    }
    if (++sinceDemo >= 2 && listed > 0) {
      int tn = perform(0) * (1 + status) / 4 + (demoRow > 1 ? demoRow - 1 : 0);
      demoRow = pool(takeSong(1) + SEATS, tn) / 4;
      if (demoRow >= 4) { signings++; return; }
      notice += demoRow ? 5 << demoRow : 0;
      sinceDemo = 0;
    }
    int leaving = 0;
    EACH(m) {
      m->hope -= pool(7, m->row->grind - m->partner);
      leaving += m->hope <= 0;
    }
    EACH(m) if (!leaving && departures < 3 && m->freeRides >= 3) m->hope = 0, leaving = 1;
    if ((departures += leaving) > 3) return;
    if (leaving) EACH(m) if (m->hope <= 0) join(m, 18 + pick(13));
    if (session % 4 == 0) EACH(m) m->row += ++m->age >= m->row[1].from;
  }
}

int main(int argc, char **argv) {
  long careers = argc > 1 ? atol(argv[1]) : 100000;
  for (long career = 0; career < careers; career++) playCareer();
  printf("{\"signed\": %f, \"sessions\": %f}\n", (double)signings / careers, (double)sessions / careers);
}
