/** Whoever takes the last stone loses. */
public class MyBot {
  /** Returns how many stones to take: at least 1, and at most maxTake and stones. */
  public int take(int stones, int maxTake) {
    // Always legal, seldom best. Which piles would you like to leave to your opponent?
    return 1;
  }
}
