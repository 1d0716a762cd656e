/* What the drivers of moves and of whole games share: the start, the keyboard and faults.
 *
 * A bot may have a global called read or write, so those go through syscall().
 * The command line defines SIGNAL_WORDS, by the signal's number, the command ADDR2LINE, and
 * ADAPTER, which stands for an adapter's file.
 */
#define _GNU_SOURCE
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "driver.h"

static const char *const signal_words[] = {SIGNAL_WORDS};

enum { MAX_FRAMES = 24, MAX_PLACES = 1024, STACK = 8 << 20, STACK_GUARD = 16 << 20 };

/* The byte that GCC puts in a local that was never set, and how much stack gets it for each move. */
enum { UNSET = 0xfe, REFILLED = 32 << 10 };

/* The frames of stop(), of on_signal() and of the kernel's trampoline lie above a crash's own. */
enum { CRASH_FRAME = 3 };

/* What a child leaves for its parent. */
static struct {
  char fault[400];
  /* More words for the fault, which quote the code that it arose in. */
  char quote[320];
  void *frames[MAX_FRAMES];
  int depth;
} *shared;

static struct {
  void *address;
  char words[120];
} places[MAX_PLACES];

extern char __executable_start, __etext;

static int requests, answers, place_count, forked;
static const char *program;
static char *bot_stack;

void ishitori_say(const char *line) {
  if (syscall(SYS_write, answers, line, strlen(line)) < 0) _exit(1);
}

/* Returns " at FILE:LINE" for an address in the bot's sources, and else an empty string. */
static const char *place_of(void *address) {
  char line[1024];
  FILE *lookup;
  int i;
  if ((char *) address < &__executable_start || (char *) address >= &__etext) return "";
  for (i = 0; i < place_count; i++) {
    if (places[i].address == address) return places[i].words;
  }
  if (place_count == MAX_PLACES) return "";
  place_count++;
  places[i].address = address;
  snprintf(line, sizeof line, ADDR2LINE " -e %s %p 2>/dev/null", program, address);
  lookup = popen(line, "r");
  if (lookup) {
    char *number;
    if (fgets(line, sizeof line, lookup) && strncmp(line, "/@/", 3) == 0
        && (number = strrchr(line, ':')) && atoi(number + 1) > 0) {
      *number = 0;
      snprintf(places[i].words, sizeof places[i].words, " at %.100s:%d", line + 3, atoi(number + 1));
    }
    pclose(lookup);
  }
  return places[i].words;
}

static void report_fault(void) {
  static const char in_adapter[] = " at " ADAPTER ":";
  char line[900], *each;
  const char *place = "";
  int i;
  for (i = 0; i < shared->depth && i < MAX_FRAMES && !*place; i++) {
    place = place_of(shared->frames[i]);
  }
  /* No text of an adapter may reach a student. */
  if (!*place || strncmp(place, in_adapter, strlen(in_adapter)) == 0) shared->quote[0] = 0;
  snprintf(line, sizeof line, "F %.399s%.319s%s%s\n", shared->fault, shared->quote,
           *place ? "," : "", place);
  for (each = line; each[1]; each++) {
    if (*each == '\n' || *each == '\r') *each = ' ';
  }
  ishitori_say(line);
}

static __attribute__((noreturn)) void stop(const char *kind, const char *words, int crashed) {
  int i, depth;
  snprintf(shared->fault, sizeof shared->fault, "%s %s", kind, words);
  depth = backtrace(shared->frames, MAX_FRAMES);
  /* A return address may already belong to the line after the call. */
  for (i = 0; i < depth; i++) {
    shared->frames[i] = (char *) shared->frames[i] - !(crashed && i == CRASH_FRAME);
  }
  shared->depth = depth;
  if (!forked) report_fault();
  fflush(stdout);
  _exit(1);
}

void ishitori_stop(const char *kind, const char *words) { stop(kind, words, 0); }

void ishitori_stop_quoting(const char *kind, const char *words, const char *quote) {
  snprintf(shared->quote, sizeof shared->quote, "%s", quote);
  stop(kind, words, 0);
}

static void on_signal(int number) { stop("exit", signal_words[number], 1); }

/* The compiler calls these two where it could otherwise do as it likes. */
void __ubsan_handle_divrem_overflow(void) { ishitori_stop("exit", signal_words[SIGFPE]); }

void __ubsan_handle_missing_return(void) {
  ishitori_stop("exit", "it reached the end of a function without returning a value");
}

void ishitori_no_return(void) { __ubsan_handle_missing_return(); }

void __assert_fail(const char *test, UNUSED const char *file, UNUSED unsigned line,
                   UNUSED const char *function) {
  char quote[300];
  snprintf(quote, sizeof quote, " (%.200s)", test);
  ishitori_stop_quoting("exit", "it aborted (SIGABRT), as an assertion failed", quote);
}

/* std::cin reads this way once it is no longer tied to stdin. */
WEAK ssize_t read(int descriptor, void *buffer, size_t size) {
  return descriptor == 0 ? ishitori_keyboard(0, buffer, size)
                         : syscall(SYS_read, descriptor, buffer, size);
}

static void replace_keyboard(void) {
  cookie_io_functions_t functions = {ishitori_keyboard, 0, 0, 0};
  stdin = fopencookie(0, "r", functions);
  /* Whoever asks for its descriptor, as std::cin does, must come to read() above. */
  stdin->_fileno = 0;
}

/* This runs before the C++ library ties std::cin to stdin. */
__attribute__((section(".preinit_array"), used)) static void (*first)(void) = replace_keyboard;

/* On a stack of our own, recursion ends at the same depth whatever the user's limits are. */
static void make_stack(void) {
  char *guard = mmap(0, STACK_GUARD + STACK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  bot_stack = guard + STACK_GUARD;
  if (guard == MAP_FAILED || mprotect(bot_stack, STACK, PROT_READ | PROT_WRITE)) _exit(1);
#ifndef COMPILER_FILLS_LOCALS
  memset(bot_stack, UNSET, STACK);
#endif
}

void ishitori_unset_locals(void) {
#ifndef COMPILER_FILLS_LOCALS
  char below[REFILLED];
  memset(below, UNSET, sizeof below);
#endif
}

/* This runs before the constructors of the bot's globals. */
__attribute__((constructor(101))) static void set_up(int count, char **arguments) {
  static char signal_stack[1 << 17];
  static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
  stack_t stack = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
  struct rlimit none = {0, 0};
  const char *seed = getenv("ISHITORI_SEED");
  int persona = personality(0xffffffff);
  unsigned i;
  program = arguments[0];
  if (count == 1 && persona != -1 && personality(persona | ADDR_NO_RANDOMIZE) != -1) {
    execl(program, program, "again", (char *) 0);
  }
  requests = fcntl(0, F_DUPFD_CLOEXEC, 100);
  answers = fcntl(1, F_DUPFD_CLOEXEC, 100);
  dup2(syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDONLY), 0);
  dup2(2, 1);
  setrlimit(RLIMIT_CORE, &none);
  shared = mmap(0, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  /* The first call loads a library, which a signal handler must not do. */
  backtrace(shared->frames, 1);
  sigaltstack(&stack, 0);
  for (i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &action, 0);
  ishitori_seed(seed ? strtoull(seed, 0, 10) : 0);
  make_stack();
  ishitori_before_loading();
}

char *ishitori_request(void) {
  static char line[1 << 16];
  long length = 0;
  while (length == 0 || line[length - 1] != '\n') {
    long got = syscall(SYS_read, requests, line + length, sizeof line - 1 - length);
    if (got <= 0) return 0;
    length += got;
  }
  line[length] = 0;
  return line;
}

int ishitori_fork(void) {
  shared->fault[0] = shared->quote[0] = shared->depth = 0;
  forked = 1;
  return fork();
}

int ishitori_report_end(int status) {
  char line[32];
  if (shared->fault[0]) {
    report_fault();
    return 1;
  }
  snprintf(line, sizeof line, WIFEXITED(status) ? "E %d\n" : "K %d\n",
           WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
  ishitori_say(line);
  return 0;
}

void ishitori_run(void (*body)(void)) {
  static ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = bot_stack;
  context.uc_stack.ss_size = STACK;
  makecontext(&context, body, 0);
  setcontext(&context);
  _exit(1);
}
