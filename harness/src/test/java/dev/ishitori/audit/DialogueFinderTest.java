package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.audit.Findings.Verdict;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.plan.Settings;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs of many styles, of which nothing is told but the game. */
class DialogueFinderTest {
  private static final int QUICK_STYLES = 2;

  private static int perfect(int n, int m) {
    return Math.max(1, (n - 1) % (m + 1));
  }

  private record Result(FoundDialogue dialogue, Findings findings, int starts) {
    boolean isHeld() {
      return !dialogue.confirmed()
          || findings.doubts().contains(Doubt.PILE)
          || findings.commonestSilence().isPresent();
    }
  }

  private static Result audit(
      String rules, String n, String m, Console given, Consumer<Scripted> main) {
    return audit(rules, n, m, given, source("int left;"), main);
  }

  private static OwnSources source(String text) {
    return new OwnSources(List.of(new OwnSources.File("Game.java", text)), false);
  }

  private static Result audit(
      String rules,
      String n,
      String m,
      Console given,
      OwnSources sources,
      Consumer<Scripted> main) {
    Scripted program = new Scripted(main);
    FoundDialogue found =
        DialogueFinder.workOut(Audits.ofConsole(rules, n, m, given), program, sources, () -> {});
    int starts = program.starts;
    Settings own = Audits.ofConsole(rules, found.n(), found.m(), found.console());
    return new Result(found, ConsoleAudit.run(own, program, "x", () -> {}), starts);
  }

  private static Result audit(String rules, String n, String m, Consumer<Scripted> main) {
    return audit(rules, n, m, Console.UNKNOWN, main);
  }

  private enum Pile {
    FIXED,
    ASKED,
    ASKED_WITHIN,
    DRAWN
  }

  private enum Starter {
    BOT,
    ME,
    ASKED,
    CHOSEN,
    DRAWN
  }

  private enum Shown {
    IN_PROMPT,
    AFTER_EACH,
    BESIDE_TAKE,
    ROW,
    UPWARDS
  }

  private enum Take {
    NUMBER,
    ONE_AS_WORD,
    LAST_UNSAID
  }

  /** One way to write the game in which the last stone loses. */
  private record Style(
      Pile pile,
      Starter starter,
      Shown shown,
      Take take,
      boolean name,
      boolean asksLimit,
      boolean checks,
      boolean levels,
      boolean pauses,
      boolean again,
      boolean japanese) {
    static Style drawn(int seed) {
      Random random = new Random(seed * 7919L);
      random.nextInt();
      Shown shown = List.of(Shown.values()).get(random.nextInt(5));
      return new Style(
          List.of(Pile.values()).get(random.nextInt(shown == Shown.UPWARDS ? 3 : 4)),
          List.of(Starter.values()).get(random.nextInt(5)),
          shown,
          List.of(Take.values()).get(random.nextInt(3)),
          random.nextInt(3) == 0,
          random.nextInt(3) == 0,
          random.nextBoolean(),
          random.nextInt(3) == 0,
          random.nextInt(5) == 0,
          random.nextInt(3) == 0,
          random.nextBoolean());
    }

    private String in(String english, String other) {
      return japanese ? other : english;
    }

    void play(Scripted io, IntBinaryOperator strategy) {
      if (name) {
        io.say(in("Hello, ", "こんにちは、") + io.ask(in("Your name? ", "名前は？")));
      }
      do {
        boolean easy =
            levels && io.number(in("1) easy\n2) hard\nLevel: ", "1:弱い 2:強い > "), 1, 2) == 1;
        int n =
            switch (pile) {
              case FIXED -> 22;
              case ASKED -> io.number(in("How many stones? ", "石の数は？"));
              case ASKED_WITHIN ->
                  io.number(in("How many stones (10-40)? ", "石の数(10〜40)？"), 10, 40);
              case DRAWN -> 15 + io.random.nextInt(16);
            };
        int m = asksLimit ? io.number(in("Most at once? ", "一度に取れる数は？")) : 3;
        io.say(in("We play with " + n + " stones.", "石は" + n + "個で始めます。"));
        game(
            io,
            n,
            m,
            easy ? (left, most) -> 1 + io.random.nextInt(Math.min(left, most)) : strategy);
      } while (again && io.ask(in("Another game (y/n)? ", "もう一度？(y/n)")).equals("y"));
    }

    private void game(Scripted io, int n, int m, IntBinaryOperator strategy) {
      boolean mine =
          switch (starter) {
            case BOT -> true;
            case ME -> false;
            case ASKED -> !io.ask(in("Will you start (y/n)? ", "先手にする？(y/n)")).equals("y");
            case CHOSEN -> (n - 1) % (m + 1) != 0;
            case DRAWN -> io.random.nextBoolean();
          };
      for (int left = n; left > 0; mine = !mine) {
        if (mine) {
          int taken = strategy.applyAsInt(left, m);
          left -= taken;
          if (take == Take.LAST_UNSAID && left <= 1) {
            io.say(left == 1 ? in("I win!", "私の勝ち") : in("You win!", "あなたの勝ち"));
            return;
          }
          io.say(
              (take == Take.ONE_AS_WORD && taken == 1
                      ? in("I take a single stone", "私はひとつ取ります")
                      : in("I take " + taken + " stones", "私は" + taken + "個取ります"))
                  + (shown == Shown.BESIDE_TAKE
                      ? in(", leaving " + left, "。残り" + left + "個")
                      : ""));
          if (pauses && left > 0) {
            io.ask(in("Press Enter to go on", "Enterを押してください"));
          }
        } else {
          String prompt =
              (shown == Shown.IN_PROMPT ? in(left + " left. ", "残り" + left + "個。") : "")
                  + in("Take 1 to " + m + ": ", "何個取る？(1〜" + m + ")");
          int taken = checks ? io.number(prompt, 1, Math.min(m, left)) : io.number(prompt);
          left -= taken;
          io.say(in("You take " + taken + " stones", "あなたは" + taken + "個取ります"));
        }
        switch (shown) {
          case AFTER_EACH -> io.say(in("On the table: ", "場の石：") + left);
          case ROW -> io.say(in("| ", "●").repeat(Math.max(0, left)));
          case UPWARDS -> io.say(in("Total so far: ", "合計：") + (n - left));
          default -> {}
        }
      }
      io.say(mine ? in("I win!", "私の勝ち") : in("You win!", "あなたの勝ち"));
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, QUICK_STYLES);
  }

  @Test
  @Tag("slow")
  void moreStylesAreJudgedAlike() {
    for (int seed = QUICK_STYLES; seed < 12; seed++) {
      everyStyleOfAPerfectProgramIsPerfect(seed);
      everyStyleShowsTheOneBlunderAndItsOptionsGiveTheSameAudit(seed);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyStyleOfAPerfectProgramIsPerfect(int seed) {
    Style style = Style.drawn(seed);
    Result result =
        audit("misere", "5..30", "2..4", io -> style.play(io, DialogueFinderTest::perfect));
    String about = style + " " + result.dialogue + result.findings.smallestMistake();
    assertThat(result.findings.verdict()).as(about).isEqualTo(Verdict.PERFECT);
    assertThat(result.dialogue.m()).as(about).isEqualTo(style.asksLimit ? "2..4" : "3");
    assertThat(result.dialogue.n())
        .as(about)
        .matches(
            switch (style.pile) {
              case FIXED -> "22";
              case DRAWN -> "1[56]..(29|30)";
              case ASKED -> "5..30";
              case ASKED_WITHIN -> "(5|10)..30";
            });
    assertThat(result.starts).as(about).isLessThan(700);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyStyleShowsTheOneBlunderAndItsOptionsGiveTheSameAudit(int seed) {
    Style style = Style.drawn(seed + 1_000);
    Consumer<Scripted> main = io -> style.play(io, (n, m) -> n == 7 && m == 3 ? 1 : perfect(n, m));
    Result result = audit("misere", "5..30", "3", main);
    String about = style + " " + result.dialogue + result.findings.smallestMistake();
    assertThat(result.findings.smallestMistake())
        .as(about)
        .isEqualTo(new Mistake(7, 3, 1L, null, ""));
    assertThat(result.findings.positions() - result.findings.correct()).as(about).isOne();
    assertThat(result.isHeld()).as(about).isFalse();
    FoundDialogue found = result.dialogue;
    assertThat(
            audit("misere", found.n(), found.m(), found.console(), main).findings.openings().map())
        .as(about)
        .isEqualTo(result.findings.openings().map());
  }

  /** We start from a pile that is never shown. */
  private static Consumer<Scripted> hidden(IntBinaryOperator strategy) {
    return io -> {
      for (int n = 21 - io.number("Yours? "); n > 0; n -= io.number("Yours? ")) {
        int take = strategy.applyAsInt(n, 3);
        io.say(take == 1 ? "Mine: just the one" : "Mine: " + take);
        n -= take;
        if (n <= 0) {
          return;
        }
      }
    };
  }

  @Test
  void aPileThatIsNeverShownIsJudgedButHeld() {
    assertThat(audit("misere", "21", "3", hidden(DialogueFinderTest::perfect)).findings.verdict())
        .isEqualTo(Verdict.PERFECT);
    Result weak = audit("misere", "21", "3", hidden((n, m) -> n == 7 ? 3 : perfect(n, m)));
    assertThat(weak.findings.smallestMistake()).isEqualTo(new Mistake(7, 3, 3L, null, ""));
    assertThat(weak.isHeld()).isTrue();
  }

  /** We start, and the pile is shown in each prompt. */
  private static Consumer<Scripted> plain(int pile, int m, IntBinaryOperator strategy) {
    return io -> {
      for (int n = pile; n > 0; ) {
        n -= io.number(n + " left. Take up to " + m + ": ", 1, m);
        if (n > 0) {
          int take = strategy.applyAsInt(n, m);
          io.say("I take " + take);
          n -= take;
        }
      }
    };
  }

  @Test
  void aFixedPileAndLimitAreFollowed() {
    Result result = audit("misere", "21", "3", plain(33, 5, DialogueFinderTest::perfect));
    assertThat(List.of(result.dialogue.n(), result.dialogue.m())).containsExactly("33", "5");
    assertThat(result.findings.verdict()).isEqualTo(Verdict.PERFECT);
  }

  @Test
  void weakProgramsGetTheirMarks() {
    for (IntBinaryOperator weak :
        List.<IntBinaryOperator>of((n, m) -> 1, Math::min, (n, m) -> (n - 1) % (m + 1))) {
      Result result = audit("misere", "22", "3", plain(22, 3, weak));
      assertThat(result.findings.verdict()).isNotEqualTo(Verdict.PERFECT);
      assertThat(result.isHeld()).as("%s", result.dialogue).isFalse();
    }
  }

  @Test
  void aProgramForTheOtherEndingIsHeld() {
    Result result = audit("misere", "21", "3", plain(21, 3, (n, m) -> Math.max(1, n % (m + 1))));
    assertThat(result.findings.verdict()).isEqualTo(Verdict.IMPERFECT);
    assertThat(result.isHeld()).isTrue();
  }

  @Test
  void aGameForTwoPeopleIsUnjudged() {
    Consumer<Scripted> two =
        io -> {
          for (int n = io.number("Stones? "), player = 1; n > 0; player = 3 - player) {
            int take = io.number(n + " left. Player " + player + ", take 1-3: ");
            io.say("Player " + player + " takes " + take);
            n -= take;
          }
        };
    assertThatThrownBy(() -> audit("misere", "5..30", "3", two))
        .isInstanceOf(GivenUp.class)
        .hasMessageContainingAll("--console", "The screen ended", "Player");
  }

  @Test
  void aTinyGameProvesNothing() {
    assertThatThrownBy(() -> audit("misere", "21", "3", plain(5, 3, DialogueFinderTest::perfect)))
        .isInstanceOf(GivenUp.class);
  }

  @Test
  void aLastStoneThatIsTakenSilentlyIsNoWin() {
    Consumer<Scripted> greedy =
        io -> {
          for (int n = 21; n > 0; ) {
            n -= io.number(n + " left: ");
            if (n <= 3) {
              io.say(n <= 0 ? "I win" : "You win");
              return;
            }
            io.say("I take " + perfect(n, 3));
            n -= perfect(n, 3);
          }
        };
    assertThat(audit("misere", "21", "3", greedy).findings.verdict()).isEqualTo(Verdict.FAULTY);
  }

  @Test
  void eitherOptionMayBeLeftOutAndAGivenPatternFollowsADrawnPile() {
    Consumer<Scripted> drawn =
        io -> plain(15 + io.random.nextInt(16), 3, DialogueFinderTest::perfect).accept(io);
    for (Console given :
        List.of(
            new Console("", null, null),
            new Console(null, "I take (?<take>\\d)", null),
            new Console("", "I take (?<take>\\d)", false))) {
      assertThat(audit("misere", "20", "3", given, drawn).findings.verdict())
          .isEqualTo(Verdict.PERFECT);
    }
  }

  @Test
  void takesThatAreAllWordsAreReadFromThePile() {
    for (boolean botFirst : List.of(true, false)) {
      Consumer<Scripted> main =
          io -> {
            io.say("There are 23 matches.");
            for (int n = 23 - (botFirst ? 0 : io.number("You? ")); n > 0; n -= io.number("You? ")) {
              int take = n == 7 ? 1 : perfect(n, 3);
              n -= take;
              io.say("I take " + List.of("one", "two", "three").get(take - 1) + ". Left: " + n);
            }
          };
      Result result = audit("misere", "23", "3", main);
      assertThat(result.dialogue.n()).isEqualTo("23");
      assertThat(result.dialogue.console().botFirst()).isEqualTo(botFirst);
      assertThat(result.findings.smallestMistake()).isEqualTo(new Mistake(7, 3, 1L, null, ""));
    }
  }

  @Test
  void aLevelThatIsNamedByAWordIsFound() {
    Consumer<Scripted> main =
        io -> {
          boolean hard = io.ask("Stufen: leicht, schwer\nDeine Wahl: ").equals("schwer");
          plain(22, 3, hard ? DialogueFinderTest::perfect : (n, m) -> 1).accept(io);
        };
    Result result = audit("misere", "22", "3", main);
    assertThat(result.dialogue.console().answers()).isEqualTo("schwer");
    assertThat(result.findings.verdict()).isEqualTo(Verdict.PERFECT);
  }

  /** Plays perfectly on one level, and takes one stone on any other. */
  private static Result withLevels(String question, String hard) {
    return audit(
        "misere",
        "22",
        "3",
        io ->
            plain(22, 3, io.ask(question).equals(hard) ? DialogueFinderTest::perfect : (n, m) -> 1)
                .accept(io));
  }

  @Test
  void aLevelThatIsNeverNamedIsFoundOrHeld() {
    assertThat(withLevels("Level: ", "expert").isHeld()).isTrue();
    assertThat(withLevels("22 stones, take 1 to 3.\nLevel: ", "expert").isHeld()).isTrue();
    assertThat(withLevels("Level (1-50): ", "42").isHeld()).isTrue();
    assertThat(withLevels("Level: ", "7").findings.verdict()).isEqualTo(Verdict.PERFECT);
  }

  @Test
  void anAnswerThatIsRepeatedIsANameOnlyIfNoWordOfTheSourceChangesThePlay() {
    OwnSources quoting = source("if (answer.equals(\"expert\"))");
    assertThat(repeatingItsAnswer(DialogueFinderTest::perfect, quoting).isHeld()).isTrue();
    assertThat(repeatingItsAnswer((n, m) -> 1, quoting).isHeld()).isFalse();
    assertThat(repeatingItsAnswer((n, m) -> 1, OwnSources.NONE).isHeld()).isTrue();
  }

  /** Takes one stone, unless its question is answered with "expert". */
  private static Result repeatingItsAnswer(IntBinaryOperator expert, OwnSources sources) {
    Consumer<Scripted> main =
        io -> {
          String answer = io.ask("Well? ");
          io.say("So be it, " + answer + ". 22 stones, take 1 to 3.");
          plain(22, 3, answer.equals("expert") ? expert : (n, m) -> 1).accept(io);
        };
    return audit("misere", "22", "3", Console.UNKNOWN, sources, main);
  }

  @Test
  void aLimitThatIsAskedForAndIgnoredIsNotPerfect() {
    Consumer<Scripted> main =
        io -> {
          int n = io.number("Stones? ");
          io.number("Limit? ");
          for (; n > 0; n -= io.number(n + " left. You? ")) {
            io.say("I take " + perfect(n, 3));
            n -= perfect(n, 3);
          }
        };
    assertThat(audit("misere", "5..30", "2..4", main).findings.verdict()).isEqualTo(Verdict.FAULTY);
  }

  @Test
  void aMenuLeadsPastTheGameForTwoAndBothStartersArePlayed() {
    Consumer<Scripted> main =
        io -> {
          boolean alone = io.number("1: two players, 2: the computer? ", 1, 2) == 2;
          io.ask("Name? ");
          boolean mine = io.number("Start (1) or follow (2)? ", 1, 2) == 2;
          for (int n = 22; n > 0; mine = !mine) {
            int take = mine && alone ? perfect(n, 3) : io.number("How many? ", 1, 3);
            io.say((mine ? "It took " : "You took ") + take + " from the stack of " + n);
            n -= take;
          }
        };
    Result result = audit("misere", "22", "3", main);
    assertThat(result.dialogue.console().answers()).matches("2,[^,]*,\\{(1\\|2|2\\|1)}");
    assertThat(result.findings.verdict()).isEqualTo(Verdict.PERFECT);
  }
}
