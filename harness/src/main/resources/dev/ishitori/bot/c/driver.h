/* What the parts of the driver and the glue give each other. */
#include <stddef.h>

#define WEAK __attribute__((weak))
#define UNUSED __attribute__((unused))

/* The bot's take. The game began from `start` stones. */
long ishitori_take(long stones, long max_take, long start);

/* Calls the main of a whole program. */
int ishitori_program(int count, char **arguments, char **environment);

/* Ends the move with a fault. */
__attribute__((noreturn)) void ishitori_stop(const char *kind, const char *words);

/* Likewise. The quote follows the words, unless it may come from an adapter. */
__attribute__((noreturn)) void ishitori_stop_quoting(const char *kind, const char *words,
                                                     const char *quote);

/* Ends the move with a fault of memory. */
__attribute__((noreturn)) void ishitori_out_of_memory(void);

/* Wipes what earlier calls left on the stack, where the compiler does not fill locals. */
void ishitori_unset_locals(void);

/* Makes the draws and the clocks from here on follow the key. */
void ishitori_seed(unsigned long long key);

/* Sends lines to the harness. */
void ishitori_say(const char *lines);

/* Returns the harness's next line, or null if it has gone. */
char *ishitori_request(void);

/* Forks a child, whose fault is kept for ishitori_report_end. */
int ishitori_fork(void);

/* Tells the harness how a child ended, and returns whether that was a fault. */
int ishitori_report_end(int status);

/* Runs the bot's code, which must not return, on a stack of a fixed size. */
__attribute__((noreturn)) void ishitori_run(void (*body)(void));

/* The looks at a clock, but for those that seeded a generator. */
extern unsigned long ishitori_looks;

/* Returns whether the bot has tried to write where it may not. */
int ishitori_was_refused(void);

/* moves.c and console.c each have their own of the rest. */

/* The linker starts this in place of the submission's main. */
int __wrap_main(void);

void ishitori_note_draw(void);

/* This is called before the constructors of the bot's globals. */
void ishitori_before_loading(void);

/* Every read of the standard input comes here. */
long ishitori_keyboard(void *cookie, char *buffer, size_t size);

/* Stands in for getch. */
int ishitori_key(void);
