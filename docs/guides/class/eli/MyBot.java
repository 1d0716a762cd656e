class MyBot {
  int take(int stones, int maxTake) {
    return Math.Max(1, (stones - 1) % (maxTake + 1));
  }
}
