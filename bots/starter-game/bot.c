/*
 * Returns how many stones to take.
 * {rules}
 */
int take(int stones, int max_take) {
  /* These two lines keep the compiler quiet until you use the parameters. */
  (void) stones;
  (void) max_take;
  return 1;
}
