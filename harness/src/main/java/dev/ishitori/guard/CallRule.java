package dev.ishitori.guard;

/** What the guard does about one use of the JDK. {@code allow-list.txt} explains the actions. */
record CallRule(Action action, String argument) {
  static final CallRule ALLOW = new CallRule(Action.ALLOW, "");

  enum Action {
    ALLOW,
    FORBID,
    REPLACE,
    GATHER,
    SUPPLY,
    CLOCK,
    RENAME,
    SEQUENTIAL,
    TOPIC
  }

  /** Returns a refusal; the topic, which may be empty, says what the call is for. */
  static CallRule forbid(String topic) {
    return new CallRule(Action.FORBID, topic);
  }

  boolean allows() {
    return action == Action.ALLOW;
  }
}
