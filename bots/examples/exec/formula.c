/* A perfect bot in C. Run it as: cc -o formula formula.c && ./ishitori audit exec:./formula */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  const char *rules = getenv("ISHITORI_RULES");
  int spare = rules != NULL && strcmp(rules, "normal") == 0 ? 0 : 1;
  char line[256];
  int stones, max_take;

  /* Reading whole lines ignores any fields that later versions add. */
  while (fgets(line, sizeof line, stdin) != NULL && sscanf(line, "%d %d", &stones, &max_take) == 2) {
    int take = (stones - spare) % (max_take + 1);
    printf("%d\n", take == 0 ? 1 : take);
    /* Without the flush the answer would wait in a buffer until the clock ran out. */
    fflush(stdout);
  }
  return 0;
}
