package dev.ishitori.plan;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.CourseMistake;
import dev.ishitori.bot.Languages;
import dev.ishitori.bot.Runner;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.site.Downloads;
import dev.ishitori.failure.BadInput;
import dev.ishitori.process.Processes;
import dev.ishitori.process.Tasks;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Submission;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Turns a {@link BotList} into a {@link Roster}. */
public record EntrantLoader(
    BotList botList, Settings settings, Languages languages, Processes processes) {
  private static final int MAX_ENTRANTS = 5_000;

  public static final long MAX_ENTRANT_CELLS = 20_000_000;

  /** Each build may hold a whole submission in memory. */
  private static final int MAX_AT_ONCE = 4;

  /**
   * Loads everyone. A student's bad submission is rejected or left unjudged, and the rest go on; a
   * bad {@code BOT} is an error.
   */
  public Roster loadAll(int jobs) {
    return load(false, name -> true, jobs);
  }

  /** Loads those that {@code wanted} picks by name. A bad {@code BOT} is no error either. */
  public Roster loadWhatLoads(Predicate<String> wanted) {
    return load(true, wanted, 1);
  }

  private Roster load(boolean lenient, Predicate<String> wanted, int jobs) {
    long gridCells = settings.grid().size();
    requireWithinLimits(botList.bots().size(), gridCells);
    Path folder = Path.of(botList.folder());
    List<Entrant> entrants = new ArrayList<>();
    List<BotArgument> bots = new ArrayList<>();
    for (String bot : botList.bots()) {
      try {
        bots.add(BotArgument.parse(bot, folder));
      } catch (BadInput e) {
        if (!lenient) {
          throw e;
        }
        String name = Names.lessExtension(new File(bot).getName());
        entrants.add(
            Entrant.accepted(name, Entrant.Work.of(Entrant.Kind.NONE, ""))
                .as(
                    Entrant.Status.REJECTED,
                    "there is no file " + new File(bot).getName() + "; check its name"));
      }
    }
    try (CourseFiles course = new CourseFiles(settings.findOptions(), folder);
        Downloads downloads =
            new Downloads(
                botList.layout(),
                file -> Runner.of(file, settings.findOptions().runners()).isPresent())) {
      for (String path : botList.downloads()) {
        downloads.add(folder.resolve(path), botList.zipCharset(), settings.findOptions().charset());
      }
      List<EntrantBuilder.Source> entries = name(bots, downloads.submissions());
      requireWithinLimits(entries.size(), gridCells);
      for (String name : botList.trusted()) {
        if (entries.stream().noneMatch(entry -> entry.name().equals(name))) {
          throw new BadInput(
              "--trust: no bot is called '"
                  + name
                  + "'; give a bot's name, such as "
                  + (entries.isEmpty() ? "MyBot" : entries.get(0).name()));
        }
      }
      languages.requireOneAdapterEach(course);
      EntrantBuilder builder =
          new EntrantBuilder(botList, settings, languages, course, processes, entries.size() > 1);
      entrants.addAll(
          Tasks.map(
              entries.stream().filter(entry -> wanted.test(entry.name())).toList(),
              Math.min(jobs, MAX_AT_ONCE),
              entry -> builder.build(entry, lenient || entry.argument() == null)));
      for (String call : settings.findOptions().calls()) {
        if (entrants.stream().noneMatch(each -> each.foundCall().call().equals(call))) {
          languages.requireSound(call, course);
        }
      }
      return new Roster(entrants, builder.programs(), builder.arguments(), downloads.strays());
    } catch (CourseMistake e) {
      throw e.refusal();
    }
  }

  private static void requireWithinLimits(int count, long gridCells) {
    if (count > MAX_ENTRANTS) {
      throw new BadInput(
          Amounts.of(count, "entrant") + " are over the limit of 5,000; split them into groups");
    }
    if (Math.max(1, count) * gridCells > MAX_ENTRANT_CELLS) {
      throw new BadInput(
          Amounts.of(Math.max(1, count), "entrant")
              + " on "
              + Amounts.of(gridCells, "grid cell")
              + " are over the limit of 20 million entrants times cells; use smaller ranges, or a"
              + " step as in -n 10..1000:10");
    }
  }

  /** Students are named first, so that adding a bot never renames one. */
  private static List<EntrantBuilder.Source> name(
      List<BotArgument> bots, List<Submission> submissions) {
    Names names = new Names();
    List<String> students =
        names.assign(submissions.stream().map(each -> each.student().name()).toList());
    Map<String, BotArgument> replacements = new HashMap<>();
    List<BotArgument> others = new ArrayList<>();
    for (BotArgument bot : bots) {
      if (!bot.named() || !students.contains(bot.name())) {
        others.add(bot);
      } else if (replacements.put(bot.name(), bot) != null) {
        throw new BadInput(
            "two arguments replace the submission of '" + bot.name() + "'; give one");
      }
    }
    List<String> otherNames = names.assign(others.stream().map(BotArgument::name).toList());
    List<EntrantBuilder.Source> entries = new ArrayList<>();
    for (int i = 0; i < others.size(); i++) {
      entries.add(new EntrantBuilder.Source(otherNames.get(i), others.get(i), null));
    }
    for (int i = 0; i < students.size(); i++) {
      entries.add(
          new EntrantBuilder.Source(
              students.get(i), replacements.get(students.get(i)), submissions.get(i)));
    }
    return entries;
  }
}
