/* Returns how many stones to take: 1 to max_take, and no more than there are. */
int take(int stones, int max_take) {
  /* These two lines keep the compiler quiet until you use the parameters. */
  (void) stones;
  (void) max_take;
  return 1;
}
