public class MyBot {
  /*
   * Returns how many stones to take.
   * {rules}
   */
  public int take(int stones, int maxTake) {
    // Always legal, seldom best. Which piles would you like to leave to your opponent?
    return 1;
  }
}
