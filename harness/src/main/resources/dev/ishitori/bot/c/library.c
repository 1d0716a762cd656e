/* Functions of the C library that need more than they do here. A bot's own function wins. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "driver.h"

enum { MAX_FIELDS = 8 };

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
FILE *_IO_fopen(const char *path, const char *mode);

void ishitori_out_of_memory(void) {
  ishitori_stop("memory", "it asked for more memory than a bot gets (--memory)");
}

/* A bot that got null at our limit would go on to crash, or to give a wrong answer. */
static void *granted(void *block) {
  if (!block) ishitori_out_of_memory();
  return block;
}

WEAK void *malloc(size_t size) { return granted(__libc_malloc(size)); }
WEAK void *calloc(size_t count, size_t size) { return granted(__libc_calloc(count, size)); }

WEAK void *realloc(void *old, size_t size) {
  void *block = __libc_realloc(old, size);
  return size ? granted(block) : block;
}

static int refused;

int ishitori_was_refused(void) { return refused |= errno == EROFS; }

/* A refusal is noted at once, as scanf hides errno while it waits. */
WEAK FILE *fopen(const char *path, const char *mode) {
  FILE *file = _IO_fopen(path, mode);
  ishitori_was_refused();
  return file;
}

/* Microsoft's scanf_s has a size after each buffer for %c, %s and %[. */
int ishitori_scanf_s(const char *format, ...) {
  void *to[MAX_FIELDS] = {0};
  const char *at = format;
  int fields = 0;
  va_list arguments;
  va_start(arguments, format);
  while ((at = strchr(at, '%')) && at[1]) {
    int stored = at[1] != '*' && at[1] != '%';
    at += 1 + strspn(at + 1, "*0123456789hlLjzt");
    if (!*at) break;
    if (stored) {
      if (fields == MAX_FIELDS) ishitori_stop("exception", "one scanf_s may read 8 values at most");
      to[fields++] = va_arg(arguments, void *);
      if (strchr("cs[", *at)) (void) va_arg(arguments, unsigned);
    }
    at++;
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
