package dev.ishitori.entry;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A submission's files with every archive opened, sorted by what they are. */
final class Contents implements AutoCloseable {
  private static final Pattern BY_PRODUCT =
      Pattern.compile(
          "(gradle|maven)-wrapper\\.jar|original-.*\\.jar|.*-(sources|javadoc|tests)\\.jar");
  private static final Pattern NOT_THE_BOT =
      Pattern.compile(
          "(^|/)(src/test|test-classes|classes/java/test|out/test|META-INF/versions|dev/ishitori/starter)/|(module|package)-info\\.");
  private static final Set<String> ARCHIVES = Set.of("jar", "zip");
  private static final Set<String> FOREIGN_ARCHIVES = Set.of("rar", "7z", "gz", "tgz");

  final List<Item> classes = new ArrayList<>();
  final List<Item> looseSources = new ArrayList<>();
  final List<Item> jarSources = new ArrayList<>();
  final List<Item> others = new ArrayList<>();

  private final List<Archive> opened = new ArrayList<>();
  private final Quota quota = new Quota();
  private final @Nullable Charset zipNames;

  Contents(@Nullable Charset zipNames) {
    this.zipNames = zipNames;
  }

  /** Checks the limits on the files as they were handed in. */
  static void requireWithinLimits(List<Item> items) {
    new Quota().add(items, items.size());
  }

  void read(List<Item> items) {
    quota.add(items, items.size());
    sort(items, 0, false);
  }

  private void sort(List<Item> items, int depth, boolean inJar) {
    // A file that is all there is gets a closer look, whatever it is called.
    boolean alone = items.size() == 1;
    for (Item item : items) {
      String extension = item.extension();
      if (NOT_THE_BOT.matcher(item.path()).find()
          || (!alone && BY_PRODUCT.matcher(item.name()).matches())) {
        continue;
      }
      if (extension.equals("class")) {
        classes.add(item);
      } else if (extension.equals("java")) {
        (inJar ? jarSources : looseSources).add(item);
      } else if (ARCHIVES.contains(extension)
          || (alone
              && (FOREIGN_ARCHIVES.contains(extension)
                  || (depth == 0 && Archive.looksLikeOne(item))))) {
        Quota.requireDepth(depth + 1);
        Archive archive = new Archive(item, zipNames, true);
        opened.add(archive);
        if (item.file() != null) {
          quota.unpacking(item);
        }
        quota.add(archive.items(), archive.entries());
        sort(archive.items(), depth + 1, inJar || extension.equals("jar"));
      } else {
        others.add(item);
      }
    }
  }

  @Override
  public void close() {
    opened.forEach(Archive::close);
  }
}
