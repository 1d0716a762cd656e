class MyBot {
  int take(int stones, int maxTake) {
    return Math.max(1, stones % (maxTake + 1));
  }
}
