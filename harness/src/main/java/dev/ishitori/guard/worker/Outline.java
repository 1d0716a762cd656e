package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the compiler's parser sees in one source, which need not compile.
 *
 * @param packageName empty for none
 * @param types every named type, nested ones too
 * @param imports with their dots, and a star if they have one
 * @param names every other name in it, as far as its dots go
 * @param variables the names that stand alone where only a variable can
 * @param inherits whether it may get names from a superclass or a static import
 * @param whole whether it has no syntax error, so that nothing can have been missed
 */
public record Outline(
    String packageName,
    Span packageLine,
    List<Declared> types,
    List<String> imports,
    List<String> names,
    List<String> variables,
    boolean inherits,
    boolean whole) {

  /** A part of the text, in characters. */
  public record Span(int start, int end) {}

  /**
   * A named type.
   *
   * @param supertypes their simple names
   * @param methods the names of its own methods
   * @param moves those of them that give a whole number from two parameters or more
   * @param playable whether it can be made, or one of its moves is static
   */
  public record Declared(
      String name,
      boolean topLevel,
      Span span,
      List<String> supertypes,
      List<String> methods,
      List<String> moves,
      boolean playable) {}

  void write(Encoder out) {
    out.text(packageName);
    write(packageLine, out);
    out.number(types.size());
    for (Declared type : types) {
      out.text(type.name);
      out.flag(type.topLevel);
      write(type.span, out);
      List.of(type.supertypes, type.methods, type.moves).forEach(words -> write(words, out));
      out.flag(type.playable);
    }
    List.of(imports, names, variables).forEach(words -> write(words, out));
    out.flag(inherits);
    out.flag(whole);
  }

  private static void write(Span span, Encoder out) {
    out.number(span.start);
    out.number(span.end);
  }

  private static void write(List<String> words, Encoder out) {
    out.number(words.size());
    words.forEach(out::text);
  }

  public static Outline read(Decoder in) {
    return new Outline(
        in.text(),
        span(in),
        list(in, () -> type(in)),
        words(in),
        words(in),
        words(in),
        in.flag(),
        in.flag());
  }

  private static Declared type(Decoder in) {
    return new Declared(in.text(), in.flag(), span(in), words(in), words(in), words(in), in.flag());
  }

  private static Span span(Decoder in) {
    return new Span(in.natural(), in.natural());
  }

  private static List<String> words(Decoder in) {
    return list(in, in::text);
  }

  private static <T> List<T> list(Decoder in, Supplier<T> item) {
    return Stream.generate(item).limit(in.count()).toList();
  }
}
