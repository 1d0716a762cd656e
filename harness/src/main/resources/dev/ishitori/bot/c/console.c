/* The main program of a whole console game. DriverConsole has the protocol.
 *
 * A program may have a global called close, kill or read, so those go through syscall().
 * The command line defines MAX_OUTPUT, the bytes that a program may print in one turn.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "driver.h"

enum { LINE_BYTES = 900, READING = 0, WRITING = 1 };

/* What may have hindered the child in a turn, as bits. */
enum { CLOCK = 1, REFUSED = 2 };

/* Three pipes: what the child prints, what is typed to it, and a byte each time that it waits. */
static int screen[2], keyboard[2], waits[2];
static pid_t child;

/* The line that the child is reading. */
static char typed[1 << 16];
static size_t typed_length, typed_read;

/* C++ has buffers of its own. */
WEAK void ishitori_flush_streams(void) {}

void ishitori_note_draw(void) {}

/* As at a terminal, a read gets one line at most. */
long ishitori_keyboard(UNUSED void *cookie, char *buffer, size_t size) {
  if (typed_read == typed_length) {
    char doubts = (ishitori_looks > 1 ? CLOCK : 0) | (ishitori_was_refused() ? REFUSED : 0);
    ishitori_flush_streams();
    fflush(stdout);
    fflush(stderr);
    syscall(SYS_write, waits[WRITING], &doubts, 1);
    ishitori_looks = 0;
    typed_read = typed_length = 0;
    while (typed_length == 0 || typed[typed_length - 1] != '\n') {
      long got =
          syscall(SYS_read, keyboard[READING], typed + typed_length, sizeof typed - typed_length);
      if (got <= 0) _exit(1);
      typed_length += got;
    }
  }
  if (size > typed_length - typed_read) size = typed_length - typed_read;
  memcpy(buffer, typed + typed_read, size);
  typed_read += size;
  return size;
}

/* A key is pressed without Enter, so only an empty line gives that. */
int ishitori_key(void) {
  int key = getchar();
  while (key == '\n' && typed_length > 1) key = getchar();
  return key == '\n' ? '\r' : key;
}

static void close_ends(int childs) {
  syscall(SYS_close, screen[childs ? WRITING : READING]);
  syscall(SYS_close, waits[childs ? WRITING : READING]);
  syscall(SYS_close, keyboard[childs ? READING : WRITING]);
}

/* Returns the child's status. One that has already exited keeps its own. */
static int end_child(void) {
  int status = 0;
  if (child) {
    syscall(SYS_kill, child, SIGKILL);
    waitpid(child, &status, 0);
    close_ends(0);
    child = 0;
  }
  return status;
}

/* Passes on what has been printed, and returns 0 once that is more than there is room for. */
static int pass_output(long *room) {
  unsigned char bytes[LINE_BYTES];
  char line[2 * LINE_BYTES + 4] = "O ";
  long got;
  while ((got = syscall(SYS_read, screen[READING], bytes, sizeof bytes)) > 0) {
    long i, kept = got < *room ? got : *room;
    for (i = 0; i < kept; i++) {
      line[2 + 2 * i] = "0123456789abcdef"[bytes[i] >> 4];
      line[3 + 2 * i] = "0123456789abcdef"[bytes[i] & 15];
    }
    strcpy(line + 2 + 2 * kept, "\n");
    ishitori_say(line);
    *room -= kept;
    if (kept < got) return 0;
  }
  return 1;
}

static void follow_turn(void) {
  /* Output is collected now and then, as waking for each character would be slow. */
  static const struct timespec interval = {0, 5000000};
  struct pollfd event = {.fd = waits[READING], .events = POLLIN};
  long room = MAX_OUTPUT;
  int over = 0;
  char byte;
  while (!over) {
    over = ppoll(&event, 1, &interval, 0) > 0;
    if (!pass_output(&room)) {
      end_child();
      ishitori_say("L\n");
      return;
    }
  }
  if (syscall(SYS_read, waits[READING], &byte, 1) == 1) {
    if (byte & CLOCK) ishitori_say("C\n");
    if (byte & REFUSED) ishitori_say("N\n");
    ishitori_say("W\n");
  } else {
    ishitori_report_end(end_child());
  }
}

/* Only a child returns, so each game constructs the program's globals anew. */
void ishitori_before_loading(void) {
  char *request;
  ishitori_say("R\n");
  while ((request = ishitori_request())) {
    if (*request == 'G') {
      end_child();
      if (pipe2(screen, 0) || pipe2(keyboard, 0) || pipe2(waits, 0)) _exit(1);
      child = ishitori_fork();
      if (child < 0) _exit(1);
      close_ends(child != 0);
      if (child == 0) {
        dup2(screen[WRITING], 1);
        dup2(screen[WRITING], 2);
        /* What it prints just before a crash or an endless loop is then seen too. */
        setvbuf(stdout, 0, _IONBF, 0);
        ishitori_seed(strtoull(request + 2, 0, 10));
        return;
      }
      fcntl(screen[READING], F_SETFL, O_NONBLOCK);
    } else {
      syscall(SYS_write, keyboard[WRITING], request + 2, strlen(request + 2));
    }
    follow_turn();
  }
  end_child();
  _exit(0);
}

static void play(void) {
  static char name[] = "game", *arguments[] = {name, 0};
  exit(ishitori_program(1, arguments, environ));
}

int __wrap_main(void) { ishitori_run(play); }
