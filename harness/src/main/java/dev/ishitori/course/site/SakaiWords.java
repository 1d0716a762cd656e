package dev.ishitori.course.site;

import dev.ishitori.submission.Spellings;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of a Sakai download, in the languages of Sakai 22. */
final class SakaiWords {
  /** Matches the start of a path in the folder of a student's files. */
  static final Pattern WORK =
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
  static final Pattern FEEDBACK =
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

  private SakaiWords() {}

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
            .map(name -> Pattern.quote(Spellings.composed(name)))
            .collect(Collectors.joining("|", "(?:", ")[.:]?[/_]?")));
  }
}
