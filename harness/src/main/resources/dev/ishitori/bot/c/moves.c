/* The main program of a bot that is a function. DriverSession has the protocol. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "driver.h"

enum { MAX_KEYS = 100, ORDER_TO_TIME = -3 };

/* What a child leaves for its parent, and for the child that takes over from it. */
static struct {
  int finished;
  long start;
  unsigned long long key;
} *shared;

static int loaded, drew, told, keys;

void ishitori_note_draw(void) {
  drew = 1;
  if (loaded && !told) {
    told = 1;
    ishitori_say("D\n");
  }
}

static void stop_at_keyboard(void) {
  ishitori_stop("exception",
                "it read the keyboard, but nobody types: a move must follow from its arguments");
}

/* A pause gets its Enter. Whatever wants more than that asks again and again. */
ssize_t ishitori_keyboard(UNUSED void *cookie, char *buffer, UNUSED size_t size) {
  if (++keys > MAX_KEYS) stop_at_keyboard();
  *buffer = '\n';
  return 1;
}

int ishitori_key(void) { return getchar(); }

void ishitori_before_loading(void) {
  shared = mmap(0, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

/* The clocks of the C library follow the seed, so this asks the kernel. */
static long timed_take(long stones, long limit) {
  struct timespec began, ended;
  char line[32];
  long take;
  ishitori_unset_locals();
  syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &began);
  take = ishitori_take(stones, limit, shared->start);
  syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &ended);
  snprintf(line, sizeof line, "T %lld\n",
           (ended.tv_sec - began.tv_sec) * 1000000000LL + ended.tv_nsec - began.tv_nsec);
  ishitori_say(line);
  return take;
}

static void answer_scripts(void) {
  long self = syscall(SYS_getpid);
  ishitori_seed(shared->key);
  for (;;) {
    char *script = ishitori_request(), *at = script, line[32];
    int timed = 0;
    if (!script) {
      shared->finished = 1;
      _exit(0);
    }
    while (*at >= '0' && *at <= '9') {
      long stones = strtol(at, &at, 10), limit = strtol(at, &at, 10), take;
      long long last = strtoll(at, &at, 10);
      at += *at == '\t';
      if (stones == 0) {
        if (limit > 0) shared->start = limit;
        if (limit == 0) drew = told = 0;
        if (limit >= 0) ishitori_seed(shared->key = last);
        timed = limit == ORDER_TO_TIME;
        continue;
      }
      /* A generator that was seeded while loading draws without our seeing it. */
      if (drew) ishitori_note_draw();
      keys = 0;
      ishitori_looks = 0;
      ishitori_unset_locals();
      take = timed ? timed_take(stones, limit) : ishitori_take(stones, limit, shared->start);
      if (ishitori_was_refused()) ishitori_say("N\n");
      if (keys && take < 1) stop_at_keyboard();
      if (syscall(SYS_getpid) != self) _exit(0);
      fflush(stdout);
      if (ishitori_looks > 1) ishitori_say("C\n");
      snprintf(line, sizeof line, "%ld\n", take);
      ishitori_say(line);
      if (last > 0 && take != last) break;
    }
    if (strchr(script, 'M')) _exit(0);
  }
}

int __wrap_main(void) {
  fflush(stdout);
  loaded = 1;
  ishitori_say("R\n");
  for (;;) {
    int status;
    pid_t child = ishitori_fork();
    if (child == 0) ishitori_run(answer_scripts);
    if (child < 0 || waitpid(child, &status, 0) < 0 || shared->finished) _exit(0);
    /* After a fault the next child carries on with the game, so it is not announced. */
    if (!ishitori_report_end(status)) ishitori_say("R\n");
  }
}
