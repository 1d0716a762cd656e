class MyBot {
  int take(int stones, int maxTake) {
    for (int take = 1; take <= maxTake; take++) {
      if ((stones - take) % (maxTake + 1) == 1) {
        return take;
      }
    }
    throw new IllegalStateException("I have lost");
  }
}
