package dev.ishitori.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/**
 * Splits a source into words, literals and signs, without its comments and spacing. It needs no
 * toolchain, since reports are drawn from the journal alone, and takes code that does not compile.
 */
public final class Tokens {
  /** The text between two marks. Line comments end in a line feed. */
  private record Comment(String open, String close) {}

  private static final List<Comment> LIKE_C =
      List.of(new Comment("//", "\n"), new Comment("/*", "*/"));

  /** A long string that starts a line is a docstring. */
  private static final List<Comment> PYTHON =
      List.of(new Comment("#", "\n"), new Comment("\"\"\"", "\"\"\""), new Comment("'''", "'''"));

  private static final List<Comment> RUBY =
      List.of(new Comment("#", "\n"), new Comment("\n=begin", "\n=end"));

  private final String text;
  private final List<Comment> comments;
  private final List<String> tokens = new ArrayList<>();
  private int at;
  private boolean startsLine = true;

  private Tokens(String text, List<Comment> comments) {
    this.text = "\n" + text;
    this.comments = comments;
  }

  /** In a language that we do not know, comments count as code. */
  public static List<String> of(OwnSources.File file) {
    String extension =
        FilenameUtils.getExtension(file.path().replace(':', '_')).toLowerCase(Locale.ROOT);
    // Notepad saves Java as .java.txt.
    return new Tokens(file.text(), extension.equals("txt") ? LIKE_C : commentsIn(extension)).all();
  }

  /** Returns whether an extension is that of a source in a language that we know. */
  static boolean isSource(String extension) {
    return !commentsIn(extension).isEmpty();
  }

  private static List<Comment> commentsIn(String extension) {
    return switch (extension) {
      case "java", "c", "h", "cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx" -> LIKE_C;
      case "cs", "js", "mjs", "cjs" -> LIKE_C;
      case "py", "ipynb" -> PYTHON;
      case "rb" -> RUBY;
      default -> List.of();
    };
  }

  /** Returns whether a token is a name, a keyword or a number. */
  public static boolean isWord(String token) {
    return Character.isJavaIdentifierPart(token.charAt(0));
  }

  private List<String> all() {
    while (at < text.length()) {
      if (skipsComment()) {
        continue;
      }
      char next = text.charAt(at);
      if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
        startsLine |= next == '\n';
        at++;
      } else {
        int end = next == '"' || next == '\'' ? endOfLiteral(next) : endOfWordOrSign();
        tokens.add(text.substring(at, end));
        at = end;
        startsLine = false;
      }
    }
    return tokens;
  }

  private boolean skipsComment() {
    for (Comment comment : comments) {
      boolean isString = comment.open.equals(comment.close);
      if (text.startsWith(comment.open, at) && (startsLine || !isString)) {
        int close = text.indexOf(comment.close, at + comment.open.length());
        // A line feed is left, to start the next line.
        at = close < 0 ? text.length() : close + comment.close.stripTrailing().length();
        return true;
      }
    }
    return false;
  }

  /** A short literal that is never closed ends with its line. */
  private int endOfLiteral(char quote) {
    String triple = String.valueOf(quote).repeat(3);
    String mark = text.startsWith(triple, at) ? triple : String.valueOf(quote);
    int end = at + mark.length();
    while (end < text.length() && (mark.equals(triple) || text.charAt(end) != '\n')) {
      if (text.startsWith(mark, end)) {
        return end + mark.length();
      }
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return Math.min(end, text.length());
  }

  private int endOfWordOrSign() {
    int end = at;
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return Math.max(end, at + 1);
  }
}
