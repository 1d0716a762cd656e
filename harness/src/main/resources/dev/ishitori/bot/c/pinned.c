/* Chance and time that follow the seed. Each is weak, so that a bot's own function wins.
 *
 * The system's headers are left out, as their declarations differ by version.
 */
#include "driver.h"

#define SECOND 1000000000LL
#define MILLISECOND 1000000LL

static unsigned long long state;
static long long nanos, clock_zero;
unsigned long ishitori_looks;

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static unsigned long long next(void) {
  unsigned long long z = state += 0x9e3779b97f4a7c15ULL;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9ULL;
  z = (z ^ z >> 27) * 0x94d049bb133111ebULL;
  return z ^ z >> 31;
}

void ishitori_seed(unsigned long long key) {
  state = key;
  nanos = SECOND * SECOND + next() % (SECOND * SECOND);
  clock_zero = nanos - next() % (100 * SECOND);
}

static unsigned long long draw(void) {
  ishitori_note_draw();
  return next();
}

/* Each look at a clock moves it on, so that no two moves get the same seed and every wait ends. */
static long long now(long long step) {
  ishitori_note_draw();
  ishitori_looks++;
  return nanos += step + next() % MILLISECOND;
}

static void reseed(unsigned long long seed) {
  state = seed;
  if (ishitori_looks) ishitori_looks--;
}

WEAK int rand(void) { return draw() >> 33; }
WEAK long random(void) { return draw() >> 33; }
WEAK long lrand48(void) { return draw() >> 33; }
WEAK double drand48(void) { return (draw() >> 11) * 0x1p-53; }
WEAK unsigned arc4random(void) { return draw(); }
WEAK unsigned arc4random_uniform(unsigned bound) { return bound ? draw() % bound : 0; }
WEAK int getpid(void) { return (draw() >> 43) + (1 << 23); }
WEAK void srand(unsigned seed) { reseed(seed); }
WEAK void srandom(unsigned seed) { reseed(seed); }
WEAK void srand48(long seed) { reseed(seed); }

/* std::random_device, in libstdc++ and in libc++. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void) { return draw(); }
WEAK unsigned _ZNSt3__113random_deviceclEv(void) { return draw(); }

WEAK long time(long *result) {
  long seconds = now(SECOND) / SECOND;
  return result ? *result = seconds : seconds;
}

WEAK long clock(void) { return (now(MILLISECOND) - clock_zero) / 1000; }

WEAK int clock_gettime(UNUSED int which, long parts[2]) {
  parts[0] = now(MILLISECOND) / SECOND;
  parts[1] = nanos % SECOND;
  return 0;
}

WEAK int gettimeofday(long parts[2], UNUSED void *zone) {
  parts[0] = now(MILLISECOND) / SECOND;
  parts[1] = nanos % SECOND / 1000;
  return 0;
}

WEAK unsigned sleep(unsigned seconds) { return nanos += seconds * SECOND, 0; }
WEAK int usleep(unsigned micros) { return nanos += micros * 1000LL, 0; }

WEAK int nanosleep(const long parts[2], UNUSED void *rest) {
  nanos += parts[0] * SECOND + parts[1];
  return 0;
}

WEAK int thrd_sleep(const long parts[2], void *rest) { return nanosleep(parts, rest); }

/* With a flag, the time is the moment at which to wake. */
WEAK int clock_nanosleep(UNUSED int which, int absolute, const long parts[2], UNUSED void *rest) {
  long long time = parts[0] * SECOND + parts[1];
  if (!absolute) time += nanos;
  if (time > nanos) nanos = time;
  return 0;
}

/* The pause and the clock of Windows and DOS. */
void ishitori_sleep(unsigned millis) { nanos += millis * MILLISECOND; }
unsigned ishitori_ticks(void) { return (now(MILLISECOND) - clock_zero) / MILLISECOND; }

/* Coursework calls this to clear the screen or to pause. */
WEAK int system(UNUSED const char *command) { return 0; }
