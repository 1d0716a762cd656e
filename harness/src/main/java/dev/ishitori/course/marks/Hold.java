package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Why a mark waits for the instructor. Journals store the names. */
public enum Hold {
  UNJUDGED("we could not try the work"),
  REJECTED("the work does not build here, or holds no code"),
  SIGNATURE("it errs, but is perfect when read another way, as with its parameters swapped"),
  NO_LIMIT("it errs, but is not told m, and was judged on several values of m"),
  GUESS("it errs, and we had to guess which code is the bot"),
  VARIES("it errs outside the guard, where its answers vary"),
  EXCEPTION("it threw an exception"),
  EXIT("it crashed, or ended without a move"),
  FORBIDDEN("it made a forbidden call"),
  STEPS("it used up the step budget"),
  TIMEOUT("it ran out of time"),
  MEMORY("it ran out of memory"),
  NO_NUMBER("it answered with something that is no whole number"),
  REMEMBERED("it errs only through what it remembers from an earlier game"),
  CLOCK("it errs, but times its thinking, which our clock may have cut short"),
  SANDBOX("it errs, but our sandbox may have refused it something, such as writing a file"),
  PILE("it errs, and we cannot be sure of its pile, its limit or its level"),

  DRAFT("the course site calls the work a draft"),
  OUT_OF_REACH("its own game never comes to the positions of a part"),
  BY_HAND("a part that is marked by hand has no mark in --by-hand yet");

  private final String meaning;

  Hold(String meaning) {
    this.meaning = meaning;
  }

  /** Returns its name in marks.csv and for {@code --accept}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static String labels(List<Hold> causes) {
    return causes.stream().map(Hold::label).collect(joining(","));
  }

  public String meaning() {
    return meaning;
  }

  /** Returns what a bare {@code --accept} gives. */
  public static List<Hold> usual() {
    return acceptable().stream().filter(each -> each != DRAFT && each != BY_HAND).toList();
  }

  private static List<Hold> acceptable() {
    return Arrays.stream(values()).filter(each -> each != UNJUDGED).toList();
  }

  public static Hold toAccept(String label) {
    if (label.strip().equalsIgnoreCase(UNJUDGED.label())) {
      throw new BadInput(
          "--accept: unjudged work has no proposed mark; set one with =N in --adjust");
    }
    for (Hold cause : acceptable()) {
      if (cause.label().equalsIgnoreCase(label.strip())) {
        return cause;
      }
    }
    String causes = acceptable().stream().map(Hold::label).collect(joining(", "));
    throw new BadInput("--accept: no cause is called '" + label + "'; the causes are " + causes);
  }
}
