package dev.ishitori.course.site;

import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One file or one folder for each student, named after them.
 *
 * @param folders those that are students even if they are empty
 */
record Plain(List<String> folders, Predicate<SubmittedFile> isCode) implements Layout {

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, Submission> byTop = new TreeMap<>();
    folders.forEach(folder -> byTop.put(folder, of(folder)));
    items.removeIf(
        item -> {
          if (item.isNested()) {
            return byTop.computeIfAbsent(item.top(), Plain::of).items().add(item.belowTop());
          }
          // An inner class goes with its outer one.
          String file =
              item.extension().equals("class")
                  ? item.name().replaceFirst("\\$.*", ".class")
                  : item.name();
          return isCode.test(item)
              && byTop
                  .computeIfAbsent(file, name -> of(Names.lessExtension(name)))
                  .items()
                  .add(item);
        });
    return List.copyOf(byTop.values());
  }

  private static Submission of(String name) {
    return new Submission(new Student(Names.composed(name), "", false), new ArrayList<>());
  }
}
