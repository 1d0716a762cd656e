package dev.ishitori.submission;

import java.util.Set;
import java.util.regex.Pattern;

/** Tells from a file's name, and at need its text, whether it may hold a student's code. */
public final class Formats {
  private static final int MAX_READ = 1 << 20;
  private static final Set<String> ARCHIVES =
      Set.of("7z", "jar", "tar", "tbz", "tbz2", "tgz", "txz", "zip");
  private static final Set<String> PACKED =
      Set.of(
          "bz2", "cab", "gz", "lha", "lz", "lzh", "lzma", "rar", "war", "xz", "z", "zipx", "zst");
  private static final Set<String> CODE =
      Set.of(
          "c", "c++", "cc", "class", "clj", "cpp", "cs", "cxx", "dart", "exe", "f90", "fs", "fsx",
          "go", "groovy", "h", "hpp", "hs", "ipynb", "jav", "java", "jl", "js", "kt", "kts", "lisp",
          "lua", "m", "ml", "pas", "pde", "php", "pl", "py", "pyc", "r", "rb", "rkt", "rs", "scala",
          "scm", "sh", "swift", "ts", "vb");
  private static final Set<String> DOCUMENTS =
      Set.of("doc", "docx", "gif", "jpeg", "jpg", "mf", "odt", "pdf", "png", "pptx", "xlsx");
  private static final Set<String> TEXTS = Set.of("htm", "html", "md", "txt");
  private static final Pattern FUNCTION =
      Pattern.compile("\\w\\([^()]{0,200}\\)\\s*[{:;]|\\)\\s*\\{");

  private Formats() {}

  /** Returns whether its name is that of an archive that can be opened. */
  static boolean isArchive(SubmittedFile item) {
    return ARCHIVES.contains(item.extension())
        || item.name().matches("(?i).*\\.tar[^.]*\\.(gz|xz|bz2)");
  }

  /** Returns whether it is an archive or a compressed file of any kind. */
  public static boolean isPacked(SubmittedFile item) {
    return ARCHIVES.contains(item.extension()) || PACKED.contains(item.extension());
  }

  /** Returns whether it is code in any language, or is packed. */
  public static boolean isWork(SubmittedFile item) {
    return isPacked(item)
        || CODE.contains(item.extension())
        || (item.extension().equals("txt") && FUNCTION.matcher(item.text(MAX_READ)).find());
  }

  /** Returns whether it is known to be neither code nor a link to some. */
  public static boolean isNoCode(SubmittedFile item) {
    if (!TEXTS.contains(item.extension())) {
      return DOCUMENTS.contains(item.extension());
    }
    String text = item.text(MAX_READ);
    return !FUNCTION.matcher(text).find() && !text.contains("://");
  }
}
