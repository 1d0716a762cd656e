package dev.ishitori.course.site;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sakai: {@code Last, First(id)/Submission attachment(s)/file}, or with underscores for the
 * slashes. A group has {@code Title (id)}. Those who handed in nothing may have a folder too, and
 * are left out.
 */
final class Sakai implements Site {
  private static final Shape SHAPE =
      new Shape(
          Pattern.compile(
              "(?:(?<anonymous>[0-9a-f-]{36} [^/_]+)|(?<name>[^/]+?),?"
                  + " ?\\((?<id>[^()/]+)\\))[/_](?<file>.+)"),
          SubmittedFile::path);
  private static final String GRADES = "grades.csv";
  private static final String TIMESTAMP = "timestamp.txt";
  private static final Set<String> SITE_FILES =
      Set.of(TIMESTAMP, "comments.txt", "feedbackText.html", "members.txt");
  private static final Pattern CLASS_FILES =
      Pattern.compile("grades\\.(csv|xlsx?)|additional-info\\.html");
  private static final int MAX_GRADES_BYTES = 8 << 20;
  private static final int MAX_TEXT_BYTES = 4096;

  /** Matches the start of a path in the folder of a student's files, in Sakai 22's languages. */
  private static final Pattern WORK =
      folder(
          "Submission attachment(s)",
          "المرفقات المرفقة()",
          "Fitxers adjunts al lliurament",
          "Einreichungsanhänge",
          "Adjuntos de la entrega",
          "Bidalketaren erantsia(k)",
          "پیوست(های) پاسخ",
          "प्रस्तुत अनुलग्नक (ओं) (attachments)",
          "提出物の添付ファイル",
          "Даалгаварын хавсралт(ууд)",
          "Anexo(s) para submissão",
          "Atasament(e) aferente trimiterii spre evaluare",
          "Inlämningens bilagor",
          "Ödev teslim ek(ler)i",
          "提交作业的附件");

  /** Likewise, for the files that the instructor gave back. */
  private static final Pattern FEEDBACK =
      folder(
          "Feedback Attachment(s)",
          "المرفقات () فيسبوك",
          "Documents adjunts amb comentaris",
          "Feedback-Anhänge",
          "Adjuntos al comentario",
          "Feedback-aren erantsiak",
          "پیوست(های) بازخورد",
          "प्रतिक्रिया अनुलग्नक (ओं)",
          "フィードバックの添付ファイル",
          "Санал хүсэлтийн хавсралт(ууд)",
          "Anexo(s) do Feedback",
          "Atasament(e) la feedback",
          "Bilagor för feedback",
          "Geri Bildirim Ek(ler)i",
          "反馈的附件");

  /** Sakai drops the accents from some names, and unpacking may drop a mark at the end. */
  private static Pattern folder(String... names) {
    return Pattern.compile(
        Arrays.stream(names)
            .flatMap(
                name ->
                    Stream.of(
                        name,
                        Normalizer.normalize(name, Normalizer.Form.NFD)
                            .replaceAll("\\p{InCombiningDiacriticalMarks}", "")))
            .map(name -> Pattern.quote(Names.composed(name)))
            .collect(Collectors.joining("|", "(?:", ")[.:]?[/_]?")));
  }

  /** Folders called {@code Name (id)} are common, so something in them must be Sakai's own. */
  @Override
  public boolean fits(List<SubmittedFile> items) {
    return SHAPE
        .matches(items)
        .map(Sakai::inside)
        .anyMatch(
            file ->
                WORK.matcher(file.path()).lookingAt()
                    || (file.path().equals(TIMESTAMP)
                        && text(file).matches("\\d{17}|\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z")));
  }

  private static SubmittedFile inside(Shape.Match match) {
    return match.file().at(match.part("file"));
  }

  @Override
  public String name() {
    return "Sakai";
  }

  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    return fits(items);
  }

  @Override
  public Optional<String> gradebookFile() {
    return Optional.of(GRADES);
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Set<String> late = new HashSet<>();
    items.stream()
        .filter(item -> item.path().equals(GRADES))
        .forEach(item -> late.addAll(lateIds(item)));
    List<SubmittedFile> all = SHAPE.matches(items).map(Sakai::inside).toList();
    Collection<List<Shape.Match>> folders = SHAPE.take(items, "anonymous", "name", "id").values();
    items.removeIf(item -> CLASS_FILES.matcher(item.path()).matches());
    boolean stamped = hasTimestamp(all);
    // In another language, the only folder that holds anything is that of the work.
    boolean oneFolder =
        all.stream().filter(SubmittedFile::isNested).map(SubmittedFile::top).distinct().count()
            == 1;
    Predicate<SubmittedFile> isWork = file -> oneFolder && file.isNested();
    List<Submission> submissions = new ArrayList<>();
    for (List<Shape.Match> own : folders) {
      // An anonymous student has neither of the others.
      String anonymous = own.get(0).part("anonymous");
      String id = anonymous + own.get(0).part("id");
      Student student =
          new Student(anonymous + own.get(0).part("name"), id, late.contains(id))
              .from(Student.Site.SAKAI, null);
      List<SubmittedFile> files = own.stream().map(Sakai::inside).toList();
      // Only work that was handed in has a timestamp.
      boolean draft = stamped && !hasTimestamp(files);
      submission(student, files, isWork)
          .map(
              work ->
                  draft && work.doubt() == null
                      ? new Submission(student.asDraft(), work.items())
                      : work)
          .ifPresent(submissions::add);
    }
    if (submissions.isEmpty() && !folders.isEmpty()) {
      throw new BadInput(
          "--submissions: this Sakai download holds no one's work; download it again with the"
              + " students' attachments");
    }
    return submissions;
  }

  private static Optional<Submission> submission(
      Student student, List<SubmittedFile> files, Predicate<SubmittedFile> isWork) {
    List<SubmittedFile> work = new ArrayList<>();
    List<SubmittedFile> typed = new ArrayList<>();
    Set<String> unknown = new TreeSet<>();
    for (SubmittedFile file : files) {
      if (SITE_FILES.contains(file.path()) || FEEDBACK.matcher(file.path()).lookingAt()) {
        continue;
      }
      Matcher folder = WORK.matcher(file.path());
      if (folder.lookingAt()) {
        work.add(file.at(file.path().substring(folder.end())));
      } else if (file.path().endsWith("_submissionText.html")) {
        typed.add(file.at("text.html"));
      } else if (isWork.test(file)) {
        work.add(file.belowTop());
      } else {
        unknown.add(file.top());
      }
    }
    if (!unknown.isEmpty()) {
      return Optional.of(
          Submission.inDoubt(
              student,
              "it cannot be told what is work and what is feedback ("
                  + String.join("; ", unknown)
                  + "); move the work into 'Submission attachment(s)' and delete the rest, or"
                  + " download it with Sakai set to English"));
    }
    if (work.isEmpty()) {
      typed.stream().filter(file -> !text(file).isEmpty()).forEach(work::add);
    }
    return work.isEmpty() ? Optional.empty() : Optional.of(new Submission(student, work));
  }

  private static boolean hasTimestamp(List<SubmittedFile> files) {
    return files.stream().anyMatch(file -> file.path().equals(TIMESTAMP));
  }

  private static String text(SubmittedFile file) {
    return file.text(MAX_TEXT_BYTES).strip();
  }

  private static Set<String> lateIds(SubmittedFile grades) {
    try {
      return SakaiSheet.lateIds(Sheet.parse(grades.start(MAX_GRADES_BYTES), grades.encoding()));
    } catch (BadInput e) {
      throw new BadInput(
          "--submissions: Sakai's grades.csv says who was late, but cannot be read: "
              + e.getMessage());
    }
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return SakaiSheet.of(table);
  }
}
