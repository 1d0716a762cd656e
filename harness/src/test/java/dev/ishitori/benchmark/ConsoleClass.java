package dev.ishitori.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a class for the game in which 1 to 3 stones are taken and the last one loses. Each student
 * can hand in a whole console game, or the same strategy as a function.
 */
final class ConsoleClass {
  /** The options of that game. */
  static final List<String> GAME = List.of("-n", "10..30", "-m", "3");

  /** A take from the pile {@code s}, in the terms that all the languages share. */
  enum Strategy {
    PERFECT(true, "most(1, (s - 1) % 4)"),
    PERFECT_WITH_DICE(true, "either((s - 1) % 4, draw(1, least(s, 3)))"),
    OTHER_ENDING(false, "most(1, s % 4)"),
    GREEDY(false, "most(1, least(s - 1, 3))"),
    RANDOM(false, "draw(1, least(s, 3))");

    final boolean perfect;
    private final String take;

    Strategy(boolean perfect, String take) {
      this.perfect = perfect;
      this.take = take;
    }
  }

  private enum Pile {
    ASKED,
    FIXED,
    DRAWN
  }

  private enum Opening {
    BOT_STARTS,
    PERSON_STARTS,
    ASKS_NAME,
    ASKS_WHO_STARTS
  }

  private record Words(
      String name, String pile, String first, String left, String ask, String took, String end) {}

  private static final List<Words> WORDS =
      List.of(
          new Words(
              "Your name: ",
              "How many stones? ",
              "Who starts (1 = you, 2 = me)? ",
              "Stones left: ",
              "Take 1 to 3: ",
              "I take ",
              "Game over"),
          new Words(
              "Nombre: ",
              "Palillos al empezar: ",
              "Empieza (1 jugador, 2 ordenador): ",
              "Quedan ",
              "Tu turno (1-3): ",
              "El ordenador quita ",
              "Fin"),
          new Words("名前: ", "石の数: ", "先攻は 1、後攻は 2: ", "残り ", "何個取りますか: ", "コンピュータが取った数 ", "終了"),
          new Words(
              "Name: ",
              "Anzahl: ",
              "Wer beginnt? 1 Mensch, 2 Rechner: ",
              "Haufen = ",
              "> ",
              "Rechner: ",
              "Ende"));

  /** One language's way to say the few things that a game needs. */
  private record Syntax(
      String file,
      String head,
      String function,
      String main,
      String line,
      String number,
      String say,
      String marks,
      String when,
      String loop,
      String close,
      String end) {}

  private static final List<Syntax> LANGUAGES =
      List.of(
          new Syntax(
              "Game.java",
              """
              public class Game {
              static int most(int a, int b) { return Math.max(a, b); }
              static int least(int a, int b) { return Math.min(a, b); }
              static int either(int a, int b) { return a > 0 ? a : b; }
              static int draw(int a, int b) { return a + (int) (Math.random() * (b - a + 1)); }
              """,
              "public int take(int s, int m) { return %s; }\n}\n",
              """
              static java.util.Scanner in = new java.util.Scanner(System.in);
              static String line(String ask) { System.out.print(ask); return in.nextLine(); }
              public static void main(String[] arguments) {
              int s, t, turn;\
              """,
              "line(\"%s\")",
              "Integer.parseInt(line(\"%s\").trim())",
              "System.out.println(\"%s\" + %s)",
              "System.out.println(\"|\".repeat(s))",
              "if (%s) {",
              "while (%s) {",
              "}",
              "System.out.println(\"%s\");\n}\n}"),
          new Syntax(
              "game.py",
              """
              from random import randint as draw
              most, least, either = max, min, lambda a, b: a or b
              """,
              "def take(s, m):\n    return %s\n",
              "if __name__ == '__main__':",
              "input('%s')",
              "int(input('%s'))",
              "print('%s' + str(%s))",
              "print('O ' * s)",
              "if %s:",
              "while %s:",
              "",
              "print('%s')"),
          new Syntax(
              "game.c",
              """
              #include <stdio.h>
              #include <stdlib.h>
              #define most(a, b) ((a) > (b) ? (a) : (b))
              #define least(a, b) ((a) < (b) ? (a) : (b))
              #define either(a, b) ((a) > 0 ? (a) : (b))
              #define draw(a, b) ((a) + rand() % ((b) - (a) + 1))
              """,
              "int take(int s, int m) { return %s; }\n",
              """
              char word[80];
              char *line(char *ask) { printf("%s", ask); scanf("%79s", word); return word; }
              int main(void) {
              int s, t, turn;\
              """,
              "line(\"%s\")",
              "atoi(line(\"%s\"))",
              "printf(\"%s%%d\\n\", %s)",
              "for (int i = 0; i <= s; i++) putchar(i < s ? '*' : '\\n')",
              "if (%s) {",
              "while (%s) {",
              "}",
              "puts(\"%s\");\nreturn 0;\n}"));

  private ConsoleClass() {}

  static String name(int student) {
    return "s" + (1000 + student);
  }

  static Strategy strategy(int student) {
    return Strategy.values()[student % Strategy.values().length];
  }

  static Path ofFunctions(Path folder, int size) throws IOException {
    for (int student = 0; student < size; student++) {
      handIn(folder, student, syntax(student).function.formatted(strategy(student).take));
    }
    return folder;
  }

  static Path ofGames(Path folder, int size) throws IOException {
    Random choices = new Random(1);
    for (int student = 0; student < size; student++) {
      handIn(folder, student, game(syntax(student), strategy(student), choices));
    }
    return folder;
  }

  private static Syntax syntax(int student) {
    return LANGUAGES.get(student % LANGUAGES.size());
  }

  private static void handIn(Path folder, int student, String code) throws IOException {
    Syntax syntax = syntax(student);
    Path own = Files.createDirectories(folder.resolve(name(student)));
    Files.writeString(own.resolve(syntax.file), syntax.head + code);
  }

  /** It is indented for Python's sake, which also bears the semicolons. */
  private static String game(Syntax in, Strategy strategy, Random choices) {
    Words words = WORDS.get(choices.nextInt(WORDS.size()));
    Opening opening = Opening.values()[choices.nextInt(Opening.values().length)];
    Pile pile = Pile.values()[choices.nextInt(Pile.values().length)];
    boolean marks = choices.nextInt(4) == 0;
    List<String> lines = new ArrayList<>(List.of(in.main));
    if (opening == Opening.ASKS_NAME) {
      lines.add(" " + in.line.formatted(words.name) + ";");
    }
    lines.add(
        switch (pile) {
          case ASKED -> " s = " + in.number.formatted(words.pile) + ";";
          case FIXED -> " s = " + (20 + choices.nextInt(16)) + ";";
          case DRAWN -> " s = draw(15, 25);";
        });
    lines.add(
        switch (opening) {
          case PERSON_STARTS -> " turn = 1;";
          case ASKS_WHO_STARTS -> " turn = " + in.number.formatted(words.first) + ";";
          case BOT_STARTS, ASKS_NAME -> " turn = 2;";
        });
    lines.addAll(
        List.of(
            " " + in.loop.formatted("s > 0"),
            "  " + (marks ? in.marks : in.say.formatted(words.left, "s")) + ";",
            "  t = 0;",
            "  " + in.when.formatted("turn == 1"),
            "   " + in.loop.formatted("t != most(1, least(t, least(s, 3)))"),
            "    t = " + in.number.formatted(words.ask) + ";",
            "   " + in.close,
            "  " + in.close,
            "  " + in.when.formatted("turn != 1"),
            "   t = " + strategy.take + ";",
            "   " + in.say.formatted(words.took, "t") + ";",
            "  " + in.close,
            "  s = s - t;",
            "  turn = turn % 2 + 1;",
            " " + in.close,
            " " + in.end.formatted(words.end),
            ""));
    return String.join("\n", lines);
  }
}
