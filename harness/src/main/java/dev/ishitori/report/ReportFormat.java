package dev.ishitori.report;

import dev.ishitori.plan.Job;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;

/** The files that show a whole {@link Report}. Its tables each go to a CSV file besides. */
enum ReportFormat {
  HTML("report.html", false, HtmlReport::write),
  JUNIT("junit.xml", false, JunitXml::write),
  JSON("results.json", true, ResultsJson::write),
  MARKDOWN("summary.md", true, Markdown::write);

  final String file;
  private final boolean forDuels;

  @SuppressWarnings("ImmutableEnumChecker") // A writer is a static method.
  final IOBiConsumer<Report, Writer> writing;

  ReportFormat(String file, boolean forDuels, IOBiConsumer<Report, Writer> writing) {
    this.file = file;
    this.forDuels = forDuels;
    this.writing = writing;
  }

  static List<ReportFormat> of(Job job) {
    return Stream.of(values())
        .filter(format -> format.forDuels || !(job instanceof Job.Duel))
        .toList();
  }
}
