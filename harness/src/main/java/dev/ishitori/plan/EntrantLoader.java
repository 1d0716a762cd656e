package dev.ishitori.plan;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.CourseMistake;
import dev.ishitori.bot.FindOptions;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Turns a {@link BotList} into a {@link Roster}. */
public record EntrantLoader(
    BotList botList,
    Settings settings,
    Languages languages,
    Processes processes,
    Dialogues dialogues) {
  static final int MAX_ENTRANTS = 5_000;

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
        bots.add(botList.argument(bot));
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
      botList
          .trusted()
          .forEach(name -> EntrantBuilder.Source.requireAmong(entries, name, LimitOptions.TRUST));
      languages.requireOneAdapterEach(course);
      EntrantBuilder builder = new EntrantBuilder(this, course, entries.size() > 1);
      entrants.addAll(buildAll(entries, builder, lenient, wanted, Math.min(jobs, MAX_AT_ONCE)));
      List<String> idle = new ArrayList<>(settings.findOptions().calls());
      entrants.forEach(each -> idle.remove(each.foundCall().call()));
      idle.forEach(call -> languages.requireSound(call, course));
      // If nobody loaded, the job says why.
      if (!lenient && entrants.stream().anyMatch(Entrant::accepted)) {
        requireCalled(idle, builder.passedOverCalls(), entrants);
      }
      return builder.roster(entrants, downloads.strays());
    } catch (CourseMistake e) {
      throw e.refusal();
    }
  }

  /** Builds each bot once, which shows the parameters that it has, and then its other variants. */
  private List<Entrant> buildAll(
      List<EntrantBuilder.Source> entries,
      EntrantBuilder builder,
      boolean lenient,
      Predicate<String> wanted,
      int jobs) {
    Sweep sweep = new Sweep(botList.params(), entries);
    List<EntrantBuilder.Source> bots =
        entries.stream()
            .filter(bot -> wanted.test(bot.name()) || !sweep.first(bot).isEmpty())
            .toList();
    List<Entrant> firsts =
        Tasks.map(
            bots,
            jobs,
            bot -> builder.build(bot, sweep.first(bot), lenient || bot.argument() == null));
    if (!lenient) {
      sweep.requireUsed(bots, firsts);
    }
    List<Supplier<Entrant>> builds = new ArrayList<>();
    for (int i = 0; i < bots.size(); i++) {
      EntrantBuilder.Source bot = bots.get(i);
      Entrant first = firsts.get(i);
      if (wanted.test(first.name())) {
        builds.add(() -> first);
      }
      sweep.variants(bot, first.params().keySet()).stream()
          .skip(1)
          .filter(variant -> wanted.test(variant.name()))
          .forEach(variant -> builds.add(() -> builder.build(bot, variant.params(), lenient)));
      requireWithinLimits(builds.size(), settings.grid().size());
    }
    List<Entrant> all = Tasks.map(builds, jobs, Supplier::get);
    Set<String> names = new HashSet<>();
    for (Entrant each : all) {
      if (!names.add(each.name())) {
        throw new BadInput("two entrants are called " + each.name() + "; rename one with NAME=BOT");
      }
    }
    return all;
  }

  /**
   * Refuses calls that reached no bot. They may be spares for other work, but only if each bot that
   * was named was reached in another way that was given.
   */
  private void requireCalled(List<String> idle, boolean passedOver, List<Entrant> entrants) {
    FindOptions find = settings.findOptions();
    boolean noOtherWay =
        idle.size() == find.calls().size() && find.adapters().isEmpty() && !find.infers();
    if (!idle.isEmpty() && (noOtherWay || (passedOver && botList.downloads().isEmpty()))) {
      throw new BadInput(
          "--call '" + idle.get(0) + "' fits no bot; correct it, or leave it out",
          entrants.stream()
              .filter(each -> !each.accepted())
              .limit(3)
              .map(each -> each.name() + ": " + each.reason())
              .toList());
    }
  }

  public static void requireWithinLimits(int count, long gridCells) {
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
    List<String> otherNames = names.assign(BotNames.wishes(others));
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
