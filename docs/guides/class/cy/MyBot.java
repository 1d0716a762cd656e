class MyBot {
  int take(int stones, int maxTake) {
    return (stones - 1) % (maxTake + 1);
  }
}
