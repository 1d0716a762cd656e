class MyBot {
  int take(int stones, int maxTake) {
    int take = (stones - 1) % (maxTake + 1);
    return take == 0 ? 1 : take;
  }
}
