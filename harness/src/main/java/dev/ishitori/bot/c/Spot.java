package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;

/**
 * A position that the compiler has named in a source.
 *
 * @param column counted in bytes of UTF-8, from 1
 */
record Spot(Source file, int line, int column) {
  /** Returns where a name first stands in a line. */
  static Optional<Spot> first(String name, Source file, int line) {
    String text = new Spot(file, line, 1).wholeLine();
    return Names.found(text)
        .filter(word -> word.group().equals(name))
        .findFirst()
        .map(word -> text.substring(0, word.start()))
        .map(before -> new Spot(file, line, before.getBytes(UTF_8).length + 1));
  }

  /** Returns the text of its line up to it. */
  String before() {
    byte[] bytes = wholeLine().getBytes(UTF_8);
    return new String(bytes, 0, Math.min(bytes.length, Math.max(0, column - 1)), UTF_8);
  }

  /** Returns the text of its line from it on. */
  String after() {
    return wholeLine().substring(before().length());
  }

  /** Returns the name that starts here, or an empty string. */
  String name() {
    return Names.in(after()).stream().findFirst().filter(after()::startsWith).orElse("");
  }

  private String wholeLine() {
    return file.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }
}
